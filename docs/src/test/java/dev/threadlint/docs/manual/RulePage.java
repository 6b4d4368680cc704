package dev.threadlint.docs.manual;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.threadlint.checks.catalog.RuleId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** The page of one rule. */
public record RulePage(RuleId rule, Document document) {
  public static final Path FOLDER = Document.DOCS.resolve("rules");

  public static RulePage of(RuleId rule) {
    return new RulePage(rule, Document.read(FOLDER.resolve(rule.ruleName() + ".md")));
  }

  /** The text between the title and the first section. */
  public String summary() {
    return String.join("\n", blocksUnder(rule.ruleName()).stream().map(Document::text).toList());
  }

  /** The blocks between a heading and the next one. */
  public List<Node> blocksUnder(String title) {
    List<Node> blocks = new ArrayList<>();
    boolean inside = false;
    for (Node block = document.root().getFirstChild(); block != null; block = block.getNext()) {
      if (block instanceof Heading) {
        inside = Document.text(block).equals(title);
      } else if (inside) {
        blocks.add(block);
      }
    }
    return blocks;
  }

  /** The model file that the page shows under "What it finds", and that its examples need. */
  public String model() {
    return blocksUnder("What it finds").stream()
        .filter(FencedCodeBlock.class::isInstance)
        .map(block -> ((FencedCodeBlock) block).getLiteral())
        .findFirst()
        .orElseThrow();
  }

  /** The one Java block of a section. */
  public Example example(Variant variant) {
    List<String> sources =
        blocksUnder(variant.heading()).stream()
            .filter(FencedCodeBlock.class::isInstance)
            .map(FencedCodeBlock.class::cast)
            .filter(block -> block.getInfo().equals("java"))
            .map(FencedCodeBlock::getLiteral)
            .toList();
    assertWithMessage("Java blocks under '%s' in %s", variant.heading(), document.file())
        .that(sources)
        .hasSize(1);
    return new Example(rule, variant, sources.get(0));
  }
}
