<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <!-- This parent's profiles set the property to the platform that Maven runs on, in a user's build too. -->
  <parent>
    <groupId>dev.vestige</groupId>
    <artifactId>vestige-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>vestige-natives</artifactId>
  <packaging>pom</packaging>
  <description>The native libraries for the platform that Maven runs on.</description>
  <dependencies>
    <dependency>
      <groupId>dev.vestige</groupId>
      <artifactId>vestige-${lwjgl.natives}</artifactId>
      <type>pom</type>
    </dependency>
  </dependencies>
</project>
