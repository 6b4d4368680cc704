<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>not-analysed</artifactId>
    <version>1</version>
  </parent>
  <artifactId>dead-worker</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.threadlint</groupId>
        <artifactId>threadlint-maven-plugin</artifactId>
        <configuration>
          <workerJvmArgs>-Xmx4m</workerJvmArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
