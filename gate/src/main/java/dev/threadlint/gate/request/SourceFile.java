package dev.threadlint.gate.request;

import dev.threadlint.gate.result.LeftOut;
import org.jspecify.annotations.Nullable;

/**
 * A Java source file of the module.
 *
 * @param leftOut why its findings are not reported; its code still counts when others call it
 */
public record SourceFile(String path, LeftOut.@Nullable Reason leftOut) {
  /** Whether its classes are taken as they are, since only the build can make the file anew. */
  public boolean isGenerated() {
    return leftOut == LeftOut.Reason.GENERATED_ROOT;
  }
}
