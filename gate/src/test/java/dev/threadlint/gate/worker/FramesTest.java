package dev.threadlint.gate.worker;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FramesTest {
  @Test
  void aMessageSurvivesNoiseBetweenItsParts() throws IOException {
    String message = "\u8ba2\u5355 x".repeat(1000);
    ByteArrayOutputStream pipe =
        new ByteArrayOutputStream() {
          @Override
          public void write(byte[] part) {
            writeBytes("[gc] no line end".getBytes(UTF_8));
            writeBytes(part);
          }
        };
    List<String> messages = new ArrayList<>();
    Set<String> strays = new HashSet<>();

    Frames.write(message, pipe);
    Frames.write("second", pipe);
    Frames.read(new ByteArrayInputStream(pipe.toByteArray()), messages::add, strays::add);

    assertThat(messages).containsExactly(message, "second").inOrder();
    assertThat(strays).containsExactly("[gc] no line end");
  }
}
