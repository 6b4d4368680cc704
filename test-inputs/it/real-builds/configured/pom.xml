<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>real-builds</artifactId>
    <version>1</version>
  </parent>
  <artifactId>configured</artifactId>
  <description>Each kind of the gate's own configuration.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.threadlint</groupId>
        <artifactId>threadlint-maven-plugin</artifactId>
        <configuration>
          <preset>Core</preset>
          <concurrentQueues>true</concurrentQueues>
          <rules>
            <UnboundedExecutor>off</UnboundedExecutor>
            <WaitNotInLoop>WARNING</WaitNotInLoop>
          </rules>
          <excludes>
            <exclude>**/legacy/**</exclude>
          </excludes>
          <models>
            <model>company.model</model>
          </models>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
