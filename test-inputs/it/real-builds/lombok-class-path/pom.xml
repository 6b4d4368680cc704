<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>real-builds</artifactId>
    <version>1</version>
  </parent>
  <artifactId>lombok-class-path</artifactId>
  <description>The first Lombok that runs on JDK 17, found on the class path, with a lombok.config.</description>

  <dependencies>
    <dependency>
      <groupId>org.projectlombok</groupId>
      <artifactId>lombok</artifactId>
      <version>1.18.22</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
