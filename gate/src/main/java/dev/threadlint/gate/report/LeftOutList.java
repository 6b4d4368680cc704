package dev.threadlint.gate.report;

import dev.threadlint.gate.verdict.Outcome;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The source files whose findings are not reported, a line each, with the reason. */
final class LeftOutList implements Report {
  static final String FILE_NAME = "left-out.txt";

  @Override
  public String fileName() {
    return FILE_NAME;
  }

  @Override
  public void write(List<Outcome> outcomes, Writer out) throws IOException {
    for (Outcome outcome : outcomes) {
      for (String file : outcome.leftOut()) {
        out.write(file + "\n");
      }
    }
  }
}
