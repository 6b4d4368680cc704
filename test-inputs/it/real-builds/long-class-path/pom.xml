<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>real-builds</artifactId>
    <version>1</version>
  </parent>
  <artifactId>long-class-path</artifactId>
  <description>More jars than fit on a command line.</description>

  <dependencies>
    <!-- setup.groovy adds them. -->
  </dependencies>
</project>
