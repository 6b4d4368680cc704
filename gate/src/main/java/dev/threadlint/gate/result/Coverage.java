package dev.threadlint.gate.result;

import java.util.List;

/**
 * How much of a module was analysed.
 *
 * @param sources the Java source files that were analysed
 * @param classes the class files that were read
 * @param leftOut the Java source files whose findings are not reported, sorted by path
 * @param otherLanguages how many sources of other languages, such as Kotlin, were not analysed
 * @param sourceless the Java source files of which only the classes were there to analyse
 */
public record Coverage(
    int sources, int classes, List<LeftOut> leftOut, int otherLanguages, int sourceless) {
  /** That of a module with nothing to analyse. */
  public static final Coverage NONE = new Coverage(0, 0, List.of(), 0);

  /** That of classes whose sources are all there. */
  public Coverage(int sources, int classes, List<LeftOut> leftOut, int otherLanguages) {
    this(sources, classes, leftOut, otherLanguages, 0);
  }
}
