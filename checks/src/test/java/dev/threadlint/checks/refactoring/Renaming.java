package dev.threadlint.checks.refactoring;

import com.google.errorprone.util.ASTHelpers;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Symbol.ClassSymbol;
import com.sun.tools.javac.code.Type;
import dev.threadlint.checks.finding.Edit;
import dev.threadlint.checks.harness.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;

/**
 * Gives arbitrary names to all that a project owns: packages, types, methods, fields, parameters
 * and locals. Names that a library fixes are kept, and lines stay where they are.
 */
final class Renaming {
  private static final Set<String> FIXED_BY_JAVA =
      Set.of("main", "values", "readObject", "writeObject", "readResolve", "serialVersionUID");
  private static final String BEAN = "org.springframework.context.annotation.Bean";
  private static final Pattern WORD = Pattern.compile("\\w+");

  /** As in {@code @GuardedBy("this.lock")} or {@code destroyMethod = "stop"}. */
  private static final Pattern NAME_IN_STRING =
      Pattern.compile("\"(?:\\w+\\.)*(\\w+)(?:\\(\\))?\"");

  /**
   * Top-level types that see each other's members by simple names. In it, one old name has one new
   * name, which keeps overriding, overloading and shadowing as they were.
   */
  private static final class Namespace {
    final Set<String> kept = new HashSet<>(FIXED_BY_JAVA);
    final Set<String> taken = new HashSet<>();
    final Map<String, String> renamed = new HashMap<>();
  }

  private final Words words;
  private final Map<Symbol, Namespace> namespaces = new HashMap<>();
  private final Set<String> keptTypes = new HashSet<>();
  private final Set<String> takenTypes = new HashSet<>();
  private final Map<String, String> types = new HashMap<>();
  private final Set<String> takenSegments = new HashSet<>();
  private final Map<String, String> segments = new HashMap<>();

  private Renaming(Random random) {
    this.words = new Words(random);
  }

  /** The files, renamed and in the same order, given their attributed trees. */
  static List<Source> of(List<Source> sources, List<CompilationUnitTree> units, Random random) {
    List<List<Occurrence>> files = new ArrayList<>();
    for (Source source : sources) {
      files.add(Occurrence.in(units.get(files.size()), source.text()));
    }
    Renaming renaming = new Renaming(random);
    renaming.formNamespaces(files);
    for (int i = 0; i < sources.size(); i++) {
      renaming.keepFixedNames(sources.get(i).text(), files.get(i));
    }
    Set<String> roots = new HashSet<>();
    sources.forEach(source -> roots.add(source.path().split("/", 2)[0]));
    // A variable with the name of a top-level package would obscure it.
    for (String root : roots) {
      String name = renaming.segment(root);
      renaming.namespaces.values().forEach(namespace -> namespace.taken.add(name));
    }
    Pattern packages = Pattern.compile("\\b(" + String.join("|", roots) + ")(\\.[a-z]\\w*)+");
    List<Source> renamed = new ArrayList<>();
    for (Source source : sources) {
      renamed.add(renaming.rename(source, files.get(renamed.size()), packages));
    }
    return renamed;
  }

  private void formNamespaces(List<List<Occurrence>> files) {
    for (List<Occurrence> file : files) {
      Namespace namespace = new Namespace();
      declaredTypes(file).forEach(type -> namespaces.put(topLevel(type), namespace));
    }
    for (List<Occurrence> file : files) {
      for (ClassSymbol type : declaredTypes(file).toList()) {
        supertypes(type).filter(this::isOwn).forEach(parent -> join(type, parent));
        // The members that are named before the first declaration are imported.
        file.stream()
            .takeWhile(each -> !each.declares())
            .map(Occurrence::symbol)
            .filter(used -> !(used instanceof ClassSymbol) && isOwn(used))
            .forEach(used -> join(type, used));
      }
    }
  }

  private void join(Symbol one, Symbol other) {
    Namespace kept = namespaceOf(one);
    Namespace merged = namespaceOf(other);
    namespaces.replaceAll((type, namespace) -> namespace.equals(merged) ? kept : namespace);
  }

  private void keepFixedNames(String text, List<Occurrence> file) {
    WORD.matcher(text).results().map(MatchResult::group).forEach(takenTypes::add);
    for (ClassSymbol type : declaredTypes(file).toList()) {
      Set<String> kept = namespaceOf(type).kept;
      NAME_IN_STRING.matcher(text).results().forEach(name -> kept.add(name.group(1)));
      supertypes(type)
          .filter(parent -> !isOwn(parent))
          .flatMap(parent -> ASTHelpers.getEnclosedElements(parent).stream())
          .filter(member -> !member.isPrivate())
          .forEach(member -> kept.add(member.name.toString()));
    }
    boolean lombok = text.contains("lombok");
    for (Occurrence each : file) {
      Symbol symbol = each.symbol();
      boolean derived = lombok && !each.isWritten();
      if (!isOwn(symbol)) {
        declaredTypes(file).limit(1).forEach(type -> avoid(type, symbol));
      } else if (symbol instanceof Symbol.TypeSymbol) {
        if (derived && each.declares() && symbol.getKind().isClass() && !each.name().isEmpty()) {
          keptTypes.addAll(List.of(each.name(), symbol.owner.name.toString()));
        }
      } else if (derived || isFixedBySpring(symbol)) {
        namespaceOf(symbol).kept.add(each.name());
      }
    }
  }

  /** A new name must not hide a library's member that is imported statically. */
  private void avoid(ClassSymbol type, Symbol library) {
    if (ASTHelpers.isStatic(library)) {
      namespaceOf(type).taken.add(library.name.toString());
    }
  }

  /** A bean is named by its method, and a composed annotation's element overrides its namesake. */
  private static boolean isFixedBySpring(Symbol symbol) {
    return symbol.owner.getKind() == ElementKind.ANNOTATION_TYPE
        || symbol.getAnnotationMirrors().stream().anyMatch(a -> a.type.toString().equals(BEAN));
  }

  private Source rename(Source source, List<Occurrence> file, Pattern packages) {
    List<Edit> edits = new ArrayList<>();
    for (Occurrence each : file) {
      if (each.isWritten() && isOwn(each.symbol())) {
        String name =
            each.symbol() instanceof Symbol.TypeSymbol ? type(each.name()) : member(each.symbol());
        edits.add(new Edit(each.start(), each.start() + each.name().length(), name));
      }
    }
    packages
        .matcher(source.text())
        .results()
        .forEach(name -> edits.add(new Edit(name.start(), name.end(), segments(name.group()))));
    int slash = source.path().lastIndexOf('/');
    String folder = segments(source.path().substring(0, slash).replace('/', '.'));
    String name = type(source.path().substring(slash + 1).replace(".java", ""));
    return new Source(folder.replace('.', '/') + "/" + name + ".java", source.edited(edits).text());
  }

  private String member(Symbol symbol) {
    Namespace namespace = namespaceOf(symbol);
    String name = symbol.name.toString();
    namespace.taken.addAll(namespace.kept);
    return namespace.kept.contains(name)
        ? name
        : namespace.renamed.computeIfAbsent(name, old -> words.lowerCase(namespace.taken));
  }

  private String type(String name) {
    return keptTypes.contains(name)
        ? name
        : types.computeIfAbsent(name, old -> words.upperCase(takenTypes));
  }

  private String segments(String packageName) {
    return Stream.of(packageName.split("\\.")).map(this::segment).collect(Collectors.joining("."));
  }

  private String segment(String name) {
    return segments.computeIfAbsent(name, old -> words.lowerCase(takenSegments));
  }

  private boolean isOwn(Symbol symbol) {
    return namespaces.containsKey(topLevel(symbol));
  }

  private Namespace namespaceOf(Symbol own) {
    return namespaces.get(topLevel(own));
  }

  private static Symbol topLevel(Symbol symbol) {
    return symbol.owner == null || symbol.owner instanceof Symbol.PackageSymbol
        ? symbol
        : topLevel(symbol.owner);
  }

  private static Stream<ClassSymbol> declaredTypes(List<Occurrence> file) {
    return file.stream()
        .filter(each -> each.declares() && each.symbol() instanceof ClassSymbol)
        .map(each -> (ClassSymbol) each.symbol());
  }

  private static Stream<ClassSymbol> supertypes(ClassSymbol type) {
    return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .filter(parent -> parent instanceof Type.ClassType)
        .map(parent -> (ClassSymbol) parent.tsym)
        .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)));
  }
}
