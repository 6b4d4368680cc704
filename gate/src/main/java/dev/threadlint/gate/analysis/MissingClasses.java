package dev.threadlint.gate.analysis;

import dev.threadlint.checks.driver.CompiledModule;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.gate.cache.ModuleFiles.ClassFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;

/** Finds what a class path lacks. */
final class MissingClasses {
  private static final int METHOD_TAG = 10;
  private static final int INTERFACE_METHOD_TAG = 11;

  private MissingClasses() {}

  /** The packages of the absent types that the classes extend or call. */
  static List<String> packages(CompiledModule module, ClassIndex index) {
    Set<String> used = new HashSet<>();
    for (ClassFile file : index.files().values()) {
      ClassReader reader = new ClassReader(file.bytes());
      char[] buffer = new char[reader.getMaxStringLength()];
      used.addAll(List.of(reader.getInterfaces()));
      for (int item = 1; item < reader.getItemCount(); item++) {
        // The item after a long or a double has no offset.
        int offset = reader.getItem(item);
        int tag = offset == 0 ? 0 : reader.readByte(offset - 1);
        if (tag == METHOD_TAG || tag == INTERFACE_METHOD_TAG) {
          used.add(reader.readClass(offset, buffer));
        }
      }
    }
    Set<String> packages = new TreeSet<>();
    for (String type : used) {
      if (!type.startsWith("[") && !module.finds(type)) {
        String folder = Names.packageOf(type);
        packages.add(
            folder.isEmpty()
                ? "the unnamed package"
                : folder.substring(0, folder.length() - 1).replace('/', '.'));
      }
    }
    return new ArrayList<>(packages);
  }
}
