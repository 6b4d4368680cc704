package dev.threadlint.docs.manual;

/** Which of a page's two examples is meant. */
public enum Variant {
  FAULTY("Faulty"),
  FIXED("Fixed");

  private final String heading;

  Variant(String heading) {
    this.heading = heading;
  }

  public String heading() {
    return heading;
  }
}
