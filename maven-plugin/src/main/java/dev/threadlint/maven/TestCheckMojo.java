package dev.threadlint.maven;

import dev.threadlint.gate.request.Scope;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Checks the test sources for concurrency faults, right after they are compiled. */
@Mojo(
    name = "testCheck",
    defaultPhase = LifecyclePhase.TEST_COMPILE,
    requiresDependencyCollection = ResolutionScope.TEST,
    threadSafe = true)
public final class TestCheckMojo extends VerdictMojo {
  @Override
  protected Scope scope() {
    return Scope.TEST;
  }
}
