package dev.threadlint.gate.goal;

import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.console.Transcript;
import java.nio.file.Path;
import java.util.Map;

/** A build that is started in a folder, and whose log a test reads. */
public class FolderBuild implements BuildTool {
  public final Path folder;
  public Transcript console = new Transcript();
  public Map<String, String> environment = Map.of();

  protected FolderBuild(Path folder) {
    this.folder = folder;
  }

  @Override
  public Path start() {
    return folder;
  }

  @Override
  public Repository repository() {
    return Repository.around(folder);
  }

  @Override
  public Transcript console() {
    return console;
  }

  @Override
  public Commands commands() {
    return Commands.MAVEN;
  }

  @Override
  public Map<String, String> environment() {
    return environment;
  }
}
