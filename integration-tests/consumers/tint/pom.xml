<!-- A third party's feature, in a jar of its own. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>com.example</groupId><artifactId>consumers</artifactId><version>1</version></parent>
  <artifactId>tint</artifactId>
  <dependencies>
    <dependency><groupId>dev.vestige</groupId><artifactId>vestige-pipeline</artifactId></dependency>
  </dependencies>
</project>
