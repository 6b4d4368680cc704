package dev.threadlint.gate.match;

import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_RECORD;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.ACC_VOLATILE;
import static org.objectweb.asm.Opcodes.ASM9;

import dev.threadlint.gate.match.Mark.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** The marks of the class files of one source. */
final class ClassMarks extends ClassVisitor {
  static final int MODIFIERS =
      ACC_SYNCHRONIZED | ACC_VOLATILE | ACC_STATIC | ACC_FINAL | ACC_PRIVATE;

  /** The types that a class has or uses although its source does not name them. */
  private static final Set<String> IMPLIED_TYPES =
      Set.of("", "Object", "Enum", "Record", "Annotation", "Throwable", "MatchException");

  final List<Mark> marks = new ArrayList<>();

  /** The lines that have code. */
  final BitSet lines = new BitSet();

  /** The simple names of types that the source must name somewhere. */
  final Set<String> types = new HashSet<>();

  /** The simple names of the classes themselves. */
  final Set<String> simpleNames = new HashSet<>();

  /** The names of the fields and locals that the code uses, which so are no inlined constants. */
  final Set<String> variables = new HashSet<>();

  /** The values of constant fields; {@link Mark#NULL} for a name that may mean another. */
  final Map<String, Object> constants = new HashMap<>();

  /**
   * The marks of each {@code access$000}, through which code for Java 8 reaches private members.
   */
  final Map<String, List<Mark>> accessors = new HashMap<>();

  /** The calls of accessors, each named by its key in {@link #accessors}. */
  final List<Mark> accessorCalls = new ArrayList<>();

  /** What shows that a tool has rewritten a class: an attribute or a member of its own. */
  @Nullable String rewriting;

  boolean lacksLines;
  boolean lacksLocals;

  private String owner = "";
  private int access;

  ClassMarks(List<byte[]> classes) {
    super(ASM9);
    for (byte[] bytes : classes) {
      ClassReader reader = new ClassReader(bytes);
      if ((reader.getAccess() & ACC_SYNTHETIC) == 0) {
        reader.accept(this, ClassReader.SKIP_FRAMES);
      }
    }
    for (Mark call : accessorCalls) {
      List<Mark> reached = accessors.get(call.name);
      if (reached == null) {
        rewriting = call.name.toString();
        continue;
      }
      for (Mark each : reached) {
        marks.add(new Mark(each.kind, each.name, call.place, each.required && call.required));
      }
    }
  }

  String owner() {
    return owner;
  }

  boolean isEnum() {
    return (access & ACC_ENUM) != 0;
  }

  boolean isRecord() {
    return (access & ACC_RECORD) != 0;
  }

  void usesType(String internalName) {
    String name = Mark.simpleName(internalName);
    if (!IMPLIED_TYPES.contains(name)) {
      types.add(name);
    }
  }

  static Object valueOf(Object constant) {
    return constant instanceof Number number ? Mark.value(number.doubleValue()) : constant;
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String superName,
      String[] interfaces) {
    this.owner = name;
    this.access = access;
    simpleNames.add(Mark.simpleName(name));
    simpleNames.add(name.substring(name.lastIndexOf('/') + 1));
    usesType(superName == null ? "" : superName);
    for (String each : interfaces) {
      usesType(each);
    }
  }

  @Override
  public void visitAttribute(Attribute attribute) {
    rewriting = attribute.type;
  }

  @Override
  public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    return annotation(Mark.simpleName(owner), descriptor, true);
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      @Nullable Object value) {
    if ((access & ACC_SYNTHETIC) != 0) {
      noteSynthetic(name);
      return null;
    }
    boolean written = (access & ACC_ENUM) == 0 && (!isRecord() || (access & ACC_STATIC) != 0);
    add(Kind.FIELD, name, 0, written).detail = access & MODIFIERS;
    if (descriptor.endsWith(";")) {
      usesType(descriptor.substring(descriptor.indexOf('L') + 1, descriptor.length() - 1));
    }
    if (value == null) {
      variables.add(name);
    } else {
      boolean everywhere = owner.indexOf('$') < 0 && !constants.containsKey(name);
      constants.put(name, everywhere ? valueOf(value) : Mark.NULL);
      add(Kind.CONSTANT, valueOf(value), Mark.placeOf(name), false);
    }
    return new FieldVisitor(ASM9) {
      @Override
      public AnnotationVisitor visitAnnotation(String type, boolean visible) {
        return annotation(name, type, written);
      }
    };
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    if ((access & ACC_SYNTHETIC) != 0) {
      if (name.startsWith("lambda$")) {
        return new CodeMarks(this, name, access, descriptor, marks);
      } else if (name.startsWith("access$")) {
        List<Mark> reached = new ArrayList<>();
        accessors.put(owner.concat(name), reached);
        return new CodeMarks(this, name, access, descriptor, reached);
      } else if ((access & ACC_BRIDGE) == 0) {
        noteSynthetic(name);
      }
      return null;
    }
    if (isEnum()
        && descriptor.endsWith(owner.concat(";"))
        && (name.equals("values")
            ? descriptor.startsWith("()")
            : name.equals("valueOf") && descriptor.startsWith("(Ljava/lang/String;)"))) {
      return null;
    }
    if (name.charAt(0) != '<') {
      Mark method = add(Kind.METHOD, name, 0, !isRecord());
      method.detail = access & MODIFIERS;
      method.depth = Type.getArgumentCount(descriptor);
    }
    return new CodeMarks(this, name, access, descriptor, marks);
  }

  /** Whether javac or ecj makes members of this name. */
  static boolean isCompilers(String member) {
    return switch (member) {
      case "<init>", "$VALUES", "ENUM$VALUES", "$values", "$assertionsDisabled" -> true;
      case "$deserializeLambda$", "$closeResource" -> true;
      default ->
          member.startsWith("this$")
              || member.startsWith("val$")
              || member.startsWith("$SWITCH_TABLE$")
              || member.startsWith("$SwitchMap$")
              || member.startsWith("$proxy$")
              || member.startsWith("$typeSwitch$");
    };
  }

  /** Marks an annotation. One that holds others may be the container of a repeated one. */
  AnnotationVisitor annotation(String member, String descriptor, boolean written) {
    int place = Mark.placeOf(member);
    Mark annotation = add(Kind.ANNOTATION, simpleNameIn(descriptor), place, written);
    return new AnnotationVisitor(ASM9) {
      @Override
      public void visit(@Nullable String element, Object value) {
        element(element);
        if (value instanceof Type type && type.getSort() == Type.OBJECT) {
          element(Mark.simpleName(type.getInternalName()));
        } else {
          add(Kind.ELEMENT, value, place, false);
        }
      }

      @Override
      public void visitEnum(@Nullable String element, String type, String constant) {
        element(element);
        element(constant);
      }

      @Override
      public AnnotationVisitor visitAnnotation(@Nullable String element, String type) {
        element(element);
        annotation.required = false;
        return annotation(member, type, false);
      }

      @Override
      public AnnotationVisitor visitArray(@Nullable String element) {
        element(element);
        return this;
      }

      private void element(@Nullable String name) {
        if (name != null) {
          add(Kind.ELEMENT, name, place, written && !name.equals("value"));
        }
      }
    };
  }

  private void noteSynthetic(String member) {
    if (!isCompilers(member)) {
      rewriting = member;
    }
  }

  private static String simpleNameIn(String descriptor) {
    return Mark.simpleName(descriptor.substring(1, descriptor.length() - 1));
  }

  private Mark add(Kind kind, Object name, int place, boolean required) {
    Mark mark = new Mark(kind, name, place, required);
    marks.add(mark);
    return mark;
  }
}
