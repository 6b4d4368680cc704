package dev.threadlint.checks.rules.http;

import dev.threadlint.checks.analysis.calls.Callees;
import dev.threadlint.checks.analysis.futures.TimeLimits;
import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds requests through clients that wait for ever unless they are told otherwise. */
public final class HttpTimeouts {
  private static final String REST_TEMPLATE = "org/springframework/web/client/RestTemplate";
  private static final String SIMPLE_FACTORY =
      "org/springframework/http/client/SimpleClientHttpRequestFactory";
  private static final String JDK_CLIENT = "java/net/http/HttpClient";
  private static final String URL = "java/net/URL";
  private static final Set<String> LOCAL_WORDS = Set.of("resource", "classpath", "jar");
  private static final int MAX_CALLERS = 3;

  private final Program program;
  private final Values values;

  private HttpTimeouts(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  public static HttpTimeouts of(Program program) {
    return program.analysis(HttpTimeouts.class, HttpTimeouts::new);
  }

  /** Whether a method sends a request through one of these clients. */
  public boolean isRequest(MethodRef method) {
    return method.owner().equals(JDK_CLIENT)
        ? method.name().startsWith("send")
        : program.library().roles(method).has(Role.HTTP_CALL)
            && (method.owner().startsWith("java")
                || method.owner().startsWith("org/springframework/web/client/Rest"));
  }

  /** The setting that a request lacks; null if it has a timeout, or may have one. */
  public @Nullable String missingSetting(Call call) {
    if (!isRequest(call.target())) {
      return null;
    } else if (call.target().owner().equals(JDK_CLIENT)) {
      return values.alwaysFrom(call.argument(0), this::buildsUntimedRequest)
              && !TimeLimits.isLimitedLater(program, call)
          ? "request timeout"
          : null;
    }
    boolean untimed =
        call.target().owner().equals(URL)
            ? isRemote(call.receiver(), call.body(), 0)
            : values.alwaysFrom(
                    call.receiver(),
                    maker -> isUntimedTemplate(maker) || isUntimedConnection(maker, call))
                && !isTimedHere(call);
    return untimed ? "read timeout" : null;
  }

  private boolean buildsUntimedRequest(Call build) {
    // A builder's methods return the builder, so each link of the chain may go on elsewhere.
    Call link = build;
    for (int length = 0;
        link != null && link.hasReceiver() && !link.name().equals("timeout") && length < 64;
        length++) {
      Call direct = Values.callOf(link.receiver());
      if (direct != null && !Configuration.of(program, direct).lacks("timeout")) {
        return false;
      }
      List<Value> origins = values.origins(link.receiver());
      link = origins.size() == 1 ? Values.callOf(origins.get(0)) : null;
    }
    return link != null
        && link.name().equals("newBuilder")
        && link.arguments().size() < 2
        && Configuration.of(program, link).lacks("timeout");
  }

  private boolean isUntimedTemplate(Call maker) {
    if (!maker.isNew() || !maker.target().owner().equals(REST_TEMPLATE)) {
      return false;
    }
    Configuration setUp = Configuration.of(program, maker);
    List<Value> factories = setUp.argumentsOf("setRequestFactory");
    if (maker.target().descriptor().contains("RequestFactory")) {
      factories.add(maker.argument(0));
    }
    return setUp.lacks("getRequestFactory")
        && factories.stream()
            .allMatch(factory -> values.alwaysFrom(factory, this::isUntimedFactory));
  }

  private boolean isUntimedFactory(Call maker) {
    return maker.isNew()
        && maker.target().owner().equals(SIMPLE_FACTORY)
        && Configuration.of(program, maker).lacks("setReadTimeout");
  }

  private boolean isUntimedConnection(Call maker, Call request) {
    return maker.target().owner().equals(URL)
        && maker.name().equals("openConnection")
        && (request.target().owner().contains("/Http")
            || values.origins(maker.receiver()).stream().allMatch(this::isMadeFromText))
        && Configuration.of(program, maker).lacks("setReadTimeout");
  }

  /** Whether the method that got its client from a factory sets the timeout itself. */
  private boolean isTimedHere(Call request) {
    Call factory = Values.callOf(request.receiver());
    return factory != null
        && program.isOwn(factory.target().owner())
        && !Configuration.of(program, factory).lacks("setReadTimeout", "setRequestFactory");
  }

  /**
   * Whether a URL is made from text, or comes from callers outside the module, and nothing shows it
   * to be a file's or a class path resource's.
   */
  private boolean isRemote(Value url, Body user, int depth) {
    if (readsResources(user.method())
        || (depth == 0 && Values.derives(url, part -> isNamedLocal(part, user)))) {
      return false;
    }
    for (Value origin : values.origins(url)) {
      if (!(origin instanceof Value.Parameter parameter
          ? isGivenRemote(parameter, depth)
          : isMadeFromText(origin))) {
        return false;
      }
    }
    return true;
  }

  private boolean isGivenRemote(Value.Parameter url, int depth) {
    MethodInfo method = url.body().method();
    if (url.body().isLambda() || depth == MAX_CALLERS) {
      return false;
    }
    List<Call> callers = Callees.of(program).callersOf(method);
    if (callers.stream().anyMatch(call -> isResource(call.argument(url.index())))) {
      return false;
    }
    return callers.isEmpty()
        ? method.isPublic()
        : callers.stream()
            .anyMatch(call -> isRemote(call.argument(url.index()), call.body(), depth + 1));
  }

  private boolean isMadeFromText(Value url) {
    Call maker = Values.callOf(url);
    if (maker == null) {
      return false;
    }
    boolean parsed =
        maker.name().equals("toURL")
            ? values.alwaysFrom(
                maker.receiver(), uri -> uri.target().owner().equals("java/net/URI"))
            : maker.isNew()
                && !maker.target().parameterTypes().contains(URL)
                && !copiesProtocol(maker);
    return parsed && !Values.derives(url, HttpTimeouts::isLocalScheme);
  }

  /** A URL that takes the protocol of another is as little known as that one. */
  private static boolean copiesProtocol(Call maker) {
    return maker.argument(0) instanceof Value.Result part
        && part.call().name().equals("getProtocol");
  }

  /** A class whose name only ends in "Resource" may well be a REST endpoint. */
  private static boolean readsResources(MethodInfo method) {
    String type = Names.simple(method.owner().name());
    return Names.hasWord(method.name(), LOCAL_WORDS)
        || (Names.hasWord(type, LOCAL_WORDS) && !type.endsWith("Resource"));
  }

  private boolean isResource(Value url) {
    return values.origins(url).stream()
        .anyMatch(
            origin ->
                Values.derives(
                    origin,
                    part ->
                        part instanceof Value.Result found
                            && found.call().name().contains("Resource")));
  }

  private static boolean isNamedLocal(Value part, Body user) {
    return part instanceof Value.Parameter parameter
        && parameter.body().equals(user)
        && Names.hasWord(parameter.name(), LOCAL_WORDS);
  }

  private static boolean isLocalScheme(Value part) {
    return part instanceof Value.Constant constant
        && constant.value() instanceof String text
        && (text.startsWith("file") || text.startsWith("jar"));
  }
}
