package org.namecheck.internal.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.IntStream;

/** The one place where files become text and text becomes files. All are UTF-8. */
public final class TextFile {
    /** The largest file that is read. */
    public static final int MAX_BYTES = 256 << 20;

    private TextFile() {}

    /** Reads a user's file, without its byte-order mark. Throws {@link BadInput} if that cannot be done. */
    public static String read(Path file) {
        return HeapLimit.within(file.toString(), () -> decode(file, bytes(file)));
    }

    private static String decode(Path file, byte[] bytes) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        // Decoding in small pieces finds the first bad byte without a second copy of the file.
        var decoder = UTF_8.newDecoder();
        CharBuffer piece = CharBuffer.allocate(8192);
        while (rest.hasRemaining()) {
            if (decoder.decode(rest, piece.clear(), true).isError()) {
                long line = IntStream.range(0, rest.position())
                                .filter(i -> bytes[i] == '\n')
                                .count()
                        + 1;
                throw new BadInput(file.toString(), (int) line, "not UTF-8; save the file as UTF-8");
            }
        }
        String text = new String(bytes, UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /**
     * Replaces the file in one step, so that a failure leaves the old one whole, and keeps who may read and write it.
     * Throws {@link BadInput} on failure.
     */
    public static void replace(Path file, String text) {
        try {
            // Through a symbolic link, it is the file linked to that is replaced.
            Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path folder = Files.createDirectories(requireNonNull(real.getParent()));
            Path draft = folder.resolve(
                    "." + real.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
            try {
                PosixFileAttributeView old = Files.getFileAttributeView(real, PosixFileAttributeView.class);
                if (old != null && Files.exists(real)) {
                    writeLike(old.readAttributes(), draft, text);
                } else {
                    Files.write(draft, text.getBytes(UTF_8));
                }
                Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw BadInput.of(file, "write", e);
        }
    }

    /** Reads a file that ships in the jar under {@code org/namecheck/}. */
    public static String resource(String path) {
        try (InputStream in = TextFile.class.getResourceAsStream("/org/namecheck/" + path)) {
            return new String(requireNonNull(in, path).readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The draft is private until it is whole. */
    private static void writeLike(PosixFileAttributes old, Path draft, String text) throws IOException {
        Files.deleteIfExists(draft);
        Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.write(draft, text.getBytes(UTF_8));
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException notPermitted) {
            // Only root may give a file away, so another's file becomes the writer's.
        }
        if (!view.readAttributes().permissions().equals(old.permissions())) {
            view.setPermissions(old.permissions());
        }
    }

    private static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size, so the limit is checked again after reading.
            if (Files.size(file) <= MAX_BYTES) {
                byte[] bytes = in.readNBytes(MAX_BYTES + 1);
                if (bytes.length <= MAX_BYTES) {
                    return bytes;
                }
            }
            throw new BadInput(file + ": larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
        } catch (IOException e) {
            throw BadInput.of(file, "read", e);
        }
    }
}
