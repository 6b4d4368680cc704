<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>not-analysed</artifactId>
    <version>1</version>
  </parent>
  <artifactId>uncompiled-library</artifactId>
  <properties>
    <threadlint.skip>true</threadlint.skip>
  </properties>
</project>
