package dev.threadlint.gate.request;

import dev.threadlint.checks.catalog.Settings;
import java.nio.file.Path;
import java.util.List;

/**
 * What the user has configured for the analysis of one module.
 *
 * @param excludes patterns for the sources that are not reported
 * @param excludeBases the folders that a pattern may start from, beside the source roots
 * @param models the model files, as paths from the module or a folder above it
 * @param workerJvmArgs with blanks between them
 * @param cache the folder for what is kept between runs
 */
public record Preferences(
    Settings settings,
    List<String> excludes,
    List<Path> excludeBases,
    List<String> models,
    String workerJvmArgs,
    Path cache) {}
