package dev.threadlint.checks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.threadlint.checks.catalog.RuleId;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Packages depend one way. docs/adding-a-rule.md describes the layers. */
class ArchitectureTest {
  private static final String ROOT = "dev.threadlint.checks.";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(RuleId.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    List<String> layers =
        List.of(
            "catalog",
            "finding",
            "model",
            "facts",
            "program",
            "analysis",
            "engine",
            "rules",
            "audit",
            "source",
            "driver",
            "errorprone");
    for (int i = 0; i < layers.size() - 1; i++) {
      String[] above =
          layers.subList(i + 1, layers.size()).stream()
              .map(layer -> ROOT + layer + "..")
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(ROOT + layers.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above)
          .check(CLASSES);
    }
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void whatTwoFamiliesOfRulesShareIsAnAnalysis() {
    slices().matching(ROOT + "rules.(*)..").should().notDependOnEachOther().check(CLASSES);
  }

  @Test
  void onlyTheTreeReaderAndItsChecksUseJavacsInternalsOrErrorProne() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT + "facts.tree", ROOT + "errorprone")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("com\\.sun\\.tools\\..*|com\\.google\\.(?!errorprone\\.annotations).*")
        .check(CLASSES);
  }

  @Test
  void rulesKnowNoSyntaxTrees() {
    noClasses()
        .that()
        .resideInAnyPackage(ROOT + "analysis..", ROOT + "engine", ROOT + "rules..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.sun..", "javax.lang.model..", "javax.tools..", ROOT + "facts.tree")
        .check(CLASSES);
  }
}
