<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>not-analysed</artifactId>
    <version>1</version>
  </parent>
  <artifactId>unknown-rule</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.threadlint</groupId>
        <artifactId>threadlint-maven-plugin</artifactId>
        <configuration>
          <rules>
            <UnboundQueue>off</UnboundQueue>
          </rules>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
