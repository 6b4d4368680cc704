<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>not-analysed</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>broken-source</module>
    <module>uncompiled-library</module>
    <module>missing-sibling</module>
    <module>never-compiled</module>
    <module>dead-worker</module>
    <module>unknown-rule</module>
    <module>missing-model</module>
    <module>sound</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <threadlint.failOn>never</threadlint.failOn>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
      </plugin>
      <plugin>
        <groupId>dev.threadlint</groupId>
        <artifactId>threadlint-maven-plugin</artifactId>
        <version>@project.version@</version>
      </plugin>
    </plugins>
  </build>
</project>
