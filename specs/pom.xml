<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.namecheck</groupId>
    <artifactId>namecheck</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>namecheck-specs</artifactId>
  <description>What an implementation must do: rules, typed interfaces, transcripts and the wire protocol.</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>rules</directory>
        <targetPath>org/namecheck/rules</targetPath>
      </resource>
    </resources>
  </build>
</project>
