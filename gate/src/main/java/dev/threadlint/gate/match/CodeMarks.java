package dev.threadlint.gate.match;

import dev.threadlint.gate.match.Mark.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Collects the marks of one method's code. What a compiler may add unasked is not required. */
final class CodeMarks extends MethodVisitor implements Opcodes {
  /**
   * The calls behind boxing, concatenation, for-each, switch, assert, resources and null checks.
   */
  private static final Set<String> IMPLIED_CALLS =
      Set.of(
          ("valueOf booleanValue byteValue charValue shortValue intValue longValue floatValue"
                  + " doubleValue append toString iterator hasNext next hashCode equals ordinal"
                  + " desiredAssertionStatus close addSuppressed requireNonNull getClass arraycopy")
              .split(" "));

  private static final Set<String> IMPLIED_OBJECTS =
      Set.of("StringBuilder", "AssertionError", "IncompatibleClassChangeError", "MatchException");

  private final ClassMarks type;
  private final String name;
  private final boolean synthetic;
  private final boolean hasVariables;
  private final List<Mark> marks;
  private final int firstMark;
  private final List<Handler> handlers = new ArrayList<>();
  private final List<Local> locals = new ArrayList<>();

  /** Counts the labels and the uses of locals, which puts them in order. */
  private int position;

  /** Where the locals start that were loaded since the last other instruction. */
  private int lastLoads;

  private int line;
  private int depth;
  private int unbuiltObjects;
  private boolean hasCode;
  private boolean namesLocals;
  private boolean matchesPatterns;

  /** The code that a {@code synchronized} block or a {@code finally} guards. */
  private record Handler(Label start, Label end) {}

  /** What {@link Label#info} holds once the label is passed. */
  private static final class Passed {
    int position;
    int line;
  }

  private static final class Local {
    int slot;
    int position;
    int line;
    boolean stored;
    String name = "";
  }

  CodeMarks(ClassMarks type, String name, int access, String descriptor, List<Mark> marks) {
    super(ASM9);
    this.type = type;
    this.name = name;
    this.synthetic = (access & ACC_SYNTHETIC) != 0;
    this.hasVariables = (access & ACC_STATIC) == 0 || !descriptor.startsWith("()");
    this.marks = marks;
    this.firstMark = marks.size();
  }

  @Override
  public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    return type.annotation(name, descriptor, !type.isRecord());
  }

  @Override
  public void visitCode() {
    hasCode = true;
  }

  @Override
  public void visitTryCatchBlock(Label start, Label end, Label code, @Nullable String caught) {
    if (caught == null) {
      handlers.add(new Handler(start, end));
    } else {
      type.usesType(caught);
    }
    matchesPatterns |= "java/lang/MatchException".equals(caught);
  }

  @Override
  public void visitLabel(Label label) {
    Passed passed = new Passed();
    passed.position = ++position;
    passed.line = line;
    label.info = passed;
    depth = 0;
    for (Handler handler : handlers) {
      if (handler.start.info != null && handler.end.info == null) {
        depth++;
      }
    }
  }

  @Override
  public void visitLineNumber(int line, Label start) {
    this.line = line;
    ((Passed) start.info).line = line;
    type.lines.set(listsConstants() ? 0 : line);
  }

  @Override
  public void visitVarInsn(int opcode, int slot) {

    Local local = new Local();
    local.slot = slot;
    local.line = line;
    local.stored = opcode >= ISTORE;
    // The range of a variable starts at the label after its first store.
    local.position = ++position;
    locals.add(local);
    lastLoads = local.stored ? locals.size() : lastLoads;
  }

  @Override
  public void visitIincInsn(int slot, int increment) {
    visitVarInsn(ISTORE, slot);
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode == ACONST_NULL) {
      add(Kind.VALUE, Mark.NULL, false);
    } else if (opcode >= ICONST_M1 && opcode <= DCONST_1) {
      int zero =
          opcode >= DCONST_0
              ? DCONST_0
              : opcode >= FCONST_0 ? FCONST_0 : opcode >= LCONST_0 ? LCONST_0 : ICONST_0;
      add(Kind.VALUE, Mark.value(opcode - zero), false);
    } else if (opcode >= IRETURN && opcode <= RETURN) {
      add(Kind.KEYWORD, "return", false);
    } else if (opcode == ATHROW) {
      add(Kind.KEYWORD, "throw", false);
    } else if (opcode == MONITORENTER) {
      add(Kind.KEYWORD, "synchronized", true);
    }
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    add(Kind.VALUE, Mark.value(operand), false);
  }

  @Override
  public void visitLdcInsn(Object value) {
    add(Kind.VALUE, ClassMarks.valueOf(value), false);
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    unbuiltObjects += opcode == NEW ? 1 : 0;
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    if (target.info instanceof Passed head) {
      marks.add(new Mark(Kind.LOOP, "", head.line, !listsConstants()));
    }
    switch (opcode) {
      case IFNE, IF_ICMPNE, IF_ACMPNE, IFNONNULL -> add(Kind.BRANCH, "", false).detail = 1;
      case IFEQ, IF_ICMPEQ, IF_ACMPEQ, IFNULL -> add(Kind.BRANCH, "", false).detail = 0;
      default -> lastLoads = locals.size();
    }
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
    if (ClassMarks.isCompilers(field)) {
      type.variables.add(field.substring(field.indexOf('$') + 1));
      return;
    }
    type.variables.add(field);
    add(Kind.NAME, field, !listsConstants() && !field.equals("TYPE"));
    if (opcode == PUTFIELD || opcode == PUTSTATIC) {
      add(Kind.WRITE, field, false).depth = depth;
    }
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String method, String descriptor, boolean isInterface) {
    if (method.equals("<init>")) {
      constructs(owner, descriptor);
    } else if (method.startsWith("access$")) {
      type.accessorCalls.add(new Mark(Kind.CALL, owner.concat(method), line, true));
    } else if (!ClassMarks.isCompilers(method)) {
      Mark call = add(Kind.CALL, method, !IMPLIED_CALLS.contains(method));
      call.detail = arguments(descriptor);
      call.depth = depth;
    }
  }

  @Override
  public void visitInvokeDynamicInsn(
      String method, String descriptor, Handle bootstrap, Object... arguments) {
    matchesPatterns |= bootstrap.getName().endsWith("Switch");
    if (bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
      dropCaptured();
      String target = ((Handle) arguments[1]).getName();
      add(Kind.CALL, target, target.indexOf('$') < 0 && !target.equals("<init>"));
    }
  }

  @Override
  public void visitLocalVariable(
      String variable,
      String descriptor,
      @Nullable String signature,
      Label start,
      Label end,
      int slot) {
    namesLocals = true;
    type.variables.add(variable);
    int from = ((Passed) start.info).position - 1;
    int to = end.info instanceof Passed passed ? passed.position : Integer.MAX_VALUE;
    for (Local local : locals) {
      if (local.slot == slot && local.position >= from && local.position < to) {
        local.name = variable;
      }
    }
  }

  @Override
  public void visitEnd() {
    // An anonymous class gets a constructor that hands its parameters to its superclass.
    boolean passesOn = name.equals("<init>") && Mark.simpleName(type.owner()).isEmpty();
    for (Local local : locals) {
      boolean named = isWritten(local.name);
      if (local.stored) {
        marks.add(new Mark(Kind.WRITE, named ? local.name : "", local.line, false));
      } else if (named && !local.name.equals("this") && !passesOn) {
        marks.add(new Mark(Kind.NAME, local.name, local.line, true));
      }
    }
    // The code that matches patterns is strewn over the lines of a switch, and a record's own
    // methods stand on the line of its name.
    for (int i = firstMark; i < marks.size(); i++) {
      marks.get(i).required &=
          !matchesPatterns && !(type.isRecord() && marks.get(i).kind == Kind.NAME);
    }
    if (hasCode && !synthetic && !type.isRecord()) {
      type.lacksLines |= line == 0;
      type.lacksLocals |= hasVariables && !namesLocals;
    }
  }

  /** javac calls its own variables {@code i$} or {@code x0}. */
  private static boolean isWritten(String variable) {
    boolean numbered =
        variable.length() > 1 && variable.charAt(0) == 'x' && variable.charAt(1) <= '9';
    return !variable.isEmpty() && variable.indexOf('$') < 0 && !numbered;
  }

  /** ecj fills an enum's array of values on a line of its own choice. */
  private boolean listsConstants() {
    return type.isEnum() && name.equals("<clinit>");
  }

  private void constructs(String owner, String descriptor) {
    // A nested class may be given its outer object and the variables that it captures.
    boolean nested = owner.indexOf('$') >= 0;
    if (nested) {
      dropCaptured();
    }
    if (unbuiltObjects > 0) {
      unbuiltObjects--;
      String simple = Mark.simpleName(owner);
      boolean constant = type.isEnum() && owner.startsWith(type.owner());
      matchesPatterns |= simple.equals("MatchException");
      Mark object = add(Kind.NEW, simple, !constant && !IMPLIED_OBJECTS.contains(simple));
      // For Java 8, a private constructor is reached through one with a further parameter.
      object.detail = nested || descriptor.endsWith("$1;)V") ? Mark.ANY : arguments(descriptor);
    }
  }

  /** The variables that a lambda or a local class captures are loaded on a line that lacks them. */
  private void dropCaptured() {
    locals.subList(lastLoads, locals.size()).clear();
  }

  private static int arguments(String descriptor) {
    int close = descriptor.indexOf(')');
    int array = descriptor.lastIndexOf('[', close);
    boolean endsInArray =
        array >= 0
            && (descriptor.charAt(array + 1) == 'L' ? descriptor.indexOf(';', array) : array + 1)
                == close - 1;
    return endsInArray ? Mark.ANY : Type.getArgumentCount(descriptor);
  }

  private Mark add(Kind kind, Object name, boolean required) {
    lastLoads = locals.size();
    Mark mark = new Mark(kind, name, line, required);
    marks.add(mark);
    return mark;
  }
}
