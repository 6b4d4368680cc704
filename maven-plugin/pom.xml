<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.threadlint</groupId>
    <artifactId>threadlint-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>threadlint-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <description>Runs threadlint's gate in a Maven build.</description>

  <prerequisites>
    <maven>3.8.1</maven>
  </prerequisites>

  <properties>
    <maven-api.version>3.8.7</maven-api.version>
    <plugin-tools.version>3.15.1</plugin-tools.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.threadlint</groupId>
      <artifactId>threadlint-gate</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.threadlint</groupId>
      <artifactId>threadlint-annotations</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>${maven-api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven-api.version}</version>
      <scope>provided</scope>
      <exclusions>
        <!-- It would bring a Guava older than Error Prone's. -->
        <exclusion>
          <groupId>com.google.inject</groupId>
          <artifactId>guice</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin-tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin-tools.version}</version>
        <configuration>
          <goalPrefix>threadlint</goalPrefix>
          <extractors>
            <extractor>java-annotations</extractor>
          </extractors>
          <mojoDependencies>
            <mojoDependency>none:none</mojoDependency>
          </mojoDependencies>
          <helpPackageName>dev.threadlint.maven</helpPackageName>
        </configuration>
        <executions>
          <execution>
            <id>help-goal</id>
            <goals>
              <goal>helpmojo</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
