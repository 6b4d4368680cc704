package dev.threadlint.checks.model;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ModelsTest {
  @Test
  void findsBuiltInEntriesByType() {
    assertThat(Models.load(List.of()).naming("java/lang/Object").stream().map(Entry::role).toList())
        .contains(Role.MONITOR_WAIT);
  }
}
