<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>battleship</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>requests</artifactId>
  <description>Reads what a client asks for, for the server and for the page alike.</description>

  <dependencies>
    <dependency>
      <groupId>battleship</groupId>
      <artifactId>table</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>battleship</groupId>
      <artifactId>formats</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
