package dev.threadlint.checks.refactoring;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A declaration or use of a type, method or variable. A constructor's is that of its class.
 *
 * @param start where the name stands in the text; negative in code that javac or Lombok generated
 */
record Occurrence(Symbol symbol, String name, int start, boolean declares) {

  /** Those of an attributed file. */
  static List<Occurrence> in(CompilationUnitTree unit, String text) {
    List<Occurrence> all = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree node, Void unused) {
        if (node instanceof ImportTree imported && imported.isStatic()) {
          addStaticImport((JCTree.JCFieldAccess) imported.getQualifiedIdentifier());
        } else if (node instanceof JCTree.JCIdent use) {
          add(use.name.toString().matches("this|super") ? null : use.sym, use.pos, false);
        } else if (node instanceof JCTree.JCFieldAccess use) {
          addLast(use.name.toString().matches("this|super|class") ? null : use.sym, use);
        } else if (node instanceof JCTree.JCMemberReference use && !use.sym.isConstructor()) {
          addLast(use.sym, use);
        } else if (node instanceof JCTree.JCVariableDecl variable) {
          add(variable.sym, variable.pos, true);
        } else if (node instanceof JCTree.JCTypeParameter variable && variable.type != null) {
          add(variable.type.tsym, variable.pos, true);
        } else if (node instanceof JCTree.JCMethodDecl method && method.sym != null) {
          add(method.sym.isConstructor() ? method.sym.owner : method.sym, method.pos, false);
        } else if (node instanceof JCTree.JCClassDecl type) {
          Matcher name =
              Pattern.compile("\\b(?:class|interface|enum|record)\\s+(" + type.name + ")\\b")
                  .matcher(text);
          boolean written = !type.name.isEmpty() && name.find(Math.max(0, type.pos));
          add(type.sym, written ? name.start(1) : -1, true);
        }
        return super.scan(node, null);
      }

      /** javac gives the last name of a static import no symbol. */
      private void addStaticImport(JCTree.JCFieldAccess member) {
        addLast(TreeInfo.symbol(member.selected).members().findFirst(member.name), member);
      }

      private void addLast(Symbol symbol, JCTree node) {
        if (symbol != null) {
          int end = TreeInfo.getEndPos(node, ((JCTree.JCCompilationUnit) unit).endPositions);
          add(symbol, end - symbol.name.length(), false);
        }
      }

      private void add(Symbol symbol, int start, boolean declares) {
        if (symbol != null && !(symbol instanceof Symbol.PackageSymbol)) {
          String name = symbol.name.toString();
          boolean written =
              !name.isEmpty()
                  && text.startsWith(name, start)
                  && !Character.isJavaIdentifierPart(text.charAt(start + name.length()));
          all.add(new Occurrence(symbol, name, written ? start : -1, declares));
        }
      }
    }.scan(unit, null);
    return all;
  }

  boolean isWritten() {
    return start >= 0;
  }
}
