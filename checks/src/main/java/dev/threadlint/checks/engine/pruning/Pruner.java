package dev.threadlint.checks.engine.pruning;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.tree.TreeMaker;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.ListBuffer;
import com.sun.tools.javac.util.Name;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.engine.Pick;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;

/**
 * Cuts parsed files down to what their picks need, since javac's time goes with the code that it
 * attributes and the types that it loads. It empties bodies here; {@link Declarations} then drops
 * what no remaining code names.
 */
public final class Pruner {
  /** How the codes of the errors start that only say that a class lacks an overriding method. */
  private static final List<String> MISSED_METHODS =
      List.of(
          "compiler.err.does.not.override.abstract",
          "compiler.err.name.clash",
          "compiler.err.override.",
          "compiler.err.types.incompatible");

  /** Lombok writes members of other names from a method with one of these annotations. */
  private static final Set<String> LOMBOK_MODELS = Set.of("Builder", "Delegate");

  private final CompilationUnitTree unit;
  private final SortedSet<Integer> lines;
  private final TreeMaker maker;
  private final com.sun.tools.javac.util.Names names;
  private final boolean processed;
  private final Set<JCTree> unneeded;

  private Pruner(
      CompilationUnitTree unit,
      SortedSet<Integer> lines,
      Context javac,
      boolean processed,
      Set<JCTree> unneeded) {
    this.processed = processed;
    this.unit = unit;
    this.lines = lines;
    this.maker = TreeMaker.instance(javac);
    this.names = com.sun.tools.javac.util.Names.instance(javac);
    this.unneeded = unneeded;
  }

  /**
   * Prunes all the files of one javac task. It must go on to the flow analysis after an error, and
   * ignore those that are {@link #isOwnError our own}.
   *
   * @param picks for each file
   * @param processed whether Lombok will run, which moves initialisers, and writes code from fields
   *     that nobody names
   */
  public static void prune(
      List<CompilationUnitTree> units, List<Pick> picks, Context javac, boolean processed) {
    Set<JCTree> unneeded = new HashSet<>();
    boolean keepsMembers = false;
    for (int i = 0; i < units.size(); i++) {
      Pick pick = picks.get(i);
      if (!pick.whole()) {
        new Pruner(units.get(i), pick.lines(), javac, processed, unneeded)
            .prune(units.get(i).getTypeDecls());
      }
      // Its annotations name members in strings.
      keepsMembers |= pick.rules().contains(RuleId.GUARDED_BY);
    }
    if (!keepsMembers && !unneeded.isEmpty()) {
      Declarations.dropMembers(units, unneeded, javac);
    }
    for (int i = 0; i < units.size(); i++) {
      if (!picks.get(i).whole()) {
        Declarations.dropImports((JCTree.JCCompilationUnit) units.get(i), javac);
      }
    }
  }

  /** Whether pruning can cause an error, by javac's code for it. No method's code is affected. */
  public static boolean isOwnError(String code) {
    return MISSED_METHODS.stream().anyMatch(code::startsWith);
  }

  private void prune(List<? extends Tree> members) {
    // Local classes are numbered in order. A kept one must get the number that its class file has.
    boolean numbersMatter = false;
    int nextLine = Integer.MAX_VALUE - 1;
    List<Tree> lastFirst = new ArrayList<>(members);
    Collections.reverse(lastFirst);
    for (Tree each : lastFirst) {
      JCTree member = (JCTree) each;
      if (member instanceof ClassTree type) {
        prune(type.getMembers());
      } else if (isNeeded(member, nextLine) || (numbersMatter && declaresClass(member))) {
        numbersMatter = numbersMatter || declaresClass(member);
      } else {
        empty(member);
        if (declaresClass(member)) {
          numbersMatter = true;
        } else if (!(processed && isModelForLombok(member))) {
          unneeded.add(member);
        }
      }
      nextLine = line(member.pos);
    }
  }

  private static boolean isModelForLombok(JCTree member) {
    if (member instanceof JCTree.JCMethodDecl method) {
      for (JCTree.JCAnnotation annotation : method.mods.annotations) {
        if (LOMBOK_MODELS.contains(String.valueOf(TreeInfo.name(annotation.annotationType)))) {
          return true;
        }
      }
    }
    return false;
  }

  /** A field is taken to end where the next member is named. */
  private boolean isNeeded(JCTree member, int nextLine) {
    if (processed && member instanceof JCTree.JCVariableDecl) {
      return true;
    }
    int first = line(TreeInfo.getStartPos(member));
    int last =
        member instanceof JCTree.JCMethodDecl method && method.body != null
            ? line(TreeInfo.endPos(method.body))
            : Math.max(first, nextLine);
    return !lines.subSet(first, last + 1).isEmpty();
  }

  private void empty(JCTree member) {
    if (member instanceof JCTree.JCMethodDecl method && method.body != null) {
      maker.at(method.body.pos);
      method.body.stats = upToConstructorCall(method).append(placeholder(maker, names));
    } else if (member instanceof JCTree.JCVariableDecl field
        && field.init != null
        && (field.mods.flags & Flags.ENUM) == 0
        && !mayBeConstant(field)) {
      field.init = maker.at(field.init.pos).Literal(TypeTag.BOT, null);
    }
  }

  private static boolean mayBeConstant(JCTree.JCVariableDecl field) {
    Name type = TreeInfo.name(field.vartype);
    return field.vartype instanceof JCTree.JCPrimitiveTypeTree
        || field.vartype instanceof JCTree.JCAnnotatedType
        || (type != null && type.contentEquals("String"));
  }

  private static com.sun.tools.javac.util.List<JCTree.JCStatement> upToConstructorCall(
      JCTree.JCMethodDecl method) {
    if (TreeInfo.isConstructor(method)) {
      ListBuffer<JCTree.JCStatement> kept = new ListBuffer<>();
      for (JCTree.JCStatement statement : method.body.stats) {
        kept.add(statement);
        Name called = TreeInfo.calledMethodName(statement);
        if (called != null
            && (called.equals(called.table.names._this)
                || called.equals(called.table.names._super))) {
          return kept.toList();
        }
      }
    }
    return com.sun.tools.javac.util.List.nil();
  }

  /**
   * A body for any method. The control-flow library needs a type to throw where Lombok puts a
   * {@code try} around it.
   */
  static JCTree.JCStatement placeholder(TreeMaker maker, com.sun.tools.javac.util.Names names) {
    JCTree.JCExpression lang =
        maker.Select(maker.Ident(names.fromString("java")), names.fromString("lang"));
    return maker.Throw(
        maker.TypeCast(
            maker.Select(lang, names.fromString("Error")), maker.Literal(TypeTag.BOT, null)));
  }

  private int line(int position) {
    return (int) unit.getLineMap().getLineNumber(position);
  }

  private static boolean declaresClass(JCTree member) {
    boolean[] found = {false};
    member.accept(
        new com.sun.tools.javac.tree.TreeScanner() {
          @Override
          public void visitClassDef(JCTree.JCClassDecl type) {
            found[0] = true;
          }
        });
    return found[0];
  }
}
