<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.vestige</groupId>
    <artifactId>vestige-natives-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>vestige-natives-linux-arm64</artifactId>
  <packaging>pom</packaging>
  <description>The native libraries for Linux on Arm.</description>
  <properties><lwjgl.natives>natives-linux-arm64</lwjgl.natives></properties>
</project>
