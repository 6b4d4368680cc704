package dev.threadlint.gate.analysis;

import dev.threadlint.gate.files.Fingerprint;
import dev.threadlint.gate.files.SourceHeader;
import dev.threadlint.gate.request.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;

/** A source file's text, and what its first lines say. */
final class Source {
  private final SourceFile file;
  private final long fingerprint;
  private final String text;
  private final SourceHeader header;

  /** Like javac under Maven, this lets bytes through that the encoding has no character for. */
  Source(SourceFile file, byte[] bytes, Charset encoding) throws IOException {
    this.file = file;
    this.fingerprint = Fingerprint.of(bytes);
    this.text = new String(bytes, encoding);
    this.header =
        SourceHeader.of(
            file.isGenerated() ? new String(Fingerprint.read(new File(path())), encoding) : text);
  }

  SourceFile file() {
    return file;
  }

  String path() {
    return file.path();
  }

  long fingerprint() {
    return fingerprint;
  }

  /** Empty for a generated source, which is never compiled or parsed. */
  String text() {
    return text;
  }

  /** The declared package and the file's name, as {@code shop/Router.java}. */
  String name() {
    return header.packagePrefix().concat(new File(path()).getName());
  }

  /** Whether compiling the file must give a class. */
  boolean declaresType() {
    return header.hasDeclarations()
        && !path().endsWith("package-info.java")
        && !path().endsWith("module-info.java");
  }
}
