package dev.threadlint.checks.model;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.checks.model.Entry.Form;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelParserTest {
  private static final Entry LOCK =
      new Entry(
          Role.LOCK_ACQUIRE,
          "read",
          false,
          Form.METHOD,
          "shop/Gate",
          "enter",
          List.of("J", Entry.ANY_ONE),
          "",
          "a.model:2");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[lock-acquire read]\nshop.Gate#enter(long, *)",
        "[lock-acquire read]\r\nshop.Gate#enter(long, *)\r\n\r\n",
        "[lock-acquire read]\rshop.Gate#enter(long, *)\r",
        "\uFEFF[lock-acquire read]\nshop.Gate#enter(long, *)",
        "[Lock-Acquire READ]\nshop.Gate#enter(long, *)",
        "[LOCK_ACQUIRE read]\nshop.Gate#enter(long, *)",
        " [ lock-acquire\tread ] \n\tshop.Gate#enter ( long,* ) ",
        "[lock-acquire read] # shared\nshop.Gate#enter(long, *) # timed\n# shop.Gate#leave"
      })
  void readsAFileHoweverItWasSaved(String text) {
    assertThat(parse(text)).containsExactly(LOCK);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          shop.Pipe,             TYPE,               shop/Pipe
          shop.Pipe.End,         TYPE,               shop/Pipe$End
          shop.Pipe$End,         TYPE,               shop/Pipe$End
          shop.Pipe#open,        METHOD,             shop/Pipe
          shop.Pipe+#open,       METHOD_OF_SUBTYPES, shop/Pipe
          @shop.Remote,          ANNOTATION,         shop/Remote
          """)
  void readsEachForm(String line, Form form, String type) {
    Entry entry = parse("[file-stream]\n" + line).get(0);

    assertThat(entry.form()).isEqualTo(form);
    assertThat(entry.type()).isEqualTo(type);
  }

  @Test
  void aLineMayNameSeveralMethods() {
    List<Entry> entries = parse("[lock-acquire read]\nshop.Gate#new, enter(long, *), pass*()");

    assertThat(entries.stream().map(Entry::method)).containsExactly("<init>", "enter", "pass*");
    assertThat(entries).contains(LOCK);
  }

  @Test
  void aResultTypeCoversEachMethodOfItsLine() {
    assertThat(parse("[wait]\nshop.Gate#a, b(int) -> shop.Gate.Pass").stream().map(Entry::result))
        .containsExactly("shop/Gate$Pass", "shop/Gate$Pass");
  }

  @Test
  void anExclusionCoversEachMethodOfItsLine() {
    assertThat(parse("[wait]\n!shop.Gate#a, b\nshop.Gate#c").stream().map(Entry::excludes))
        .containsExactly(true, true, false)
        .inOrder();
  }

  @Test
  void aLabelEndsAtTheNextHeading() {
    assertThat(parse("[lock-release read]\n[lock-release]\nshop.Gate#leave").get(0).label())
        .isEmpty();
  }

  @Test
  void aFileOfCommentsHasNoEntries() {
    assertThat(parse("# nothing yet\n\n")).isEmpty();
  }

  @Test
  void anEntryNeedsAHeading() {
    assertThat(failureOf("shop.Gate#enter"))
        .isEqualTo("a.model:1: 'shop.Gate#enter' stands before any heading such as [http-call]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          [htp-call]                    | unknown role [htp-call]; did you mean [http-call]?
          [http-call                    | the heading '[http-call' has no closing ]
          Gate#enter                    | 'Gate' is no type
          shop..Gate#enter              | 'shop..Gate' is no type
          shop.Gate#enter(String)       | 'String' is no type
          shop.Gate#enter(.., int)      | '..' must be the last parameter
          shop.Gate#enter(int           | 'enter(int' is no method
          shop.Gate#*a*                 | '*a*' is no method
          shop.Gate#enter leave         | 'enter leave' is no method
          shop.Gate#                    | '' is no method
          shop.Gate#enter -> Pass       | 'Pass' is no type
          shop.Gate#enter ->            | '' is no type
          @shop.Remote#value            | 'shop.Remote#value' is no type
          shop.Gate                     | [wait] takes no bare type; write shop.Gate#method
          shop.Gate #enter              | [wait] takes no bare type
          shop.Gate.enter               | [wait] takes no bare type
          """)
  void aMistakeIsNamedWithFileAndLine(String line, String message) {
    assertThat(failureOf("[wait]\r\n\r\n" + line)).startsWith("a.model:3: " + message);
  }

  private static String failureOf(String text) {
    return assertThrows(ModelException.class, () -> parse(text)).getMessage();
  }

  private static List<Entry> parse(String text) {
    return ModelParser.parse("a.model", text).stream()
        .flatMap(line -> line.entries().stream())
        .toList();
  }
}
