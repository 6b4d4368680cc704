package dev.threadlint.cli;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.annotations.SuppressThreadlint;
import dev.threadlint.gate.files.FileTree;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** A folder in which a test does what a user would. Its name has a blank. */
final class Project {
  static final String INBOX =
      """
      package shop;

      public class Inbox {
        final Object queue = new java.util.concurrent.LinkedBlockingQueue<String>();
      }
      """;
  static final String BOUNDED_INBOX = INBOX.replace("<String>()", "<String>(16)");
  static final String GATEWAY =
      """
      package pay;

      public class Gateway {
        public static void post() throws Exception {
          new java.net.Socket("pay.example", 443).close();
        }
      }
      """;
  static final String ROUTER =
      """
      package shop;

      public class Router {
        public synchronized void route() throws Exception {
          pay.Gateway.post();
        }

        public synchronized void stop() {}
      }
      """;

  final Path folder;

  /** What a command came to. */
  record Run(int code, String out, String err) {
    /** Each as "path:line Rule". */
    List<String> findings() {
      return Pattern.compile("(?m)^\\[\\w+] (.+):\\[(\\d+),\\d+] \\[(\\w+)]")
          .matcher(out)
          .results()
          .map(found -> found.group(1) + ":" + found.group(2) + " " + found.group(3))
          .toList();
    }

    /** This run, which must have had an exit code. */
    Run exiting(int expected) {
      assertWithMessage(out + err).that(code).isEqualTo(expected);
      return this;
    }
  }

  Project(Path parent) throws IOException {
    folder = Files.createDirectories(parent.toRealPath().resolve("my shop"));
  }

  static String jarOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()))
        .toString();
  }

  Path write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    return Files.writeString(folder.resolve(path), text);
  }

  String read(String path) throws IOException {
    return Files.readString(folder.resolve(path));
  }

  /** Compiles a source folder, against the folder {@code pay} if there is one. */
  void compile(String sources, String classes, String... options) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of(options.length > 0 ? options : new String[] {"-g", "-proc:none"}));
    String classPath =
        String.join(
            File.pathSeparator,
            folder.resolve("pay").toString(),
            jarOf(SuppressThreadlint.class),
            jarOf(lombok.Getter.class));
    arguments.addAll(List.of("-d", folder.resolve(classes).toString(), "-cp", classPath));
    for (String name : FileTree.list(folder.resolve(sources).toFile(), ".java")) {
      arguments.add(folder.resolve(sources).resolve(name).toString());
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
    assertWithMessage(log.toString(UTF_8)).that(status).isEqualTo(0);
  }

  /** Makes a library {@code lib/pay.jar} whose one method blocks. */
  void library() throws IOException {
    write("pay-src/pay/Gateway.java", GATEWAY);
    compile("pay-src", "pay");
    pack("pay", "lib/pay.jar");
  }

  void pack(String from, String jar) throws IOException {
    Files.createDirectories(folder.resolve(jar).getParent());
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(jar)))) {
      for (String name : FileTree.list(folder.resolve(from).toFile(), "")) {
        out.putNextEntry(new ZipEntry(name));
        Files.copy(folder.resolve(from).resolve(name), out);
      }
    }
  }

  /** Runs the command line in this JVM, on words with blanks between them. */
  Run run(String words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Shell shell =
        new Shell(
            folder,
            Map.of(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            "threadlint.jar",
            folder.resolveSibling("cache"));
    int code = new Cli(shell).run(words.isEmpty() ? List.of() : List.of(words.split(" ", -1)));
    return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs any program, where {@code $THREADLINT} is the finished jar. */
  Run exec(Path cache, String... command) throws IOException, InterruptedException {
    Path err = folder.resolveSibling("err.txt");
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectError(err.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.startsWith("GIT") || name.startsWith("CI_"));
    environment.put("THREADLINT", Path.of("target/threadlint.jar").toAbsolutePath().toString());
    environment.put("XDG_CACHE_HOME", cache.toString());
    environment.put(
        "PATH",
        Path.of(System.getProperty("java.home"), "bin")
            + File.pathSeparator
            + System.getenv("PATH"));
    Process process = builder.start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, Files.readString(err));
  }
}
