package dev.threadlint.gate.report;

import dev.threadlint.gate.verdict.Outcome;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** One format of report. The same heading and outcomes always give the same text. */
interface Report {
  /** The name under which formats without a place for it list a part that was not analysed. */
  String NOT_ANALYSED = "NotAnalysed";

  String fileName();

  void write(List<Outcome> outcomes, Writer out) throws IOException;
}
