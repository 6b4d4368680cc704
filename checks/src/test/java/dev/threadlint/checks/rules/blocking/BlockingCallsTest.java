package dev.threadlint.checks.rules.blocking;

import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

/** Library calls that block or not by what they are given, or by what came before. */
class BlockingCallsTest {
  @Test
  void makingADirectoryIsFileIo() {
    check(
        """
        synchronized void direct(Path dir) throws Exception {
          if (!Files.exists(dir)) Files.createDirectories(dir); // finding: File IO
        }
        synchronized void helped(File dir) {
          prepare(dir); // note: first use
        }
        void prepare(File dir) { dir.mkdirs(); }
        """);
  }

  @Test
  void theChainShowsOtherIoRatherThanADirectory() {
    check(
        """
        synchronized void use(Path file) throws Exception {
          save(file); // finding: Files.writeString
        }
        void save(Path file) throws Exception {
          Files.createDirectories(file.getParent());
          Files.writeString(file, "");
        }
        """);
  }

  @Test
  void onlyTheFirstHeaderWaitsForTheResponse() {
    check(
        """
        synchronized void probe(String address) throws Exception {
          URLConnection connection = new URL(address).openConnection();
          connection.getHeaderField("ETag"); // finding: HTTP call
          connection.getContentLength();
        }
        """);
  }

  @Test
  void aHeaderOfAResponseThatMayHaveArrivedIsLeftAlone() {
    check(
        """
        synchronized void probe(String address, HttpURLConnection given) throws Exception {
          HttpURLConnection connection = (HttpURLConnection) new URL(address).openConnection();
          connection.getResponseCode(); // finding
          connection.getContentType();
          given.getHeaderField("ETag");
        }
        """);
  }

  @Test
  void timedWaitGivesUpTheMonitorOfItsArgument() {
    check(
        """
        final Object signal = new Object();
        synchronized void own() throws Exception {
          TimeUnit.SECONDS.timedWait(this, 1);
        }
        synchronized void other() throws Exception {
          synchronized (signal) {
            TimeUnit.SECONDS.timedWait(signal, 1); // finding: Wait on another monitor
          }
        }
        """);
  }

  @Test
  void aUrlArgumentIsOpenedUnlessItIsAResource() {
    check(
        """
        synchronized void load(String address) throws Exception {
          javax.imageio.ImageIO.read(new URL(address)); // finding: HTTP call
          javax.imageio.ImageIO.read(new File(address)); // finding: File IO
          javax.imageio.ImageIO.read(getClass().getResource(address));
        }
        """);
  }

  @Test
  void anXmlResultBlocksByWhereItLeads() {
    check(
        """
        synchronized void save(Transformer xml, Source source, File file) throws Exception {
          xml.transform(source, new StreamResult(file)); // finding: File IO
          xml.transform(source, new StreamResult(new StringWriter()));
        }
        """);
  }

  @Test
  void aGuavaSourceBlocksOnlyIfItIsAFile() {
    check(
        """
        synchronized void load(File file) throws Exception {
          var source = com.google.common.io.Files.asByteSource(file);
          source.read(); // finding: File IO
          com.google.common.io.CharSource.wrap("text").read();
        }
        """);
  }

  @Test
  void aStreamMayBeUsedUnderItsOwnMonitor() {
    check(
        """
        RandomAccessFile[] files;
        RandomAccessFile fileFor(int key) { return files[key % files.length]; }
        void write(int key) throws Exception {
          RandomAccessFile file = fileFor(key);
          synchronized (file) {
            file.write(1);
          }
          synchronized (files[0]) {
            files[0].setLength(0);
            files[1].setLength(0); // finding
          }
        }
        """);
  }

  private static void check(String members) {
    Project.of(
            """
            import java.io.*;
            import java.net.*;
            import java.nio.file.*;
            import java.util.concurrent.TimeUnit;
            import javax.xml.transform.*;
            import javax.xml.transform.stream.*;
            class Store {
            %s
            }
            """
                .formatted(members))
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }
}
