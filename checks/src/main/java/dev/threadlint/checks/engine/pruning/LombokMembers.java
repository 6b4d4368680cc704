package dev.threadlint.checks.engine.pruning;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.JCClassDecl;
import com.sun.tools.javac.tree.JCTree.JCExpression;
import com.sun.tools.javac.tree.JCTree.JCMethodDecl;
import com.sun.tools.javac.tree.JCTree.JCVariableDecl;
import com.sun.tools.javac.tree.TreeInfo;
import com.sun.tools.javac.tree.TreeMaker;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.ListBuffer;
import com.sun.tools.javac.util.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Stands in for Lombok, which is slow to start, where it only adds loggers, accessors and
 * constructors: their declarations are copied from the class files into a parsed file. Whatever
 * this cannot supply is left as an error for javac to find, so that the caller can run Lombok after
 * all.
 */
public final class LombokMembers {
  private static final Pattern OTHER_FEATURE =
      Pattern.compile(
          "lombok(?!\\.(extern\\.[\\w.]+|CustomLog|Data|[GS]etter|ToString|EqualsAndHashCode"
              + "|\\w+ArgsConstructor|AccessLevel(\\.\\w+)?|experimental\\.Accessors);)");

  /** The arguments of those annotations that move code or declare generic methods. */
  private static final List<Pattern> OTHER_ARGUMENTS =
      List.of(Pattern.compile("lazy\\s*="), Pattern.compile("static(Name|Constructor)"));

  private static final int MODIFIERS = Flags.AccessFlags | Flags.STATIC | Flags.FINAL;

  private final Path classes;
  private final Context javac;
  private final TreeMaker maker;
  private final Names names;
  private final Set<String> imported = new HashSet<>();

  private LombokMembers(Path classes, Context javac) {
    this.classes = classes;
    this.javac = javac;
    this.maker = TreeMaker.instance(javac);
    this.names = Names.instance(javac);
  }

  /** Whether a source asks no more of Lombok than {@link #declare} supplies. */
  public static boolean sufficeFor(String sourceText) {
    return !OTHER_FEATURE.matcher(sourceText).find()
        && OTHER_ARGUMENTS.stream().noneMatch(argument -> argument.matcher(sourceText).find());
  }

  /** Replaces Lombok's imports and annotations with the members that the class files show. */
  public static void declare(CompilationUnitTree unit, Path classes, Context javac)
      throws IOException {
    LombokMembers members = new LombokMembers(classes, javac);
    JCTree.JCCompilationUnit file = (JCTree.JCCompilationUnit) unit;
    file.defs = Declarations.without(file.defs, members::noteImport);
    String prefix =
        unit.getPackageName() == null
            ? ""
            : unit.getPackageName().toString().replace('.', '/') + "/";
    members.complete(file.defs, prefix);
  }

  private boolean noteImport(JCTree tree) {
    String name = tree instanceof ImportTree line ? line.getQualifiedIdentifier().toString() : "";
    boolean isLomboks = name.startsWith("lombok.");
    if (isLomboks) {
      imported.add(name.substring(name.lastIndexOf('.') + 1));
    }
    return isLomboks;
  }

  private void complete(List<JCTree> declarations, String prefix) throws IOException {
    for (JCTree declaration : declarations) {
      if (declaration instanceof JCClassDecl type) {
        complete(type.defs, prefix + type.name + "$");
        if (dropAnnotations(type)) {
          ClassNode compiled = new ClassNode();
          new ClassReader(Files.readAllBytes(classes.resolve(prefix + type.name + ".class")))
              .accept(compiled, ClassReader.SKIP_CODE);
          maker.at(type.pos);
          type.defs = type.defs.prependList(missingFields(type, compiled));
          if ((type.mods.flags & Flags.RECORD) == 0) {
            type.defs = type.defs.prependList(missingMethods(type, compiled));
          }
        }
      }
    }
  }

  /** Whether the class, or one of its fields or methods, had any of Lombok's. */
  private boolean dropAnnotations(JCClassDecl type) {
    boolean any = dropAnnotations(type.mods);
    for (JCTree member : type.defs) {
      if (member instanceof JCVariableDecl || member instanceof JCMethodDecl) {
        any |= dropAnnotations(TreeInfo.getModifiers(member));
      }
    }
    return any;
  }

  private boolean dropAnnotations(JCTree.JCModifiers modifiers) {
    int before = modifiers.annotations.size();
    modifiers.annotations =
        Declarations.without(
            modifiers.annotations,
            each -> imported.contains(each.annotationType.toString().split("\\.", 2)[0]));
    return modifiers.annotations.size() < before;
  }

  private com.sun.tools.javac.util.List<JCTree> missingFields(
      JCClassDecl type, ClassNode compiled) {
    Set<String> written = new HashSet<>();
    for (JCTree member : type.defs) {
      if (member instanceof JCVariableDecl field) {
        written.add(field.name.toString());
      }
    }
    ListBuffer<JCTree> missing = new ListBuffer<>();
    for (FieldNode field : compiled.fields) {
      if ((field.access & Opcodes.ACC_SYNTHETIC) == 0 && !written.contains(field.name)) {
        missing.add(
            maker.VarDef(
                maker.Modifiers(field.access & MODIFIERS),
                names.fromString(field.name),
                TypeTrees.of(Objects.requireNonNullElse(field.signature, field.desc), javac).get(0),
                maker.Literal(TypeTag.BOT, null)));
      }
    }
    return missing.toList();
  }

  /** Like Lombok, this tells methods apart by their names and their numbers of parameters. */
  private com.sun.tools.javac.util.List<JCTree> missingMethods(
      JCClassDecl type, ClassNode compiled) {
    Map<String, Integer> written = new HashMap<>(Map.of("<clinit>/0", 1));
    if ((type.mods.flags & Flags.ENUM) != 0) {
      written.putAll(Map.of("values/0", 1, "valueOf/1", 1));
    }
    for (JCTree member : type.defs) {
      if (member instanceof JCMethodDecl method) {
        written.merge(method.name + "/" + method.params.size(), 1, Integer::sum);
      }
    }
    Map<String, List<MethodNode>> all = new LinkedHashMap<>();
    for (MethodNode method : compiled.methods) {
      if ((method.access & Opcodes.ACC_SYNTHETIC) == 0) {
        all.computeIfAbsent(method.name + "/" + arity(method, compiled), key -> new ArrayList<>())
            .add(method);
      }
    }
    if (all.keySet().stream().filter(key -> key.startsWith("<init>")).count() == 1) {
      // javac supplies a sole constructor without parameters.
      all.remove("<init>/0");
    }
    ListBuffer<JCTree> missing = new ListBuffer<>();
    all.forEach(
        (key, alike) -> {
          if (alike.size() > written.getOrDefault(key, 0)) {
            alike.forEach(method -> missing.add(declaration(method, arity(method, compiled))));
          }
        });
    return missing.toList();
  }

  /** A compiled constructor first takes the outer object, or an enum's name and ordinal. */
  private static int arity(MethodNode method, ClassNode compiled) {
    int all = Type.getArgumentCount(method.desc);
    if (!method.name.equals("<init>")) {
      return all;
    }
    boolean inner =
        compiled.innerClasses.stream()
            .anyMatch(
                each -> each.name.equals(compiled.name) && (each.access & Opcodes.ACC_STATIC) == 0);
    return all - ((compiled.access & Opcodes.ACC_ENUM) != 0 ? 2 : inner ? 1 : 0);
  }

  private JCMethodDecl declaration(MethodNode method, int arity) {
    boolean plain = method.signature == null || !method.signature.startsWith("(");
    List<JCExpression> types = TypeTrees.of(plain ? method.desc : method.signature, javac);
    int last = types.size() - 1;
    ListBuffer<JCVariableDecl> parameters = new ListBuffer<>();
    for (int i = last - arity; i < last; i++) {
      parameters.add(
          maker.VarDef(
              maker.Modifiers(Flags.PARAMETER), names.fromString("p" + i), types.get(i), null));
    }
    return maker.MethodDef(
        maker.Modifiers(method.access & MODIFIERS),
        names.fromString(method.name),
        method.name.equals("<init>") ? null : types.get(last),
        com.sun.tools.javac.util.List.nil(),
        parameters.toList(),
        com.sun.tools.javac.util.List.nil(),
        maker.Block(0, com.sun.tools.javac.util.List.of(Pruner.placeholder(maker, names))),
        null);
  }
}
