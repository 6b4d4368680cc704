package dev.threadlint.gate.request;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the project compiles its sources, as far as that gives them their meaning.
 *
 * @param options javac's options for language level and platform
 * @param release the Java release that the classes are for
 * @param lombok Lombok's jar, if the project runs it
 * @param lombokConfigs the {@code lombok.config} files that may apply
 * @param acceptsByteOrderMark whether the project's compiler, unlike javac, skips one
 */
public record Compilation(
    List<String> options,
    int release,
    String encoding,
    @Nullable String lombok,
    List<String> lombokConfigs,
    boolean acceptsByteOrderMark) {}
