package dev.threadlint.cli;

import dev.threadlint.gate.audit.AuditAnalysis;
import dev.threadlint.gate.audit.AuditRequest;
import dev.threadlint.gate.audit.AuditResult;
import dev.threadlint.gate.audit.AuditTarget;
import dev.threadlint.gate.audit.Library;
import dev.threadlint.gate.goal.Audit;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Preferences;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.sources.ClassInput;
import dev.threadlint.gate.sources.Prebuilt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The jars of {@code audit JAR...}, and their analysis. */
record JarAudit(Invocation invocation, GivenModule module)
    implements Audit.Finder<AuditTarget>, Audit.Analyser {

  /** A Spring Boot jar or a war is the project's code, and the jars in it are the libraries. */
  @Override
  public AuditTarget find() throws IOException, AnalysisException {
    Arguments arguments = invocation.arguments;
    List<Path> classes = arguments.paths(Options.CLASSES);
    Set<Path> jars = new LinkedHashSet<>();
    for (Path given : arguments.paths(arguments.operands(), "")) {
      if (ClassInput.isApplication(given, invocation.archives)) {
        classes.add(given);
      } else if (Files.isDirectory(given)) {
        jars.addAll(arguments.paths(List.of(given + "/*"), ""));
      } else {
        jars.add(given);
      }
    }
    Prebuilt own =
        new Prebuilt(
            classes,
            arguments.paths(Options.SOURCES),
            List.of(),
            arguments.encoding(),
            invocation.archives);
    jars.addAll(own.libraries());
    if (jars.isEmpty()) {
      throw new AnalysisException("Name the jars to audit.");
    }
    List<Library> libraries = new ArrayList<>();
    for (Path jar : jars) {
      libraries.add(Library.of(jar.toFile()));
    }
    return new AuditTarget(
        invocation.module,
        own.classRoots(),
        libraries,
        arguments.paths(Options.CLASS_PATH),
        own.sourceRoots(),
        arguments.encoding(),
        Jdk.current());
  }

  @Override
  public AuditResult analyse(AuditTarget target) throws IOException, AnalysisException {
    Preferences user = module.preferences(module.settings());
    AuditResult result =
        user.workerJvmArgs().isEmpty()
            ? AuditAnalysis.run(
                AuditRequest.of(
                    target,
                    user.excludes(),
                    user.models(),
                    Invocation.tool(),
                    invocation.userCache()))
            : invocation.gate(user).audit(target);
    for (AuditResult.Jar jar : result.jars().values()) {
      if (jar.classes() > 0 || jar.failure() != null) {
        return result;
      }
    }
    throw new AnalysisException("The jars to audit hold no class files.");
  }
}
