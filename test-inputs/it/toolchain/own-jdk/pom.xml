<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>toolchain</artifactId>
    <version>1</version>
  </parent>
  <artifactId>own-jdk</artifactId>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>
</project>
