<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>pull-request</artifactId>
    <version>1</version>
  </parent>
  <artifactId>shop</artifactId>

  <dependencies>
    <dependency>
      <groupId>it</groupId>
      <artifactId>gateway</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>
</project>
