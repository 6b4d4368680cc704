<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.threadlint</groupId>
    <artifactId>threadlint-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>threadlint-test-inputs</artifactId>
  <packaging>pom</packaging>
  <description>Rule cases, a demo service and the Maven projects that test the gate.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <skipTests>false</skipTests>
    <invoker.skip>${skipTests}</invoker.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.threadlint</groupId>
      <artifactId>threadlint-maven-plugin</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.threadlint</groupId>
      <artifactId>threadlint-annotations</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Each folder of it/ is a real Maven build. Run one with -Dinvoker.test=FOLDER. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <inherited>false</inherited>
        <configuration>
          <projectsDirectory>it</projectsDirectory>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <cloneAllFiles>true</cloneAllFiles>
          <preBuildHookScript>setup</preBuildHookScript>
          <postBuildHookScript>verify</postBuildHookScript>
          <goals>
            <goal>process-classes</goal>
          </goals>
          <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
          <environmentVariables>
            <!-- Keeps the builds from our own .mvn/jvm.config, which users do not have. -->
            <MAVEN_BASEDIR>.</MAVEN_BASEDIR>
          </environmentVariables>
          <scope>test</scope>
          <parallelThreads>2</parallelThreads>
          <streamLogsOnFailures>true</streamLogsOnFailures>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
