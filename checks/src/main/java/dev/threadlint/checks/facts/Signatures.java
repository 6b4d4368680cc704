package dev.threadlint.checks.facts;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;
import org.objectweb.asm.signature.SignatureWriter;

/** Reads generic types as class files spell them, such as {@code Ljava/util/List<La/B;>;}. */
public final class Signatures {
  private Signatures() {}

  /**
   * The class of a type, or of an array's elements, and then all the classes among its type
   * arguments.
   */
  public static List<String> classesIn(String type) {
    List<String> classes = new ArrayList<>();
    if (!type.isEmpty()) {
      new SignatureReader(type)
          .acceptType(
              new SignatureVisitor(Opcodes.ASM9) {
                @Override
                public void visitClassType(String name) {
                  classes.add(name);
                }
              });
    }
    return classes;
  }

  /** Whether a type is a type variable, or has one as its first type argument. */
  public static boolean mentionsTypeVariable(String type) {
    return type.startsWith("T") || type.contains("<T");
  }

  /** The parameter types of a method. */
  public static List<String> parameters(String method) {
    List<SignatureWriter> types = new ArrayList<>();
    new SignatureReader(method)
        .accept(
            new SignatureVisitor(Opcodes.ASM9) {
              @Override
              public SignatureVisitor visitParameterType() {
                types.add(new SignatureWriter());
                return types.get(types.size() - 1);
              }
            });
    return types.stream().map(SignatureWriter::toString).toList();
  }

  /** The result type of a method. */
  public static String result(String method) {
    int exceptions = method.indexOf('^');
    return method.substring(method.indexOf(')') + 1, exceptions < 0 ? method.length() : exceptions);
  }
}
