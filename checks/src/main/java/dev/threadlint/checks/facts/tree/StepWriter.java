package dev.threadlint.checks.facts.tree;

import com.google.errorprone.util.ASTHelpers;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Site;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds steps to a body, and keeps track of the blocks around them. */
final class StepWriter {
  private final TreeBody body;
  private final TreeClass type;
  private final Symbols symbols;
  private final Outline outline;

  List<Step> monitors = List.of();
  List<String> caught = List.of();
  int finallies;
  boolean closing;

  StepWriter(TreeBody body) {
    this.body = body;
    this.type = body.source.type;
    this.symbols = type.file.symbols;
    this.outline = body.source.outline();
  }

  Step step(Step.Kind kind, TreePath path, Value... operands) {

    Step step = new Step(body, body.steps().size(), kind, site(path));
    body.add(step, position(path), List.of(operands));
    return step;
  }

  Call call(TreePath path, MethodRef target, Call.Dispatch dispatch, List<Value> operands) {
    Call call = new Call(body, body.steps().size(), site(path), target, dispatch);
    body.add(call, position(path), operands);
    outline.calls().add(target);
    return call;
  }

  /**
   * Adds a call of a method.
   *
   * @param qualifier the static type of what it is called on
   * @param operands the receiver, unless the call is static or {@code new}, and the arguments
   */
  Call call(
      TreePath path,
      MethodSymbol method,
      Type qualifier,
      Call.Dispatch dispatch,
      List<Value> operands) {
    List<Value> all = new ArrayList<>(operands);
    if (Symbols.takesOuterInstance(method)) {
      Symbol outer = method.owner.type.getEnclosingType().tsym;
      all.add(dispatch == Call.Dispatch.NEW ? 0 : 1, self(holderOf(outer)));
    }
    Type erased = symbols.types().erasure(qualifier);
    MethodRef target = symbols.ref(method);
    boolean inherited =
        erased.tsym != null
            && !erased.tsym.equals(method.owner)
            && !target.isConstructor()
            && !target.owner().equals("java/lang/Object")
            && erased.tsym.isSubClass(method.owner, symbols.types());
    if (inherited) {
      target = new MethodRef(symbols.name(erased.tsym), target.name(), target.descriptor());
    }
    return call(path, target, dispatch, all);
  }

  /** The innermost class around the body that is, or inherits from, {@code declaring}. */
  ClassSymbol holderOf(Symbol declaring) {
    for (ClassSymbol holder = type.symbol;
        holder != null;
        holder = ASTHelpers.enclosingClass(holder)) {
      if (holder.isSubClass(declaring, symbols.types())) {
        return holder;
      }
    }
    return (ClassSymbol) declaring;
  }

  /** The innermost class around the body that has a member; a private one is not inherited. */
  ClassSymbol holderOfMember(Symbol member) {
    return (member.flags() & Flags.PRIVATE) != 0
        ? (ClassSymbol) member.owner
        : holderOf(member.owner);
  }

  Value self(Symbol holder) {
    return new Value.This(symbols.name(holder), !holder.equals(type.symbol));
  }

  Value field(@Nullable Value base, Symbol holder, Symbol field) {
    String owner = symbols.name(holder);
    String name = symbols.simpleName(field);
    outline.fields().add(new Outline.FieldUse(owner, name, false));
    return new Value.Field(
        ASTHelpers.isStatic(field) ? null : base, owner, name, symbols.name(field.type));
  }

  void write(TreePath path, Value place, Value value) {
    if (place instanceof Value.Field field) {
      outline.fields().add(new Outline.FieldUse(field.owner(), field.name(), true));
    }
    step(Step.Kind.WRITE, path, place, value);
  }

  private Site site(TreePath path) {
    return new Site(path, monitors, caught, finallies);
  }

  /** As in a class file, a resource is closed on the last line of its block. */
  private int position(TreePath path) {
    return closing && path.getParentPath().getLeaf() instanceof JCTree.JCTry statement
        ? TreeInfo.endPos(statement.body)
        : ((JCTree) path.getLeaf()).pos;
  }
}
