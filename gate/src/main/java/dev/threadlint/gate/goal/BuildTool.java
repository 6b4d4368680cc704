package dev.threadlint.gate.goal;

import dev.threadlint.gate.changes.Branch;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.console.Commands;
import dev.threadlint.gate.console.Console;
import dev.threadlint.gate.result.AnalysisException;
import java.nio.file.Path;
import java.util.Map;

/** What the checks of all modules need from the tool that runs them. */
public interface BuildTool {
  /** The folder where the build was started, from which printed paths count. */
  Path start();

  /** The working tree around that folder. */
  Repository repository();

  /** The build's log. */
  Console console();

  /** How users of this tool run the other goals. */
  Commands commands();

  /** The environment variables. */
  Map<String, String> environment();

  /** What has changed since a ref. A tool that checks many modules can keep the answer. */
  default Branch branchSince(String ref) throws AnalysisException {
    return Branch.since(ref, repository());
  }
}
