<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>battleship</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>web</artifactId>
  <description>The browser client, and the answers that it gets from the game, in a worker or over HTTP.</description>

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
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>preact</artifactId>
      <!-- From 10.26.5 to 10.28.1 it renders JSON as markup (CVE-2026-22028), and no later one has a webjar. -->
      <version>10.26.4</version>
    </dependency>
    <dependency>
      <groupId>org.mvnpm</groupId>
      <artifactId>htm</artifactId>
      <version>3.1.1</version>
    </dependency>
  </dependencies>
</project>
