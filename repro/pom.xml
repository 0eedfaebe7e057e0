<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.namecheck</groupId>
    <artifactId>namecheck</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>namecheck-repro</artifactId>
  <name>Namecheck reproducers</name>
  <description>A counterexample in, a program that shows the bug out.</description>

  <dependencies>
    <dependency>
      <groupId>org.namecheck</groupId>
      <artifactId>namecheck-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
    </dependency>
  </dependencies>
</project>
