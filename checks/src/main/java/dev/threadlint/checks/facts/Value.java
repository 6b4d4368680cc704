package dev.threadlint.checks.facts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a value comes from. Locals, casts and boxing are already seen through. The records write
 * out their equals and hashCode, as their own are slow to link in a short-lived JVM.
 */
public sealed interface Value {

  /** The internal name of the static type; empty or a descriptor if it is no class. */
  String type();

  /** What the value may be, with {@link Either} taken apart. */
  default List<Value> alternatives() {
    return List.of(this);
  }

  /** One value for all of these. Null counts only if there is nothing else. */
  static Value either(Collection<Value> values) {
    List<Value> options = new ArrayList<>();
    for (Value value : values) {
      for (Value option : value.alternatives()) {
        if (!option.equals(Constant.NULL) && !options.contains(option)) {
          options.add(option);
        }
      }
    }
    return options.isEmpty()
        ? Constant.NULL
        : options.size() == 1 ? options.get(0) : new Either(options);
  }

  /** {@code this}, or with {@code outer} the enclosing instance {@code Type.this}. */
  record This(String type, boolean outer) implements Value {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof This that && outer == that.outer && type.equals(that.type);
    }

    @Override
    public int hashCode() {
      return type.hashCode();
    }
  }

  /** A parameter of {@code body}, which in a lambda may be a body around it. */
  record Parameter(Body body, int index, String type) implements Value {
    public String name() {
      return body.parameterName(index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Parameter that && body.equals(that.body) && index == that.index;
    }

    @Override
    public int hashCode() {
      return body.hashCode() + index;
    }
  }

  /** A field of {@code base}, or a static one; {@code owner} may only inherit it. */
  record Field(@Nullable Value base, String owner, String name, String type) implements Value {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Field that
          && name.equals(that.name)
          && (base == null
              ? that.base == null && owner.equals(that.owner)
              : base.equals(that.base));
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }

  /** A string, number or null. Booleans and characters are integers, as in a class file. */
  record Constant(@Nullable Object value) implements Value {
    public static final Value NULL = new Constant(null);

    @Override
    public String type() {
      return value instanceof String ? "java/lang/String" : "";
    }

    /** Whether it is anything but null, false and zero. */
    public boolean truthy() {
      return value != null && !(value instanceof Number number && number.doubleValue() == 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Constant that && Objects.equals(value, that.value);
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(value);
    }
  }

  /** {@code Named.class}. */
  record ClassLiteral(String named) implements Value {
    @Override
    public String type() {
      return "java/lang/Class";
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof ClassLiteral that && named.equals(that.named);
    }

    @Override
    public int hashCode() {
      return named.hashCode();
    }
  }

  /** What a call returns, or the object that {@code new} makes. */
  record Result(Call call) implements Value {
    @Override
    public String type() {
      return call.isNew() ? call.target().owner() : call.target().returnType();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Result that && call.equals(that.call);
    }

    @Override
    public int hashCode() {
      return call.hashCode();
    }
  }

  /** A lambda, or a method reference as a lambda that makes the one call. */
  record Lambda(Body body, String type) implements Value {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Lambda that && body.equals(that.body);
    }

    @Override
    public int hashCode() {
      return body.hashCode();
    }
  }

  /** One of several, by the path taken. */
  record Either(List<Value> alternatives) implements Value {
    @Override
    public String type() {
      return alternatives.get(0).type();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Either that && alternatives.equals(that.alternatives);
    }

    @Override
    public int hashCode() {
      return alternatives.hashCode();
    }
  }

  /**
   * Anything else: arithmetic, an array or its element, a caught exception.
   *
   * @param origin the tree, symbol or instruction; it tells like expressions apart
   * @param operator as Java spells it, such as {@code +} or {@code []}; empty unless it and the
   *     parts decide the value
   * @param parts the values that it is computed from, where known; for a new array its elements, or
   *     if they are primitive its length
   */
  record Opaque(Object origin, String type, String operator, List<Value> parts) implements Value {
    public Opaque(Object origin, String type, List<Value> parts) {
      this(origin, type, "", parts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Opaque that && origin.equals(that.origin);
    }

    @Override
    public int hashCode() {
      return origin.hashCode();
    }
  }
}
