<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.namecheck</groupId>
    <artifactId>namecheck</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>namecheck-adapters</artifactId>
  <description>Bridges to real runtimes, and starters.</description>

  <dependencies>
    <dependency>
      <groupId>org.namecheck</groupId>
      <artifactId>namecheck-specs</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>sources</directory>
        <targetPath>org/namecheck/adapters</targetPath>
        <excludes>
          <exclude>**/__pycache__/**</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
