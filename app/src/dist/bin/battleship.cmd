@echo off
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -version >nul 2>&1 || (
  echo battleship: Java was not found. Install Java 17 or later, or set JAVA_HOME. 1>&2
  exit /b 1
)
rem The game writes UTF-8, so the console's code page is changed while it runs.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "PAGE=%%p"
chcp 65001 >nul
"%JAVA%" %JAVA_OPTS% -jar "%~dp0..\lib\battleship.jar" %*
set "STATUS=%ERRORLEVEL%"
chcp %PAGE% >nul
exit /b %STATUS%
