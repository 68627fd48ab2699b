<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>battleship</groupId>
    <artifactId>battleship-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>dojo</artifactId>
  <description>The kata: its brief, starters, checker, steps and model answers.</description>

  <dependencies>
    <dependency>
      <groupId>battleship</groupId>
      <artifactId>formats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter</artifactId>
      <version>0.26.6</version>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter-java</artifactId>
      <version>0.23.5</version>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter-python</artifactId>
      <version>0.25.0</version>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter-javascript</artifactId>
      <!-- 0.25.0 cannot parse a JSX attribute named for or class. -->
      <version>0.23.1</version>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter-typescript</artifactId>
      <version>0.23.2</version>
    </dependency>
    <dependency>
      <groupId>io.github.bonede</groupId>
      <artifactId>tree-sitter-tsx</artifactId>
      <version>0.23.2</version>
    </dependency>
  </dependencies>
</project>
