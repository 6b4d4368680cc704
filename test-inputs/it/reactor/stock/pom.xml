<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>reactor</artifactId>
    <version>1</version>
  </parent>
  <artifactId>stock</artifactId>

  <build>
    <plugins>
      <!-- A dependency of its own gives the plugin another class loader in this module. -->
      <plugin>
        <groupId>dev.threadlint</groupId>
        <artifactId>threadlint-maven-plugin</artifactId>
        <dependencies>
          <dependency>
            <groupId>dev.threadlint</groupId>
            <artifactId>threadlint-annotations</artifactId>
            <version>@project.version@</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
