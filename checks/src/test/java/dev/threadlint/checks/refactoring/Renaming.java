package dev.threadlint.checks.refactoring;

import com.google.errorprone.util.ASTHelpers;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import com.sun.tools.javac.code.Symbol.VarSymbol;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.harness.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.lang.model.element.ElementKind;

/** Gives random names to a file's locals, parameters and private members. */
final class Renaming extends TreeScanner<Void, Void> {
  private final Source source;
  private final Random random;
  private final Map<Symbol, String> names = new HashMap<>();
  private final List<Edit> edits = new ArrayList<>();
  private final JCTree.JCCompilationUnit unit;

  private Renaming(Source source, CompilationUnitTree unit, Random random) {
    this.source = source;
    this.unit = (JCTree.JCCompilationUnit) unit;
    this.random = random;
  }

  /** The file of an attributed tree, renamed. Lines stay where they are. */
  static Source of(Source source, CompilationUnitTree unit, Random random) {
    Renaming renaming = new Renaming(source, unit, random);
    renaming.scan(unit, null);
    return source.edited(renaming.edits);
  }

  @Override
  public Void scan(Tree node, Void unused) {
    boolean names =
        node instanceof IdentifierTree
            || node instanceof MemberSelectTree
            || node instanceof MemberReferenceTree
            || node instanceof VariableTree
            || node instanceof MethodTree;
    Symbol symbol = names ? ASTHelpers.getSymbol(node) : null;
    if (symbol != null && isRenamed(symbol)) {
      String name = symbol.name.toString();
      int start =
          node instanceof MemberSelectTree || node instanceof MemberReferenceTree
              ? TreeInfo.getEndPos((JCTree) node, unit.endPositions) - name.length()
              : ((JCTree) node).pos;
      if (source.text().startsWith(name, start)) {
        String fresh = this.names.computeIfAbsent(symbol, key -> fresh(key));
        edits.add(new Edit(start, start + name.length(), fresh));
      }
    }
    return super.scan(node, null);
  }

  /** Rules may read a declaration's purpose from the words in its name, but never a local's. */
  private String fresh(Symbol symbol) {
    String stem = symbol.getKind() == ElementKind.LOCAL_VARIABLE ? "x" : symbol.name.toString();
    return stem + random.nextInt(1_000_000);
  }

  /** Lombok and records derive other names from those of members, and a guard names its lock. */
  private boolean isRenamed(Symbol symbol) {
    if (symbol.owner instanceof MethodSymbol method) {
      return symbol instanceof VarSymbol
          && !(method.isConstructor() && method.owner.getKind() == ElementKind.RECORD);
    }
    return (symbol.getKind() == ElementKind.FIELD || symbol.getKind() == ElementKind.METHOD)
        && (symbol.flags() & Flags.PRIVATE) != 0
        && symbol.owner.getKind() != ElementKind.RECORD
        && !source.text().contains("@GuardedBy(\"" + symbol.name + "\")")
        && !source.text().contains("lombok");
  }
}
