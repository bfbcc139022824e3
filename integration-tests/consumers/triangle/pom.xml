<!-- The RHI and one backend, on the module path. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.example</groupId><artifactId>consumers</artifactId><version>1</version></parent>
  <artifactId>triangle</artifactId>
  <dependencies>
    <dependency><groupId>dev.vestige</groupId><artifactId>vestige-rhi-api</artifactId></dependency>
    <dependency><groupId>dev.vestige</groupId><artifactId>vestige-rhi-gl</artifactId></dependency>
    <dependency><groupId>dev.vestige</groupId><artifactId>vestige-natives</artifactId><type>pom</type></dependency>
  </dependencies>
</project>
