package dev.threadlint.gate.analysis;

import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.files.SourceHeader;
import dev.threadlint.gate.request.SourceFile;
import dev.threadlint.gate.result.AnalysisException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;

/** A source file's text, and what its first lines say. */
final class Source {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final SourceFile file;
  private final File path;
  private final String text;
  private final SourceHeader header;

  private Source(SourceFile file, String text) {
    this.file = file;
    this.path = new File(file.path());
    this.text = text;
    this.header = SourceHeader.of(text);
  }

  /** Like javac under Maven, this lets bytes through that the encoding has no character for. */
  static Source read(SourceFile file, Charset encoding) throws IOException, AnalysisException {
    byte[] bytes = Fingerprint.read(new File(file.path()));
    if (Fingerprint.of(bytes) != file.fingerprint()) {
      throw new AnalysisException(file.path() + " changed during the analysis. Run it again.");
    }
    return new Source(file, new String(bytes, encoding));
  }

  SourceFile file() {
    return file;
  }

  File path() {
    return path;
  }

  String text() {
    return text;
  }

  /** The text with a blank for its byte order mark, which keeps every offset. */
  String withoutByteOrderMark() {
    return text.startsWith(BYTE_ORDER_MARK) ? " " + text.substring(1) : text;
  }

  /** The declared package as class files name it, with a closing slash unless it is unnamed. */
  String packagePrefix() {
    return header.packagePrefix();
  }

  /** Whether compiling the file must give a class. */
  boolean declaresType() {
    return header.hasDeclarations()
        && !path.getName().equals("package-info.java")
        && !path.getName().equals("module-info.java");
  }
}
