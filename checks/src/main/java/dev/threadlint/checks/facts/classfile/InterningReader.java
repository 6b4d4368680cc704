package dev.threadlint.checks.facts.classfile;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Gives every class file the same string for the same name. The analyses compare names all the
 * time, and long ones with a common prefix are slow to compare unless they are one object.
 */
final class InterningReader extends ClassReader {
  private @Nullable String @Nullable [] strings;

  InterningReader(byte[] bytes) {
    super(bytes);
  }

  @Override
  public @Nullable String readUTF8(int offset, char[] buffer) {
    if (strings == null) {
      strings = new String[getItemCount()];
    }
    int index = offset == 0 ? 0 : readUnsignedShort(offset);
    if (index != 0 && strings[index] == null) {
      strings[index] = super.readUTF8(offset, buffer).intern();
    }
    return strings[index];
  }
}
