<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.namecheck</groupId>
    <artifactId>namecheck</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>namecheck-faults</artifactId>
  <name>Namecheck planted faults</name>
  <description>The planted faults, and the optimised hosts that some of them live in.</description>

  <dependencies>
    <dependency>
      <groupId>org.namecheck</groupId>
      <artifactId>namecheck-reference-impl</artifactId>
    </dependency>
    <dependency>
      <!-- For Implementation.ofMap. -->
      <groupId>org.namecheck</groupId>
      <artifactId>namecheck-adapters</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
