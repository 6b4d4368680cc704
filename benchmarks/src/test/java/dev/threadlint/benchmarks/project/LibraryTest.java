package dev.threadlint.benchmarks.project;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
  @Test
  void readsExtras() {
    assertThat(Library.parse("a.b:c:1-r+d:e:2"))
        .isEqualTo(new Library("a.b", "c", "1-r", List.of(new Library("d", "e", "2", List.of()))));
  }

  @Test
  void printsWhatItRead() {
    assertThat(Library.parse("a:b:1+c:d:2+e:f:3").toString()).isEqualTo("a:b:1+c:d:2+e:f:3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a:b", "a:b:1:sources", "a:b:1+c", "a:../b:1"})
  void refusesOtherText(String text) {
    assertThat(assertThrows(IllegalArgumentException.class, () -> Library.parse(text)))
        .hasMessageThat()
        .contains("is not group:artifact:version");
  }
}
