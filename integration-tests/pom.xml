<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.vestige</groupId>
    <artifactId>vestige-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>vestige-integration-tests</artifactId>
  <description>Tests that need several backends or several modules.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.vestige</groupId>
      <artifactId>vestige-samples</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vestige</groupId>
      <artifactId>vestige-benchmarks</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vestige</groupId>
      <artifactId>vestige-rhi-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- LWJGL's classes for Java 25 allocate in native calls, which would hide whether Vestige does. The JVMs that
               tests launch use them. -->
          <argLine>-Djdk.util.jar.version=17</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
