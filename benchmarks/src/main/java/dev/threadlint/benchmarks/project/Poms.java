package dev.threadlint.benchmarks.project;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.maven.model.Build;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Reads POMs, and writes the plain one that every measured project has. */
final class Poms {
  private Poms() {}

  static Model read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new MavenXpp3Reader().read(in, false);
    } catch (XmlPullParserException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  static List<Dependency> managed(Model pom) {
    return Objects.requireNonNullElseGet(pom.getDependencyManagement(), DependencyManagement::new)
        .getDependencies();
  }

  static void write(Project project, List<Dependency> dependencies, List<Dependency> managed)
      throws IOException {
    Model pom = new Model();
    pom.setModelVersion("4.0.0");
    pom.setGroupId("benchmark");
    pom.setArtifactId(project.name());
    pom.setVersion("1");
    pom.addProperty("maven.compiler.source", "17");
    pom.addProperty("maven.compiler.target", "17");
    pom.addProperty("maven.compiler.proc", "full");
    pom.addProperty("project.build.sourceEncoding", "UTF-8");
    pom.setDependencies(dependencies);
    pom.setDependencyManagement(new DependencyManagement());
    pom.getDependencyManagement().setDependencies(managed);
    Plugin compiler = new Plugin();
    compiler.setArtifactId("maven-compiler-plugin");
    compiler.setVersion("3.14.0");
    pom.setBuild(new Build());
    pom.getBuild().addPlugin(compiler);
    try (Writer out = Files.newBufferedWriter(project.folder().resolve("pom.xml"))) {
      new MavenXpp3Writer().write(out, pom);
    }
  }
}
