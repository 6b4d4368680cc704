package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Memo;
import dev.threadlint.checks.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Tells the channels that are in non-blocking mode. */
final class Channels {
  private static final String SELECTABLE = "java/nio/channels/SelectableChannel";
  private static final String SERVER = "java/nio/channels/ServerSocketChannel";

  private final Program program;
  private final Memo<String, List<Mode>> modes;

  /** One call of {@code configureBlocking}, on a channel of this type. */
  private record Mode(String type, boolean mayBlock) {}

  Channels(Program program) {
    this.program = program;
    this.modes = new Memo<>(this::modesSetIn);
  }

  /**
   * Whether a call is on a selector's channel, or is made in a class that makes such channels
   * non-blocking, or in a class nested in one.
   */
  boolean isNonBlocking(Call call) {
    String channel = call.target().owner();
    if (!call.hasReceiver()
        || !(hasMode(channel)
            || (channel.startsWith("java/") && channel.endsWith("ByteChannel")))) {
      return false;
    }
    Call getter = Values.callOf(call.receiver());
    if (getter != null && getter.target().owner().equals("java/nio/channels/SelectionKey")) {
      return true;
    }
    return isNonBlocking(channel, call.body());
  }

  /** Whether the channels of a type that a body uses are non-blocking. */
  boolean isNonBlocking(String channel, Body user) {
    if (channel.length() < 2 || !hasMode(channel)) {
      return false;
    }
    for (String type = user.method().owner().name();
        ;
        type = type.substring(0, type.lastIndexOf('$'))) {
      boolean configured = false;
      for (Mode mode : modes.get(type)) {
        if (mode.type.equals(SELECTABLE) || mode.type.equals(SERVER) == channel.equals(SERVER)) {
          if (mode.mayBlock) {
            return false;
          }
          configured = true;
        }
      }
      if (configured || type.equals(Names.topLevel(type))) {
        return configured;
      }
    }
  }

  /** The JDK's selectable channels, and the wrappers that servers put around them. */
  private boolean hasMode(String type) {
    return type.startsWith("java/")
        ? program.isSubtype(type, SELECTABLE)
        : program.isSubtype(type, "java/nio/channels/ByteChannel")
            && !program.isSubtype(type, "java/nio/channels/SeekableByteChannel");
  }

  private List<Mode> modesSetIn(String name) {
    List<Mode> found = new ArrayList<>();
    addModes(program.type(name), found);
    if (found.isEmpty() && name.equals(Names.topLevel(name))) {
      // A server's acceptor configures the channels that the classes beside it read and write.
      for (String nested : nestedClassesMadeIn(name)) {
        addModes(program.type(nested), found);
      }
    }
    return found;
  }

  private Set<String> nestedClassesMadeIn(String name) {
    ClassInfo type = program.type(name);
    Set<String> made = new TreeSet<>();
    for (MethodInfo method : type == null ? List.<MethodInfo>of() : type.methods()) {
      for (MethodRef called : method.outline().calls()) {
        if (called.isConstructor() && called.owner().startsWith(name + "$")) {
          made.add(called.owner());
        }
      }
    }
    return made;
  }

  private void addModes(@Nullable ClassInfo type, List<Mode> found) {
    for (MethodInfo method : type == null ? List.<MethodInfo>of() : type.methods()) {
      Body code = method.outline().calls().stream().anyMatch(this::setsMode) ? method.body() : null;
      for (Body body : code == null ? List.<Body>of() : code.withLambdas()) {
        for (Call setter : body.calls()) {
          if (setsMode(setter.target())) {
            boolean off =
                setter.argument(0) instanceof Value.Constant blocking && !blocking.truthy();
            found.add(new Mode(setter.target().owner(), !off));
          }
        }
      }
    }
  }

  private boolean setsMode(MethodRef ref) {
    return ref.name().equals("configureBlocking") && program.isSubtype(ref.owner(), SELECTABLE);
  }
}
