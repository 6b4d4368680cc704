<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>not-analysed</artifactId>
    <version>1</version>
  </parent>
  <artifactId>missing-sibling</artifactId>
  <dependencies>
    <dependency>
      <groupId>${project.groupId}</groupId>
      <artifactId>uncompiled-library</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
