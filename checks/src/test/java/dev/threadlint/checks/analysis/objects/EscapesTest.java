package dev.threadlint.checks.analysis.objects;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.harness.Snippet;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class EscapesTest {
  /** The answer for each object that {@code ConcurrentHashMap.newKeySet()} makes. */
  private static <T> List<T> ask(String code, Function<Escapes, T> question) {
    return Snippet.answers(
        code, "newKeySet", (program, call) -> question.apply(Escapes.ofResult(program, call)));
  }

  @Test
  void followsAnObjectThroughFieldsGettersHelpersAndCaptures() {
    String code =
        """
            class Keys {
              private final Set<String> keys = ConcurrentHashMap.newKeySet();
              private Set<String> keys() { return keys; }
              void a(Executor pool) { Set<String> all = keys(); pool.execute(() -> all.clear()); }
              void b() { fill(keys); }
              private static void fill(Set<String> set) { set.add("a"); }
            }
            """;

    assertThat(ask(code, set -> set.calls().stream().map(Call::name).sorted().toList()))
        .containsExactly(List.of("add", "clear"))
        .inOrder();
  }

  @Test
  void escapesToALibraryOrUnknownCodeButNotToText() {
    String code =
        """
            class Keys {
              void a(List<Object> all) { all.add(ConcurrentHashMap.newKeySet()); }
              void b(Consumer<Object> user) { user.accept(ConcurrentHashMap.newKeySet()); }
              String c() { return String.valueOf(ConcurrentHashMap.newKeySet()); }
            }
            """;

    assertThat(ask(code, set -> set.escapes().size())).containsExactly(1, 1, 0).inOrder();
  }

  @Test
  void aPublicFieldOrGetterExposesIt() {
    String code =
        """
            public class Keys {
              private final Set<String> a = ConcurrentHashMap.newKeySet();
              public final Set<String> b = ConcurrentHashMap.newKeySet();
              private final Set<String> c = ConcurrentHashMap.newKeySet();
              public Set<String> c() { return c; }
            }
            """;

    assertThat(ask(code, Escapes::isConfined)).containsExactly(true, false, false).inOrder();
  }

  @Test
  void whatAFieldIsGivenIsNotConfined() {
    String code =
        """
            class Keys {
              private final Set<String> own = new HashSet<>();
              private final Set<String> given;
              Keys(Set<String> given) { this.given = given; }
              void a() { own.clear(); }
              void b() { given.clear(); }
            }
            """;

    assertThat(
            Snippet.answers(
                code,
                "clear",
                (program, call) ->
                    Escapes.ofField(program, (Value.Field) call.receiver()).isConfined()))
        .containsExactly(true, false)
        .inOrder();
  }
}
