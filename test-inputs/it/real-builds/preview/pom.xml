<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>real-builds</artifactId>
    <version>1</version>
  </parent>
  <artifactId>preview</artifactId>
  <description>Patterns in a switch are a preview feature of JDK 17.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <release>${java.specification.version}</release>
          <enablePreview>true</enablePreview>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
