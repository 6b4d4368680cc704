package dev.threadlint.gate.sources;

import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Scope;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/** The main sources of a module with Maven's layout, whose compiler leaves drafts out. */
public record FakeSourceSet(
    Path module, List<Path> compilerInputs, List<CompileStep> steps, List<Dependency> dependencies)
    implements SourceSet {
  public FakeSourceSet(Path module, List<Path> compilerInputs) {
    this(module, compilerInputs, new ArrayList<>(), new ArrayList<>());
    steps.add(new Step(sourceFolder(), classes(), null));
  }

  @Override
  public String name() {
    return module.getFileName().toString();
  }

  @Override
  public Scope scope() {
    return Scope.MAIN;
  }

  @Override
  public Path buildFolder() {
    return module.resolve("target");
  }

  @Override
  public Path sourceFolder() {
    return module.resolve("src/main/java");
  }

  @Override
  public Path classes() {
    return module.resolve("target/classes");
  }

  @Override
  public long compiledSince() {
    return 0;
  }

  @Override
  public Collection<Path> otherFolders() {
    return List.of(module.resolve("src/test/java"));
  }

  public record Step(Path root, Path output, Path base) implements CompileStep {
    @Override
    public List<Path> roots() {
      return List.of(root);
    }

    @Override
    public Path generatedRoot() {
      return output.resolveSibling("generated-sources/annotations");
    }

    @Override
    public Predicate<String> selection() {
      return source -> !source.endsWith("Draft.java");
    }

    @Override
    public List<String> arguments() {
      return List.of("--release", "17");
    }

    @Override
    public Charset encoding() {
      return StandardCharsets.UTF_8;
    }

    @Override
    public boolean usesJavac() {
      return true;
    }

    @Override
    public Jdk jdk() {
      return Jdk.current();
    }

    @Override
    public File lombok() {
      return null;
    }
  }
}
