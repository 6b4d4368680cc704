package dev.threadlint.checks.facts.tree;

import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.tools.javac.code.Attribute;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.MethodSymbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.code.Types;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Name;
import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.facts.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Spells javac's symbols and types as a class file does. */
final class Symbols {
  private final Types types;
  private final IdentityHashMap<Symbol, String> names = new IdentityHashMap<>();
  private final IdentityHashMap<MethodSymbol, MethodRef> methods = new IdentityHashMap<>();
  private final Map<Name, String> spellings = new HashMap<>();

  Symbols(Context javac) {
    this.types = Types.instance(javac);
  }

  Types types() {
    return types;
  }

  String name(Symbol type) {
    return names.computeIfAbsent(type, key -> key.flatName().toString().replace('.', '/'));
  }

  /** The name of a method or variable. javac would decode it anew at each use. */
  String simpleName(Symbol symbol) {
    return spellings.computeIfAbsent(symbol.name, Name::toString);
  }

  String name(@Nullable Type type) {
    if (type == null) {
      return "";
    }
    Type erased = types.erasure(type);
    return erased.getTag() == TypeTag.CLASS ? name(erased.tsym) : descriptor(erased);
  }

  /** The exception types that the parameter of a {@code catch} takes. */
  List<String> caughtAs(VariableTree parameter) {
    Type taken = ((JCTree.JCVariableDecl) parameter).sym.type;
    List<String> caught = new ArrayList<>();
    if (taken instanceof Type.UnionClassType union) {
      union.getAlternativeTypes().forEach(each -> caught.add(name(each)));
    } else {
      caught.add(name(taken));
    }
    return caught;
  }

  /**
   * A method of its own class. The constructor of an inner class takes its outer instance first.
   */
  MethodRef ref(MethodSymbol method) {
    MethodRef known = methods.get(method);
    if (known == null) {
      Type erased = ((MethodSymbol) method.baseSymbol()).externalType(types);
      StringBuilder text = new StringBuilder("(");
      for (Type parameter : erased.getParameterTypes()) {
        text.append(descriptor(parameter));
      }
      text.append(')').append(descriptor(erased.getReturnType()));
      known = new MethodRef(name(method.owner), simpleName(method), text.toString());
      methods.put(method, known);
    }
    return known;
  }

  static boolean takesOuterInstance(MethodSymbol method) {
    return method.isConstructor() && method.owner.hasOuterInstance();
  }

  private String descriptor(Type erased) {
    return switch (erased.getTag()) {
      case BOOLEAN -> "Z";
      case BYTE -> "B";
      case CHAR -> "C";
      case SHORT -> "S";
      case INT -> "I";
      case LONG -> "J";
      case FLOAT -> "F";
      case DOUBLE -> "D";
      case VOID -> "V";
      case ARRAY -> "[" + descriptor(types.elemtype(erased));
      case CLASS -> "L" + name(erased.tsym) + ";";
      default -> "Ljava/lang/Object;";
    };
  }

  /** The type of a variable or method, with its type arguments. */
  String signature(Type type) {
    if (type.hasTag(TypeTag.METHOD) || type.hasTag(TypeTag.FORALL)) {
      return "(" + signatures(type.getParameterTypes()) + ")" + signature(type.getReturnType());
    } else if (type instanceof Type.ArrayType array) {
      return "[" + signature(array.elemtype);
    } else if (type instanceof Type.WildcardType wildcard) {
      return wildcard.isUnbound() ? "*" : "+" + signature(wildcard.type);
    } else if (type.hasTag(TypeTag.TYPEVAR)) {
      return "TT;";
    }
    return type.getTypeArguments().isEmpty()
        ? descriptor(types.erasure(type))
        : "L" + name(type) + "<" + signatures(type.getTypeArguments()) + ">;";
  }

  private String signatures(List<Type> some) {
    return some.stream().map(this::signature).collect(Collectors.joining());
  }

  /** Those of some locals that a tree reads, in the order of their first use. */
  List<Variable> variablesIn(Tree code, Map<Symbol, Value> locals) {
    Map<Symbol, Variable> found = new LinkedHashMap<>();
    new com.sun.tools.javac.tree.TreeScanner() {
      @Override
      public void visitIdent(JCTree.JCIdent name) {
        Value value = name.sym == null ? null : locals.get(name.sym);
        if (value != null) {
          found.putIfAbsent(name.sym, variable(name.sym, value));
        }
      }
    }.scan((JCTree) code);
    return List.copyOf(found.values());
  }

  Variable variable(Symbol local, Value value) {
    return new Variable(simpleName(local), signature(local.type), value);
  }

  List<Annotation> annotations(Symbol symbol) {
    List<Annotation> annotations = new ArrayList<>(0);
    for (Attribute.Compound written : symbol.getAnnotationMirrors()) {
      Map<String, List<Object>> values = new HashMap<>();
      written
          .getElementValues()
          .forEach((element, value) -> values.put(element.name.toString(), flatten(value)));
      annotations.add(new Annotation(name(written.type), values));
    }
    return annotations;
  }

  private List<Object> flatten(Attribute value) {
    if (value instanceof Attribute.Array array) {
      return Arrays.stream(array.values).flatMap(each -> flatten(each).stream()).toList();
    } else if (value instanceof Attribute.Enum constant) {
      return List.of(constant.value.name.toString());
    } else if (value instanceof Attribute.Class literal) {
      return List.of(name(literal.classType));
    }
    return value instanceof Attribute.Constant ? List.of(value.getValue()) : List.of();
  }
}
