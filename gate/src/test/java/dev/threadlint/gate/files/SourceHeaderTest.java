package dev.threadlint.gate.files;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class SourceHeaderTest {
  @Test
  void commentsHideNothingAndDeclareNothing() {
    assertThat(SourceHeader.of("/*/ package a; */ // package b;\rpackage c . /**/ d;class E {}"))
        .isEqualTo(new SourceHeader("c/d/", true));
  }

  @Test
  void thePackageMayBeUnnamed() {
    assertThat(SourceHeader.of("import a.b.*; class C {}")).isEqualTo(new SourceHeader("", true));
  }

  @Test
  void importsAreNoDeclarations() {
    assertThat(SourceHeader.of("package a; import static b.C.*;; /* class D {} */"))
        .isEqualTo(new SourceHeader("a/", false));
  }

  @Test
  void anUnfinishedHeaderIsLeftToTheCompiler() {
    assertThat(SourceHeader.of("package a; /* never closed").hasDeclarations()).isTrue();
    assertThat(SourceHeader.of("package a").hasDeclarations()).isTrue();
  }
}
