<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>real-builds</artifactId>
    <version>1</version>
  </parent>
  <artifactId>source-8</artifactId>
  <description>Sources that compile with release 8 and with no later one.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>
</project>
