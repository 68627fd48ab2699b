<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>battleship</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>rules</artifactId>
  <description>The game, with no conditional logic.</description>

  <properties>
    <!-- Some exported types have members for the game's other modules, which take or give internal types. -->
    <lint.internals>,-exports</lint.internals>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.pitest</groupId>
          <artifactId>pitest-maven</artifactId>
          <version>1.30.2</version>
          <dependencies>
            <dependency>
              <groupId>org.pitest</groupId>
              <artifactId>pitest-junit5-plugin</artifactId>
              <version>1.2.3</version>
            </dependency>
          </dependencies>
          <configuration>
            <targetClasses>battleship.rules.*</targetClasses>
            <targetTests>battleship.rules.*</targetTests>
            <mutationThreshold>90</mutationThreshold>
            <outputFormats>HTML,CSV</outputFormats>
            <threads>2</threads>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
  </profiles>
</project>
