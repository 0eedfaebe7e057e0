<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.namecheck</groupId>
    <artifactId>namecheck</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>namecheck-adapters</artifactId>
  <name>Namecheck adapters</name>
  <description>Bridges to real runtimes, and starters.</description>

  <dependencies>
    <dependency>
      <groupId>org.namecheck</groupId>
      <artifactId>namecheck-specs</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava-testlib</artifactId>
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
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <!-- The map under test may be Guava's own, of any version, and a user's project should not gain JUnit 4. -->
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <minimizeJar>true</minimizeJar>
              <artifactSet>
                <includes>
                  <include>com.google.*:*</include>
                  <include>junit:junit</include>
                  <include>org.hamcrest:*</include>
                </includes>
              </artifactSet>
              <relocations combine.self="override">
                <relocation>
                  <pattern>com.google</pattern>
                  <shadedPattern>org.namecheck.internal.shaded.google</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>junit.</pattern>
                  <shadedPattern>org.namecheck.internal.shaded.junit3.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.junit</pattern>
                  <shadedPattern>org.namecheck.internal.shaded.junit4</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.hamcrest</pattern>
                  <shadedPattern>org.namecheck.internal.shaded.hamcrest</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
