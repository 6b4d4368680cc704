package dev.threadlint.annotations;

import static java.lang.annotation.ElementType.CONSTRUCTOR;
import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.LOCAL_VARIABLE;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.TYPE;
import static java.lang.annotation.RetentionPolicy.SOURCE;

import java.lang.annotation.Documented;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/**
 * Accepts a rule's findings inside the annotated declaration, and says why.
 *
 * <p>It leaves no trace in class files, so the dependency needs only {@code provided} scope.
 */
@Documented
@Retention(SOURCE)
@Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE})
@Repeatable(SuppressThreadlint.List.class)
public @interface SuppressThreadlint {
  /** The rules to suppress, such as {@code "UnboundedQueue"}. */
  String[] value();

  /** Why the code is safe. A blank or placeholder reason suppresses nothing. */
  String reason();

  /** The last day on which the suppression holds, as {@code yyyy-MM-dd}; empty for no end. */
  String until() default "";

  /** Holds repeated suppressions; the compiler writes it for you. */
  @Documented
  @Retention(SOURCE)
  @Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE})
  @interface List {
    /** The suppressions. */
    SuppressThreadlint[] value();
  }
}
