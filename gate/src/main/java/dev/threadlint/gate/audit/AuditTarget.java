package dev.threadlint.gate.audit;

import dev.threadlint.gate.request.Jdk;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * What an audit reads. Paths are absolute.
 *
 * @param module where the search for model files starts
 * @param classes the folders or jars of the project and of its siblings. With none, all that the
 *     libraries do counts as reached
 * @param libraries those to audit, in the order of the class path
 * @param classPath further jars, which are followed but not audited
 * @param sourceRoots those of the classes, if there are any
 */
public record AuditTarget(
    Path module,
    List<Path> classes,
    List<Library> libraries,
    List<Path> classPath,
    List<Path> sourceRoots,
    Charset encoding,
    Jdk jdk) {}
