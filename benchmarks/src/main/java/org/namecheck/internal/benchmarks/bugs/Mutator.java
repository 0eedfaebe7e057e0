package org.namecheck.internal.benchmarks.bugs;

import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The code of one map: its class, its superclasses in the library, and what is nested in them. It can be loaded with one change. */
final class Mutator {
    /** Each instruction that is changed into another, in pairs: a condition is negated, and arithmetic turned round. */
    private static final int[] SWAPS = {
        IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE, IF_ICMPEQ, IF_ICMPNE, IF_ICMPLT, IF_ICMPGE, IF_ICMPGT, IF_ICMPLE,
        IF_ACMPEQ, IF_ACMPNE, IFNULL, IFNONNULL, IADD, ISUB, IAND, IOR, ISHL, IUSHR, ICONST_0, ICONST_1
    };

    /** One instruction of a method, by its index, and the number that {@link Lines} knows its line by. */
    record Mutant(String owner, int method, int instruction, int line, String description) {}

    private final URL[] jars;
    private final String subject;
    private final Map<String, byte[]> classes = new TreeMap<>();
    private final Map<String, Integer> lines = new HashMap<>();
    private final List<Mutant> mutants = new ArrayList<>();

    Mutator(URL[] jars, String subject) throws IOException {
        this.jars = jars;
        this.subject = subject;
        try (URLClassLoader library = new URLClassLoader(jars, null)) {
            gather(library, subject.replace('.', '/'), true);
        }
        classes.forEach((name, bytes) -> survey(parse(bytes)));
    }

    List<Mutant> mutants() {
        return mutants;
    }

    int lines() {
        return lines.size();
    }

    /** Loads the map's class anew, as it is or with that change. */
    Class<?> load(@Nullable Mutant mutant) throws ClassNotFoundException {
        Lines.reset(lines());
        return new URLClassLoader(jars, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] original = classes.get(name.replace('.', '/'));
                if (original == null) {
                    return name.equals(Lines.class.getName()) ? Lines.class : super.findClass(name);
                }
                byte[] changed = bytes(counting(mutated(parse(original), mutant)));
                return defineClass(name, changed, 0, changed.length);
            }
        }.loadClass(subject);
    }

    /** Makes the change in a copy of the map's jar, and takes away the signature that it would break. */
    void write(Mutant mutant, Path jar) throws IOException {
        byte[] changed = bytes(mutated(parse(Objects.requireNonNull(classes.get(mutant.owner))), mutant));
        try (FileSystem files = FileSystems.newFileSystem(jar);
                DirectoryStream<Path> signatures = Files.newDirectoryStream(files.getPath("META-INF"), "*.SF")) {
            Files.write(files.getPath(mutant.owner + ".class"), changed);
            for (Path signature : signatures) {
                Files.delete(signature);
            }
        }
    }

    private void gather(ClassLoader library, String name, boolean withSuperclass) throws IOException {
        if (name.startsWith("java/") || classes.containsKey(name)) {
            return;
        }
        try (InputStream in = Objects.requireNonNull(library.getResourceAsStream(name + ".class"), name)) {
            byte[] bytes = in.readAllBytes();
            classes.put(name, bytes);
            ClassNode type = parse(bytes);
            for (InnerClassNode inner : type.innerClasses) {
                if (inner.name.startsWith(name + "$")) {
                    gather(library, inner.name, false);
                }
            }
            if (withSuperclass) {
                gather(library, type.superName, true);
            }
        }
    }

    private void survey(ClassNode type) {
        for (MethodNode method : type.methods) {
            int line = -1;
            int number = 0;
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode start) {
                    number = start.line;
                    line = lines.computeIfAbsent(type.sourceFile + number, any -> lines.size());
                } else if (line >= 0 && changed(instruction) != null) {
                    String where = "%s.%s, line %d, opcode %d"
                            .formatted(type.name.replaceFirst(".*/", ""), method.name, number, instruction.getOpcode());
                    mutants.add(new Mutant(
                            type.name,
                            type.methods.indexOf(method),
                            method.instructions.indexOf(instruction),
                            line,
                            where));
                }
            }
        }
    }

    /** Besides the swaps, a store to a field or a call of a method that returns nothing is left out. */
    private static @Nullable InsnList changed(AbstractInsnNode instruction) {
        InsnList instead = new InsnList();
        for (int i = 0; i < SWAPS.length; i++) {
            if (SWAPS[i] == instruction.getOpcode()) {
                int other = SWAPS[i ^ 1];
                instead.add(
                        instruction instanceof JumpInsnNode jump
                                ? new JumpInsnNode(other, jump.label)
                                : new InsnNode(other));
                return instead;
            }
        }
        List<Type> operands =
                new ArrayList<>(instruction.getOpcode() == INVOKESTATIC ? List.of() : List.of(Type.INT_TYPE));
        if (instruction instanceof FieldInsnNode field && field.getOpcode() == PUTFIELD) {
            operands.add(Type.getType(field.desc));
        } else if (instruction instanceof MethodInsnNode call
                && call.desc.endsWith(")V")
                && !call.name.equals("<init>")) {
            operands.addAll(List.of(Type.getArgumentTypes(call.desc)));
        } else {
            return null;
        }
        instead.add(new InsnNode(NOP));
        operands.forEach(operand -> instead.insert(new InsnNode(operand.getSize() == 2 ? POP2 : POP)));
        return instead;
    }

    private static ClassNode mutated(ClassNode type, @Nullable Mutant mutant) {
        if (mutant != null && mutant.owner.equals(type.name)) {
            InsnList code = type.methods.get(mutant.method).instructions;
            AbstractInsnNode old = code.get(mutant.instruction);
            code.insert(old, changed(old));
            code.remove(old);
        }
        return type;
    }

    private ClassNode counting(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof LineNumberNode start) {
                    count(method.instructions, start, Objects.requireNonNull(lines.get(type.sourceFile + start.line)));
                }
            }
            if (method.name.equals("<init>") && type.name.equals(subject.replace('.', '/'))) {
                method.instructions.insert(report("newMap", "()V"));
            }
        }
        return type;
    }

    private static byte[] bytes(ClassNode type) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** The call comes after the line's frame, and after a {@code new}, which other frames name by its place. */
    private static void count(InsnList code, AbstractInsnNode start, int line) {
        AbstractInsnNode first = start;
        while (first.getOpcode() < 0 || first.getOpcode() == NEW) {
            first = first.getNext();
        }
        code.insertBefore(first, new LdcInsnNode(line));
        code.insertBefore(first, report("reach", "(I)V"));
    }

    private static MethodInsnNode report(String method, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(Lines.class), method, descriptor);
    }

    private static ClassNode parse(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        return type;
    }
}
