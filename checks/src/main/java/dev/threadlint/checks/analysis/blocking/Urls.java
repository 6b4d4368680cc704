package dev.threadlint.checks.analysis.blocking;

import dev.threadlint.checks.analysis.reach.Effect;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.program.Program;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whether opening a {@code java.net.URL} goes to the network. Many name a class-path resource. */
final class Urls {
  private static final Set<String> HEADERS =
      Set.of(
          "getContentEncoding",
          "getContentLength",
          "getContentLengthLong",
          "getContentType",
          "getDate",
          "getExpiration",
          "getLastModified");

  private static final Set<String> RESPONSE =
      Set.of("getContent", "getInputStream", "getResponseCode", "getResponseMessage");

  private Urls() {}

  /**
   * Whether a call reads a header that may have arrived already. It has not if the method opened
   * the connection itself, and has not yet asked for the response.
   */
  static boolean readsKnownHeader(Values values, Call call) {
    if (!readsHeader(call)) {
      return false;
    }
    Call maker = Values.callOf(values.simplify(call.receiver()));
    if (maker == null || !maker.name().equals("openConnection")) {
      return true;
    }
    for (Call other : call.body().calls()) {
      if (other.equals(call)) {
        return false;
      } else if ((readsHeader(other) || RESPONSE.contains(other.name()))
          && values.same(other.receiver(), call.receiver())
          && call.body().flow().after(other).contains(call)) {
        return true;
      }
    }
    return false;
  }

  private static boolean readsHeader(Call call) {
    return call.target().owner().startsWith("java")
        && call.target().owner().endsWith("URLConnection")
        && (call.name().startsWith("getHeaderField") || HEADERS.contains(call.name()));
  }

  static boolean isOpenedBy(Call call) {
    String owner = call.target().owner();
    return call.hasReceiver()
        && (owner.equals("java/net/URL") || owner.equals("java/net/URLConnection"));
  }

  /** Whether a call opens a URL that is made from what {@code ClassLoader.getResources} lists. */
  static boolean isListedResource(Call call) {
    return Values.derives(
        call.receiver(),
        part -> part instanceof Value.Result made && listsResources(made.call().target()));
  }

  private static boolean listsResources(MethodRef called) {
    return called.name().equals("getResources") && called.owner().startsWith("java/");
  }

  static boolean isRemote(Program program, Value opened) {
    Effect effect = opening(program, opened);
    return effect != null && effect.subject() == null;
  }

  /** The effect of opening a URL or its connection; that of a parameter is left to the caller. */
  static @Nullable Effect opening(Program program, Value opened) {
    Values values = Values.of(program);
    Value url = values.simplify(opened);
    Call maker = Values.callOf(url);
    if (maker != null && maker.name().equals("openConnection")) {
      return opening(program, maker.receiver());
    } else if (url instanceof Value.Parameter parameter) {
      return parameter.body().isLambda() ? null : new Effect(Block.HTTP, url);
    }
    return values.origins(url).stream().anyMatch(origin -> mayBeResource(program, origin))
        ? null
        : new Effect(Block.HTTP, null);
  }

  /**
   * A look-up on the class path, or an element of a collection or a returned array, as {@code
   * getResources} gives.
   */
  private static boolean mayBeResource(Program program, Value origin) {
    if (origin instanceof Value.Opaque element && element.operator().equals("[]")) {
      return !element.parts().isEmpty()
          && element.parts().get(0).alternatives().stream()
              .anyMatch(array -> array instanceof Value.Result);
    }
    Call maker = Values.callOf(origin);
    return maker != null
        && !program.isOwn(maker.target().owner())
        && (maker.name().contains("Resource") || maker.target().owner().startsWith("java/util/"));
  }
}
