<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>real-builds</artifactId>
    <version>1</version>
  </parent>
  <artifactId>tests</artifactId>
  <description>Test sources with a release and dependencies of their own.</description>

  <properties>
    <maven.compiler.release>11</maven.compiler.release>
    <maven.compiler.testRelease>17</maven.compiler.testRelease>
  </properties>

  <dependencies>
    <dependency>
      <groupId>it</groupId>
      <artifactId>release-8</artifactId>
      <version>1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
