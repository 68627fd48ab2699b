<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>battleship</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>questions</artifactId>
  <description>What the page asks of the game, and the answers.</description>

  <dependencies>
    <dependency>
      <groupId>battleship</groupId>
      <artifactId>requests</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
