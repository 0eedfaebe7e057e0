<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>release</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <files>
    <file>
      <source>../namecheck</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/namecheck.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/namecheck.bash</source>
      <outputDirectory>completions</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <!-- The manual, and what it links to that is not the source code. -->
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>*.md</include>
        <include>docs/**</include>
        <include>specs/rules/*.md</include>
        <include>reference-impl/README.md</include>
        <include>adapters/baselines/**</include>
        <include>adapters/confirmations/**</include>
        <include>recordings/**</include>
        <include>examples/**</include>
      </includes>
      <excludes>
        <exclude>examples/*/target/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
