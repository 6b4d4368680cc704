package dev.threadlint.checks.rules.http;

import dev.threadlint.checks.analysis.futures.TimeLimits;
import dev.threadlint.checks.analysis.objects.Configuration;
import dev.threadlint.checks.analysis.values.Values;
import dev.threadlint.checks.facts.Call;
import dev.threadlint.checks.facts.MethodRef;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.model.Role;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds requests through clients that wait for ever unless they are told otherwise. */
final class HttpTimeouts {
  private static final String REST_TEMPLATE = "org/springframework/web/client/RestTemplate";
  private static final String SIMPLE_FACTORY =
      "org/springframework/http/client/SimpleClientHttpRequestFactory";
  private static final String JDK_CLIENT = "java/net/http/HttpClient";
  private static final String URL = "java/net/URL";

  private final Program program;
  private final Values values;

  private HttpTimeouts(Program program) {
    this.program = program;
    this.values = Values.of(program);
  }

  static HttpTimeouts of(Program program) {
    return program.analysis(HttpTimeouts.class, HttpTimeouts::new);
  }

  /** Whether a method sends a request through one of these clients. */
  private boolean isRequest(MethodRef method) {
    return method.owner().equals(JDK_CLIENT)
        ? method.name().startsWith("send")
        : program.library().roles(method).has(Role.HTTP_CALL)
            && (method.owner().startsWith("java")
                || method.owner().startsWith("org/springframework/web/client/Rest"));
  }

  /** The setting that a request lacks; null if it has a timeout, or may have one. */
  @Nullable String missingSetting(Call call) {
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
            ? !isLocal(call.receiver())
            : values.alwaysFrom(
                    call.receiver(),
                    maker -> isUntimedTemplate(maker) || isUntimedConnection(maker))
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

  private boolean isUntimedConnection(Call maker) {
    return maker.target().owner().equals(URL)
        && maker.name().equals("openConnection")
        && !isLocal(maker.receiver())
        && Configuration.of(program, maker).lacks("setReadTimeout");
  }

  /** Whether the method that got its client from a factory sets the timeout itself. */
  private boolean isTimedHere(Call request) {
    Call factory = Values.callOf(request.receiver());
    return factory != null
        && program.isOwn(factory.target().owner())
        && !Configuration.of(program, factory).lacks("setReadTimeout", "setRequestFactory");
  }

  /** Shown if the client's type or the text of its URL says that a request goes to a server. */
  Evidence isRemote(Call request) {
    String type = request.target().owner();
    boolean anyProtocol =
        type.equals(URL)
            || (program.isSubtype(type, "java/net/URLConnection")
                && !program.isSubtype(type, "java/net/HttpURLConnection"));
    return Evidence.shownIf(
        !anyProtocol || isMadeFrom(request.receiver(), part -> hasScheme(part, "http")),
        "nothing shows that the URL is a server's");
  }

  /** Whether a URL is a file's or a class path resource's. */
  private boolean isLocal(Value url) {
    return isMadeFrom(
        url,
        part ->
            hasScheme(part, "file:")
                || hasScheme(part, "jar:")
                || (part instanceof Value.Result found
                    && program.isJdk(found.call().target().owner())
                    && (found.call().name().contains("Resource")
                        || found.call().name().equalsIgnoreCase("toURI"))));
  }

  private boolean isMadeFrom(Value url, Predicate<Value> source) {
    return values.origins(url).stream().allMatch(origin -> Values.derives(origin, source));
  }

  private static boolean hasScheme(Value part, String scheme) {
    return part instanceof Value.Constant constant
        && constant.value() instanceof String text
        && text.startsWith(scheme);
  }
}
