package dev.threadlint.gate.recording;

import dev.threadlint.gate.cache.ModuleFiles;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordedClassLoader;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;

/**
 * One frame of a recorded stack.
 *
 * @param type the binary name, as {@code shop.Router$1}
 * @param line 0 if unknown
 * @param modifiers those of the method
 */
record Frame(String type, String method, int line, int modifiers, boolean inJdk) {
  private static final Pattern LAMBDA = Pattern.compile("lambda\\$(.+?)(\\$\\p{XDigit}+)?\\$\\d+");

  static Frame of(RecordedFrame frame) {
    RecordedMethod method = frame.getMethod();
    RecordedClassLoader loader = method.getType().getClassLoader();
    return new Frame(
        method.getType().getName(),
        method.getName(),
        Math.max(0, frame.getLineNumber()),
        method.getModifiers(),
        loader == null || loader.getType() == null || "platform".equals(loader.getName()));
  }

  boolean isClassInitialiser() {
    return method.equals("<clinit>");
  }

  /** The class's name as in a class path, {@code shop/Router$1}. */
  String internalName() {
    return type.replace('.', '/');
  }

  /** The file that the class's name suggests, as {@code shop/Router.java}. */
  String likelySource() {
    return ModuleFiles.outermost(internalName()) + ".java";
  }

  /** The method as chains name it, {@code Router.route}. */
  String label() {
    return type.substring(type.lastIndexOf('.') + 1) + "." + method;
  }

  /** The method as {@code shop.Router#route}, with none of the numbers that an edit can change. */
  String member() {
    Matcher lambda = LAMBDA.matcher(method);
    String written = lambda.matches() ? lambda.group(1) : method;
    String owner = type.replaceAll("\\$\\d+", "\\$").replaceAll("\\$+", ".").replaceAll("\\.$", "");
    return switch (written) {
      case "<clinit>", "static" -> owner + "#static{}";
      case "<init>", "new" -> owner + "#" + owner.substring(owner.lastIndexOf('.') + 1);
      default -> owner + "#" + written;
    };
  }
}
