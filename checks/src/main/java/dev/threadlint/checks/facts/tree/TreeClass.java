package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.tree.JCTree;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class read from its tree. Each field initialiser and initialiser block is a method. */
final class TreeClass extends ClassInfo {
  final TreeFile file;
  final TreePath path;
  final ClassSymbol symbol;
  private final Map<Symbol, Value> around;
  final List<MethodRef> instanceInitialisers = new ArrayList<>();
  private final List<FieldInfo> fields = new ArrayList<>();
  private final List<MethodInfo> methods = new ArrayList<>();
  private final Map<String, List<MethodInfo>> methodsByName = new HashMap<>();
  private final Map<String, Map<String, String>> overriders = new HashMap<>();

  TreeClass(TreeFile file, TreePath path, Map<Symbol, Value> around) {
    this(file, path, ((JCTree.JCClassDecl) path.getLeaf()).sym, around);
  }

  private TreeClass(TreeFile file, TreePath path, ClassSymbol symbol, Map<Symbol, Value> around) {
    super(
        file.symbols.name(symbol),
        access(symbol),
        symbol.getSuperclass().tsym == null
            ? "java/lang/Object"
            : file.symbols.name(symbol.getSuperclass()),
        symbol.getInterfaces().stream().map(file.symbols::name).toList());
    this.file = file;
    this.path = path;
    this.symbol = symbol;
    this.around = Map.copyOf(around);
  }

  /** javac's lowest flags are those of a class file. */
  static int access(Symbol symbol) {
    long flags = symbol.flags();
    return (int) (flags & ((flags & Flags.DEFAULT) == 0 ? 0xFFF : 0xFFF & ~Flags.ABSTRACT));
  }

  void readMembers(Map<Symbol, Value> captured) {
    List<TreePath> nested = new ArrayList<>();
    for (Tree member : ((ClassTree) path.getLeaf()).getMembers()) {
      TreePath memberPath = new TreePath(path, member);
      if (member instanceof JCTree.JCMethodDecl method && method.sym != null) {
        add(TreeMethod.declared(this, memberPath, method.sym));
      } else if (member instanceof JCTree.JCVariableDecl field && field.sym != null) {
        fields.add(
            new FieldInfo(
                this,
                field.name.toString(),
                file.symbols.name(field.sym.type),
                file.symbols.signature(field.sym.type),
                access(field.sym),
                field.sym.getConstValue(),
                file.symbols.annotations(field.sym)));
        if (field.init != null) {
          addInitialiser(memberPath, field.sym.isStatic());
        }
      } else if (member instanceof BlockTree block) {
        addInitialiser(memberPath, block.isStatic());
      } else if (member instanceof ClassTree) {
        nested.add(memberPath);
      }
    }
    for (MethodInfo method : methods) {
      ((TreeMethod) method).readCode(captured);
    }
    for (TreePath member : nested) {
      file.read(member, captured);
    }
  }

  private void addInitialiser(TreePath member, boolean isStatic) {
    TreeMethod method = TreeMethod.initialiser(this, member, methods.size(), isStatic);
    add(method);
    if (!isStatic) {
      instanceInitialisers.add(method.ref());
    }
  }

  private void add(MethodInfo method) {
    methods.add(method);
    methodsByName.computeIfAbsent(method.name(), key -> new ArrayList<>(1)).add(method);
  }

  @Override
  public String sourceFile() {
    String name = file.tree().getSourceFile().getName().replace('\\', '/');
    return name.substring(name.lastIndexOf('/') + 1);
  }

  @Override
  public List<Annotation> annotations() {
    return file.symbols.annotations(symbol);
  }

  @Override
  public List<FieldInfo> fields() {
    return fields;
  }

  @Override
  public List<Variable> captures() {
    return file.symbols.variablesIn(path.getLeaf(), around);
  }

  @Override
  public List<MethodInfo> methods() {
    return methods;
  }

  @Override
  public List<MethodInfo> methods(String methodName) {
    return methodsByName.getOrDefault(methodName, List.of());
  }

  @Override
  public String bridged(String methodName, String descriptor) {
    return overriders
        .computeIfAbsent(methodName, this::overridersOf)
        .getOrDefault(descriptor, descriptor);
  }

  /** Worked out once for a name: a visitor can have hundreds of overloads. */
  private Map<String, String> overridersOf(String methodName) {
    Map<String, String> found = new HashMap<>();
    for (MethodInfo method : methods(methodName)) {
      MethodSymbol own = ((TreeMethod) method).symbol;
      if (own != null && !own.isConstructor()) {
        for (String overridden : overriddenBy(own)) {
          found.putIfAbsent(overridden, method.ref().descriptor());
        }
      }
    }
    return found;
  }

  private List<String> overriddenBy(MethodSymbol own) {
    List<String> descriptors = new ArrayList<>();
    for (Type parent : file.symbols.types().closure(symbol.type)) {
      for (Symbol member : parent.tsym.members().getSymbolsByName(own.name)) {
        if (member instanceof MethodSymbol other
            && own.overrides(other, symbol, file.symbols.types(), false)) {
          descriptors.add(file.symbols.ref(other).descriptor());
        }
      }
    }
    return descriptors;
  }
}
