package dev.threadlint.maven;

import static com.google.common.truth.Truth.assertThat;

import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

class LifecycleMappingTest {
  @Test
  void m2eIsToldOfEveryGoal() throws Exception {
    List<String> goals = goalsIn("/META-INF/maven/plugin.xml");
    assertThat(goals).containsAtLeast("check", "help");
    assertThat(goalsIn("/META-INF/m2e/lifecycle-mapping-metadata.xml"))
        .containsAtLeastElementsIn(goals);
  }

  private static List<String> goalsIn(String resource) throws Exception {
    try (InputStream in = CheckMojo.class.getResourceAsStream(resource)) {
      NodeList goals =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(in)
              .getElementsByTagName("goal");
      return IntStream.range(0, goals.getLength())
          .mapToObj(goals::item)
          .filter(goal -> !goal.getParentNode().getNodeName().equals("configuration"))
          .map(Node::getTextContent)
          .toList();
    }
  }
}
