<!-- A test with mocks, and no backend or native library. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.example</groupId><artifactId>consumers</artifactId><version>1</version></parent>
  <artifactId>unit-test</artifactId>
  <dependencies>
    <dependency><groupId>dev.vestige</groupId><artifactId>vestige-rhi-api</artifactId></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>6.1.3</version></dependency>
    <dependency><groupId>org.mockito</groupId><artifactId>mockito-core</artifactId><version>5.24.0</version></dependency>
  </dependencies>
</project>
