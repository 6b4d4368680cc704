package dev.threadlint.gate.recording;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as people and the flight recorder's settings write them. */
final class Times {
  private static final Pattern TIMESPAN = Pattern.compile("(\\d+) *(ns|us|ms|s|m|h|d)");

  private Times() {}

  /** A setting such as "20 ms". The recorder takes what it cannot read for no threshold. */
  static Duration parse(String setting) {
    Matcher written = TIMESPAN.matcher(setting.strip());
    if (!written.matches()) {
      return Duration.ZERO;
    }
    ChronoUnit unit =
        switch (written.group(2)) {
          case "ns" -> ChronoUnit.NANOS;
          case "us" -> ChronoUnit.MICROS;
          case "ms" -> ChronoUnit.MILLIS;
          case "s" -> ChronoUnit.SECONDS;
          case "m" -> ChronoUnit.MINUTES;
          case "h" -> ChronoUnit.HOURS;
          default -> ChronoUnit.DAYS;
        };
    return Duration.of(Long.parseLong(written.group(1)), unit);
  }

  /** As "0.25 ms", "104 ms", "1.5 s" or "12.5 min". */
  static String inWords(Duration time) {
    double millis = time.toSeconds() * 1e3 + time.toNanosPart() / 1e6;
    if (millis < 1_000) {
      return number(millis) + " ms";
    }
    return millis < 300_000 ? number(millis / 1_000) + " s" : number(millis / 60_000) + " min";
  }

  /** To the second, in UTC. */
  static String inWords(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toString();
  }

  private static String number(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
