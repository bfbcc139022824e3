<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.vestige</groupId>
    <artifactId>vestige-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>vestige-rhi-gl-core</artifactId>
  <description>What the OpenGL and OpenGL ES backends share.</description>

  <dependencies>
    <dependency>
      <groupId>dev.vestige</groupId>
      <artifactId>vestige-rhi-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vestige</groupId>
      <artifactId>vestige-rhi-shader</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-egl</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vestige</groupId>
      <artifactId>vestige-natives</artifactId>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
