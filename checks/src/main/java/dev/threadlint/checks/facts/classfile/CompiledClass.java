package dev.threadlint.checks.facts.classfile;

import dev.threadlint.checks.facts.Annotation;
import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.facts.FieldInfo;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Outline;
import dev.threadlint.checks.facts.Reads;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A class read from a class file: first its header, then its members, then their code. */
public final class CompiledClass extends ClassInfo {
  enum Home {
    MODULE,
    DEPENDENCY,
    JDK
  }

  private final byte[] bytes;
  private final ClassReader reader;
  private final Home home;
  private final Reads reads;
  private Reads.@Nullable Reader code;
  private @Nullable MemberReader members;
  private @Nullable Map<String, Outline> outlines;

  private CompiledClass(String name, byte[] bytes, ClassReader reader, Home home, Reads reads) {
    super(name, reader.getAccess(), reader.getSuperName(), List.of(reader.getInterfaces()));
    this.bytes = bytes;
    this.reader = reader;
    this.home = home;
    this.reads = reads;
  }

  /** Reads the header. ASM validates nothing, so damage shows as any unchecked exception. */
  static CompiledClass read(String name, byte[] bytes, Home home, Reads reads) {
    try {
      return new CompiledClass(name, bytes, new ClassReader(bytes), home, reads);
    } catch (RuntimeException e) {
      throw new UnreadableClassException(name + ".class", e);
    }
  }

  /** Whether it is the JDK's, whose code is known from models alone. */
  public boolean isJdk() {
    return home == Home.JDK;
  }

  /** Whether the class file holds this ASCII text, as it does every name that it uses. */
  public boolean mentions(String text) {
    return new String(bytes, 0, reader.header, StandardCharsets.ISO_8859_1).contains(text);
  }

  /** A checksum of the whole class file. */
  public long checksum() {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes);
    return checksum.getValue() << 32 | bytes.length;
  }

  /** A checksum of signatures, annotations and constants, which no edit to code changes. */
  public long apiHash() {
    return members().apiHash();
  }

  @Override
  public @Nullable String sourceFile() {
    return members().sourceFile;
  }

  @Override
  public List<Annotation> annotations() {
    return members().annotations;
  }

  @Override
  public List<FieldInfo> fields() {
    return members().fields;
  }

  @Override
  public List<MethodInfo> methods() {
    return members().methods;
  }

  @Override
  public List<MethodInfo> methods(String methodName) {
    return members().methodsByName.getOrDefault(methodName, List.of());
  }

  @Override
  public String bridged(String methodName, String descriptor) {
    if (!members().bridges.isEmpty() && members().bridges.contains(methodName + descriptor)) {
      for (AbstractInsnNode insn :
          code(methodName, descriptor, /* withLines= */ false).instructions) {
        if (insn instanceof MethodInsnNode call && call.name.equals(methodName)) {
          return call.desc;
        }
      }
    }
    return descriptor;
  }

  void noteCodeRead() {
    if (code == null) {
      code = reads.subject(Reads.CODE, name());
    }
    reads.use(code);
  }

  Outline outlineOf(String nameAndDescriptor) {
    members();
    if (outlines == null) {
      OutlineReader outline = new OutlineReader(name(), null);
      accept(outline, ClassReader.SKIP_DEBUG);
      outlines = outline.outlines();
    }
    return Objects.requireNonNull(outlines.get(nameAndDescriptor));
  }

  boolean hasLambda(String nameAndDescriptor) {
    return members().lambdas.contains(nameAndDescriptor);
  }

  /** Reads the instructions of one method. */
  MethodNode code(String methodName, String methodDescriptor, boolean withLines) {
    List<MethodNode> found = new ArrayList<>(1);
    accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            if (!name.equals(methodName) || !descriptor.equals(methodDescriptor)) {
              return null;
            }
            found.add(new MethodNode(access, name, descriptor, null, null));
            return found.get(0);
          }
        },
        withLines ? 0 : ClassReader.SKIP_DEBUG);
    return found.get(0);
  }

  private MemberReader members() {
    if (members == null) {
      MemberReader read = new MemberReader(this);
      if (home == Home.MODULE) {
        // Every outline of the module is needed, so they share the one pass.
        OutlineReader outline = new OutlineReader(name(), read);
        accept(outline, 0);
        outlines = outline.outlines();
      } else {
        accept(read, ClassReader.SKIP_CODE);
      }
      members = read;
    }
    return members;
  }

  private void accept(ClassVisitor visitor, int flags) {
    try {
      reader.accept(visitor, flags | ClassReader.SKIP_FRAMES);
    } catch (RuntimeException e) {
      throw new UnreadableClassException(name() + ".class", e);
    }
  }
}
