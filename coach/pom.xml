<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>battleship</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>coach</artifactId>
  <description>Puzzles with proven answers, lessons, and a test for a fleet.</description>

  <dependencies>
    <dependency>
      <groupId>battleship</groupId>
      <artifactId>solver</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>battleship</groupId>
      <artifactId>formats</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
