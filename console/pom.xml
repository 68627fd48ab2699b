<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>battleship</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>console</artifactId>
  <description>The line-by-line game, with no conditional logic.</description>

  <properties>
    <internal.packages>battleship.console.draw:battleship.console.screen</internal.packages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>battleship</groupId>
      <artifactId>rules</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
