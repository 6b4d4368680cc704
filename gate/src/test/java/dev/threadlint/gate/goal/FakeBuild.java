package dev.threadlint.gate.goal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.threadlint.checks.catalog.Settings;
import dev.threadlint.checks.finding.FileResult;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.Coverage;
import dev.threadlint.gate.result.LeftOut;
import dev.threadlint.gate.result.ModuleResult;
import dev.threadlint.gate.verdict.Outcome;
import dev.threadlint.gate.verdict.Part;
import dev.threadlint.gate.verdict.Shop;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A build tool with one module, the shop, whose analysis gives what the test says. */
final class FakeBuild extends FolderBuild implements GatedModule {
  final Shop shop;
  final Set<Path> analysed = new HashSet<>();
  Settings settings = Shop.settings();
  Function<Settings, List<Finding>> analysis = any -> List.of();
  List<LeftOut> leftOut = List.of();
  List<Finding> generated = List.of();
  int analyses;

  FakeBuild(Path folder) throws IOException, AnalysisException {
    super(folder);
    shop = new Shop(folder);
    analysed.addAll(List.of(folder.resolve(Shop.ROUTER), folder.resolve(Shop.GATEWAY)));
  }

  void finds(Finding... findings) {
    analysis = any -> List.of(findings);
  }

  Outcome check(Scope scope, String since) {
    return new Check(this, this, new Part("com.shop", "shop", scope, "pom.xml"))
        .run(Check.FAIL_ON, "false", since)
        .outcome();
  }

  @Override
  public ModuleResult analyse(Scope scope, Settings under) {
    analyses++;
    return new ModuleResult(
        List.of(new FileResult(analysis.apply(under), List.of(), generated)),
        new Coverage(analysed.size(), analysed.size(), leftOut, 0),
        List.of());
  }

  @Override
  public String projectName() {
    return "shop";
  }

  @Override
  public Path folder() {
    return shop.folder;
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public Set<Path> analysedSources(Scope scope) {
    return analysed;
  }

  @Override
  public List<Path> sourceRoots(Scope scope) {
    return scope == Scope.MAIN ? shop.roots() : List.of(folder().resolve("src/test/java"));
  }

  @Override
  public List<Path> reachableRoots(Scope scope) {
    return shop.roots();
  }

  @Override
  public boolean isForeign(Path folder) {
    return folder.endsWith("target");
  }

  @Override
  public Charset encoding(Scope scope) {
    return UTF_8;
  }
}
