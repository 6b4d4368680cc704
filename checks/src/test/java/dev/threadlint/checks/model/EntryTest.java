package dev.threadlint.checks.model;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          get,       get,        true
          get,       getAll,     false
          get,       Get,        false
          get*,      get,        true
          get*,      getAll,     true
          get*,      forget,     false
          *Async,    runAsync,   true
          *Async,    runAsyncly, false
          get*Keys,  getAllKeys, true
          ab*ba,     aba,        false
          *,         anything,   true
          *,         <init>,     false
          new,       <init>,     true
          new*,      <init>,     false
          """)
  void matchesNames(String pattern, String name, boolean expected) {
    assertThat(entry(pattern).matches(name, "()V")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          m                            | (IJ)V                   | true
          m()                          | ()I                     | true
          m()                          | (I)V                    | false
          m(int)                       | (J)V                    | false
          m(int)                       | ()V                     | false
          m(long, *)                   | (JLjava/lang/Object;)V  | true
          m(long, *)                   | (J)V                    | false
          m(long, *)                   | (JII)V                  | false
          m(int, ..)                   | (I)V                    | true
          m(int, ..)                   | (IJJ)V                  | true
          m(int, ..)                   | (JI)V                   | false
          m(byte[][])                  | ([[B)V                  | true
          m(java.lang.String...)       | ([Ljava/lang/String;)V  | true
          m(java.util.Map.Entry)       | (Ljava/util/Map$Entry;)V | true
          m(java.lang.Object)          | (Ljava/lang/String;)V   | false
          """)
  void matchesParameters(String pattern, String descriptor, boolean expected) {
    assertThat(entry(pattern).matches("m", descriptor)).isEqualTo(expected);
  }

  private static Entry entry(String pattern) {
    return ModelParser.parse("test.model", "[wait]\nshop.Client#" + pattern)
        .get(0)
        .entries()
        .get(0);
  }
}
