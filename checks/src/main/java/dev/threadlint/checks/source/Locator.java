package dev.threadlint.checks.source;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.threadlint.checks.engine.Place;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tree that a {@link Place} stands for. A class file gives a name and a line, which for
 * {@code new} is only some line of its statement. Trees that these do not tell apart are matched to
 * the steps in their order.
 */
final class Locator {
  private final ParsedSource source;
  private final SpotIndex index;

  Locator(ParsedSource source) {
    this.source = source;
    this.index = source.spots();
  }

  /** The spot of a place. Code that the compiler or Lombok wrote gets the start of its line. */
  Spot find(Place place) {
    Spot spot = written(place);
    if (spot != null) {
      return spot;
    }
    int offset = source.firstOnLine(place.line());
    String owner = place.type().name();
    // The line may start with what precedes the class, or a class around it.
    for (String name : owner.substring(Names.packageOf(owner).length()).split("\\$", -1)) {
      for (Spot type : index.get(SpotIndex.type(name))) {
        if (type.spans(place.line())) {
          offset = Math.max(offset, source.start(type.tree()));
        }
      }
    }
    return at(Members.innermost(source, offset), offset);
  }

  private @Nullable Spot written(Place place) {
    if (place instanceof Place.AtStep at) {
      return step(at.step());
    } else if (place instanceof Place.AtStatement at) {
      Spot call = step(at.call());
      TreePath parent = call == null ? null : call.path().getParentPath();
      return parent != null && parent.getLeaf() instanceof ExpressionStatementTree
          ? at(parent, source.start(parent.getLeaf()))
          : call;
    } else if (place instanceof Place.AtOperand at) {
      Spot step = step(at.step());
      return step == null ? null : operand(step);
    } else if (place instanceof Place.AtTestOf at) {
      Spot read = step(at.read());
      TreePath test = read == null ? null : Mentioned.testOf(read.path());
      return test == null ? read : at(test, source.start(test.getLeaf()));
    } else if (place instanceof Place.AtLambda at) {
      return lambda(at.body());
    } else if (place instanceof Place.AtCatch at) {
      return clause(at);
    } else if (place instanceof Place.AtMethod at) {
      return method(at.declared());
    } else if (place instanceof Place.AtField at) {
      return field(at.declared());
    } else if (place instanceof Place.AtAnnotation at) {
      return annotation(at);
    }
    return type(place.type());
  }

  private Spot operand(Spot step) {
    Tree tree = step.tree();
    Tree operand = null;
    if (tree instanceof SynchronizedTree block) {
      operand = block.getExpression();
    } else if (tree instanceof MethodInvocationTree call) {
      operand = call.getMethodSelect();
    } else if (tree instanceof UnaryTree change) {
      operand = change.getExpression();
    }
    return operand == null ? step : at(new TreePath(step.path(), operand), source.start(operand));
  }

  private @Nullable Spot step(Step step) {
    String key = keyOf(step);
    if (step.site().origin() instanceof TreePath read) {
      for (Spot spot : index.get(key)) {
        if (spot.tree().equals(read.getLeaf())) {
          return spot;
        }
      }
    }
    List<Spot> taken = new ArrayList<>();
    for (Body body : peersOf(step.body())) {
      for (Step other : step.kind() == Step.Kind.READ ? body.reads() : body.steps()) {
        if (other.kind() == step.kind() && keyOf(other).equals(key)) {
          Spot spot = next(candidates(key, body, other.line()), taken);
          if (other.equals(step)) {
            // A super() that is not written belongs to its class.
            return spot == null && key.equals(SpotIndex.SUPER_OR_THIS)
                ? type(body.method().owner())
                : spot;
          }
        }
      }
    }
    return null;
  }

  private @Nullable Spot lambda(Body lambda) {
    List<Spot> taken = new ArrayList<>();
    for (Body peer : peersOf(lambda)) {
      Spot spot = next(candidates(SpotIndex.LAMBDA, peer, peer.line()), taken);
      if (peer.equals(lambda)) {
        return spot;
      }
    }
    return null;
  }

  /** Takes the first candidate that no earlier step has taken; or, if all are, the last. */
  private static @Nullable Spot next(List<Spot> candidates, List<Spot> taken) {
    for (Spot spot : candidates) {
      if (taken.stream().noneMatch(earlier -> earlier.tree().equals(spot.tree()))) {
        taken.add(spot);
        return spot;
      }
    }
    return candidates.isEmpty() ? null : candidates.get(candidates.size() - 1);
  }

  private static String keyOf(Step step) {
    if (step instanceof Call call) {
      String owner = call.target().owner();
      if (call.isNew()) {
        return SpotIndex.creation(
            Names.isAnonymous(owner) ? SpotIndex.ANONYMOUS : Names.simple(owner));
      }
      return call.target().isConstructor() ? SpotIndex.SUPER_OR_THIS : SpotIndex.call(call.name());
    }
    return switch (step.kind()) {
      case READ -> SpotIndex.read(((Value.Field) step.value()).name());
      case MONITOR -> SpotIndex.MONITOR;
      case THROW -> SpotIndex.THROW;
      case WRITE ->
          SpotIndex.write(step.operands().get(0) instanceof Value.Field field ? field.name() : "");
      default -> SpotIndex.RETURN;
    };
  }

  /** The bodies of the same method that lie inside as many lambdas, in the order of the code. */
  private static List<Body> peersOf(Body body) {
    List<Body> peers = new ArrayList<>(Objects.requireNonNull(body.method().body()).withLambdas());
    peers.removeIf(other -> depthOf(other) != depthOf(body));
    return peers;
  }

  private static int depthOf(Body body) {
    Body parent = body.parent();
    return parent == null ? 0 : 1 + depthOf(parent);
  }

  private List<Spot> candidates(String key, Body body, int line) {
    List<Spot> spots = new ArrayList<>(index.get(key));
    spots.removeIf(spot -> !spot.spans(line) && !isMovedInto(spot, body.method()));
    if (spots.size() > 1) {
      Spot method = method(body.method());
      prefer(
          spots,
          spot ->
              spot.isInInitialiser()
                  ? body.method().isInitialiser() && body.method().isStatic() == spot.isStatic()
                  : method != null
                      && spot.member() != null
                      && method.tree().equals(spot.member().getLeaf()));
      Spot owner = body.method().isInitialiser() ? type(body.method().owner()) : null;
      prefer(
          spots,
          spot ->
              owner != null
                  && spot.member() != null
                  && spot.member().getParentPath().getLeaf().equals(owner.tree()));
      // A constructor runs the initialisers first, wherever they are written.
      spots.sort(Comparator.comparing(spot -> !spot.isInInitialiser()));
      prefer(spots, spot -> spot.lambdas() == depthOf(body));
      prefer(spots, spot -> body.isMethodReference() && spot.tree() instanceof MemberReferenceTree);
      prefer(spots, spot -> spot.line() == line);
    }
    return spots;
  }

  /**
   * Lombok moves the initialiser of {@code @Builder.Default T name} into {@code $default$name()}.
   */
  private static boolean isMovedInto(Spot spot, MethodInfo method) {
    if (method.name().startsWith("$default$")) {
      for (Tree around : spot.path()) {
        if (around instanceof VariableTree field
            && method.name().equals("$default$" + field.getName())) {
          return true;
        }
      }
    }
    return false;
  }

  private static void prefer(List<Spot> spots, Predicate<Spot> better) {
    if (spots.stream().anyMatch(better)) {
      spots.removeIf(better.negate());
    }
  }

  private @Nullable Spot clause(Place.AtCatch place) {
    List<Spot> spots = candidates(SpotIndex.CATCH, place.body(), place.line());
    String caught = Names.simple(place.clause().types().get(0));
    prefer(
        spots,
        spot -> ((CatchTree) spot.tree()).getParameter().getType().toString().contains(caught));
    return spots.isEmpty() ? null : spots.get(spots.size() - 1);
  }

  private @Nullable Spot method(MethodInfo method) {
    List<Spot> spots = new ArrayList<>(index.get(SpotIndex.method(method.name())));
    if (spots.size() > 1) {
      int line = new Place.AtMethod(method).line();
      String owner =
          Names.isAnonymous(method.owner().name()) ? "" : Names.simple(method.owner().name());
      prefer(spots, spot -> spot.spans(line));
      prefer(
          spots,
          spot ->
              ((ClassTree) spot.path().getParentPath().getLeaf())
                  .getSimpleName()
                  .contentEquals(owner));
      List<String> types = method.ref().parameterTypes();
      prefer(spots, spot -> ((MethodTree) spot.tree()).getParameters().size() == types.size());
      for (int i = 0; i < types.size(); i++) {
        int position = i;
        prefer(spots, spot -> hasParameter((MethodTree) spot.tree(), method, position));
      }
    }
    return spots.isEmpty() ? null : spots.get(spots.size() - 1);
  }

  private static boolean hasParameter(MethodTree tree, MethodInfo method, int position) {
    String type =
        org.objectweb.asm.Type.getArgumentTypes(method.ref().descriptor())[position].getClassName();
    return position < tree.getParameters().size()
        && TypeNames.simple(tree.getParameters().get(position).getType())
            .equals(Names.simple(type.replace('.', '/')));
  }

  private @Nullable Spot field(FieldInfo field) {
    List<Spot> spots = new ArrayList<>(index.get(SpotIndex.field(field.name())));
    Spot owner = spots.size() > 1 ? type(field.owner()) : null;
    if (owner != null) {
      Tree body = owner.tree() instanceof NewClassTree made ? made.getClassBody() : owner.tree();
      prefer(spots, spot -> spot.path().getParentPath().getLeaf().equals(body));
    }
    return spots.isEmpty() ? null : spots.get(0);
  }

  private @Nullable Spot type(ClassInfo type) {
    boolean anonymous = Names.isAnonymous(type.name());
    List<Spot> spots =
        new ArrayList<>(
            index.get(
                anonymous
                    ? SpotIndex.creation(SpotIndex.ANONYMOUS)
                    : SpotIndex.type(Names.simple(type.name()))));
    for (MethodInfo method : type.methods()) {
      int line = new Place.AtMethod(method).line();
      prefer(spots, spot -> spot.spans(line));
    }
    int dollar = type.name().lastIndexOf('$');
    String outer = dollar < 0 ? "" : Names.simple(type.name().substring(0, dollar));
    prefer(
        spots,
        spot ->
            spot.path().getParentPath().getLeaf() instanceof ClassTree around
                && around.getSimpleName().contentEquals(outer));
    return spots.isEmpty() ? null : spots.get(0);
  }

  private @Nullable Spot annotation(Place.AtAnnotation place) {
    Spot declaration = written(place.declaration());
    Tree tree = declaration == null ? null : declaration.tree();
    ModifiersTree modifiers =
        tree instanceof MethodTree method
            ? method.getModifiers()
            : tree instanceof ClassTree type ? type.getModifiers() : null;
    if (declaration != null && modifiers != null) {
      for (AnnotationTree annotation : modifiers.getAnnotations()) {
        if (TypeNames.last(annotation.getAnnotationType())
            .equals(Names.simple(place.annotation()))) {
          return at(new TreePath(declaration.path(), annotation), source.start(annotation));
        }
      }
    }
    return declaration;
  }

  private Spot at(TreePath path, int offset) {
    int line = source.line(offset);
    return new Spot(path, offset, line, line, line, null, 0);
  }
}
