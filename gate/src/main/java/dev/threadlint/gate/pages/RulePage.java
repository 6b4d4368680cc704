package dev.threadlint.gate.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.checks.catalog.RuleId;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A rule's page.
 *
 * @param markdown the page as the manual has it
 */
public record RulePage(RuleId rule, String markdown) {
  private static final String HARM = "## What goes wrong\n\n";
  private static final String FIXED = "## Fixed\n\n";

  /** The page of a rule. */
  public static RulePage of(RuleId rule) {
    return new RulePage(rule, resource(rule.ruleName() + ".md").replace("\r\n", "\n"));
  }

  /** The paragraph below the title, as one line of plain text. */
  public String summary() {
    return paragraphAfter(0);
  }

  /** The first paragraph on what goes wrong in production, as one line of plain text. */
  public String harm() {
    return paragraphAfter(Math.max(0, markdown.indexOf(HARM)));
  }

  /**
   * The page for a terminal. The section on the harm and the words that open the fixed example come
   * first; the other sections follow in their order.
   */
  public String withHarmAndFixFirst() {
    List<String> sections = new ArrayList<>(List.of(markdown.split("(?m)^(?=## )", -1)));
    sections.add(1, sections.remove(indexOf(HARM, sections)));
    int fixed = indexOf(FIXED, sections);
    String[] adviceAndRest = sections.get(fixed).substring(FIXED.length()).split("\n\n", 2);
    sections.set(fixed, FIXED + adviceAndRest[1]);
    sections.add(2, "## How to fix it\n\n" + adviceAndRest[0] + "\n\n");
    return String.join("", sections);
  }

  private int indexOf(String heading, List<String> sections) {
    for (int i = 0; i < sections.size(); i++) {
      if (sections.get(i).startsWith(heading)) {
        return i;
      }
    }
    throw new IllegalStateException("The page of " + rule.ruleName() + " lacks " + heading.strip());
  }

  /** The page without its title, as the build rendered it. */
  public String html() {
    return resource(rule.ruleName() + ".html");
  }

  private String paragraphAfter(int heading) {
    String rest = markdown.substring(markdown.indexOf('\n', heading) + 1).stripLeading() + "\n\n";
    return rest.substring(0, rest.indexOf("\n\n")).replace('\n', ' ').replace("`", "").strip();
  }

  private static String resource(String name) {
    try (InputStream in = RulePage.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException("threadlint was built without the page " + name);
      }
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
