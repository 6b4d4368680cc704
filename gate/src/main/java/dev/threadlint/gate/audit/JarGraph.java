package dev.threadlint.gate.audit;

import dev.threadlint.checks.facts.classfile.JarIndex;
import dev.threadlint.checks.program.Organisation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which jars the code of a jar can lead to, by the packages that its classes name, and by the
 * subclasses that its makers keep in other jars. A jar is analysed with those alone, so that its
 * result holds for as long as they stay the same.
 */
final class JarGraph {
  private final List<IndexedJar> jars;
  private final List<BitSet> used = new ArrayList<>();

  JarGraph(List<IndexedJar> jars) {
    this.jars = jars;
    Map<String, BitSet> homes = new HashMap<>();
    for (int i = 0; i < jars.size(); i++) {
      for (String name : jars.get(i).index().packages()) {
        homes.computeIfAbsent(name, key -> new BitSet()).set(i);
      }
    }
    for (IndexedJar jar : jars) {
      BitSet direct = new BitSet();
      for (String name : jar.index().packagesUsed()) {
        direct.or(homes.getOrDefault(name, direct));
      }
      used.add(direct);
    }
  }

  /** The jars that one leads to at any depth, in the order of the class path. */
  List<IndexedJar> dependenciesOf(int jar) {
    BitSet all = new BitSet();
    all.set(jar);
    all.or(extending(jar));
    for (int before = 0; before < all.cardinality(); ) {
      before = all.cardinality();
      for (int i = all.nextSetBit(0); i >= 0; i = all.nextSetBit(i + 1)) {
        all.or(used.get(i));
      }
    }
    all.clear(jar);
    return all.stream().mapToObj(jars::get).toList();
  }

  /** As logback-classic has the appenders whose base classes are in logback-core. */
  private BitSet extending(int jar) {
    JarIndex base = jars.get(jar).index();
    Organisation makers = new Organisation(base.parents().keySet());
    BitSet found = new BitSet();
    for (int i = 0; i < jars.size(); i++) {
      if (i != jar && used.get(i).get(jar)) {
        found.set(
            i,
            jars.get(i).index().parents().entrySet().stream()
                .anyMatch(
                    type ->
                        makers.owns(type.getKey())
                            && type.getValue().stream().anyMatch(base.parents()::containsKey)));
      }
    }
    return found;
  }
}
