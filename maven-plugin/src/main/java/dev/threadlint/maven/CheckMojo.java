package dev.threadlint.maven;

import dev.threadlint.gate.request.Scope;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Checks the main sources for concurrency faults, right after they are compiled. */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.COMPILE,
    requiresDependencyCollection = ResolutionScope.COMPILE,
    threadSafe = true)
public final class CheckMojo extends VerdictMojo {
  @Override
  protected Scope scope() {
    return Scope.MAIN;
  }
}
