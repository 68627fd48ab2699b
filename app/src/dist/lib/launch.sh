# shellcheck shell=sh
# How the launchers find Java and start the jar.

fail() {
  echo "battleship: $1" >&2
  exit 1
}

# Sets java, and java_version where the installation states it.
find_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which holds no Java. Point it at a JDK, version 17 or later, or unset it."
  else
    java=$(command -v java) || fail "Java was not found. Install a JDK, version 17 or later, or set JAVA_HOME."
  fi
  java=$(readlink -f "$java" 2>/dev/null || echo "$java")
  java_version=
  if [ -r "${java%/bin/java}/release" ]; then
    while IFS='="' read -r key _ value _; do
      if [ "$key" = JAVA_VERSION ]; then java_version=$value; fi
    done <"${java%/bin/java}/release"
  fi
  case $java_version in
    1.* | 9* | 1[0-6]*) fail "$java is version $java_version. Battleship needs a JDK of version 17 or later." ;;
  esac
}

# launch JAR CACHE-FOLDER ARGUMENT...
launch() {
  jar=$1
  cache=$2
  shift 2

  # Java 17 reads arguments and file names in the locale's encoding, which for C is ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) export LC_ALL=C.UTF-8 ;;
  esac

  # A class-data archive halves the time to the first prompt. It suits one jar and one JDK only.
  archive=$cache/$java_version.jsa
  if [ -n "$java_version" ] && [ -z "$(find "$archive" -newer "$jar" 2>/dev/null)" ] && mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ]; then
    # In two steps, because an archive that is made at a program's exit leaves out classes as old as picocli's.
    {
      "$java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$archive.$$.list" -cp "$jar" battleship.app.WarmUp "$cache/warm-up.$$" &&
        "$java" -Xshare:dump -XX:SharedClassListFile="$archive.$$.list" -XX:SharedArchiveFile="$archive.$$" -cp "$jar"
    } </dev/null >/dev/null 2>&1 || true
    # An empty archive is ignored, and keeps a JDK that cannot make one from trying at every start.
    touch "$archive.$$" && mv -f "$archive.$$" "$archive"
    rm -rf "$cache/warm-up.$$" "$archive.$$.list"
  fi
  # The serial collector starts soonest, but a server needs shorter pauses.
  collector=-XX:+UseSerialGC
  if [ "${1:-}" = serve ]; then collector=-XX:+UseG1GC; fi
  set -- -jar "$jar" "$@"
  if [ -s "$archive" ]; then set -- -XX:SharedArchiveFile="$archive" -Xlog:disable "$@"; fi

  # shellcheck disable=SC2086 # JAVA_OPTS holds several options.
  exec "$java" $collector -XX:-UsePerfData ${JAVA_OPTS:-} "$@"
}
