package org.namecheck.internal.reports;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import org.namecheck.internal.spec.Json;

/** Turns any text into a name for a file or an anchor. Different texts get different names, even ignoring case. */
final class SafeName {
    /** The shape of every name that {@link #of} returns. */
    static final String SHAPE = "[a-z0-9][a-z0-9._+@-]*";

    private static final Pattern PLAIN = Pattern.compile("[a-z0-9]([a-z0-9._:-]{0,98}[a-z0-9])?");

    /** Reports get unpacked on Windows, where these name devices. */
    private static final Pattern DEVICE = Pattern.compile("(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private SafeName() {}

    static String of(String text) {
        if (PLAIN.matcher(text).matches() && !DEVICE.matcher(text).matches()) {
            return text.replace(':', '+');
        }
        String words = text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ");
        String stem = words.substring(0, Math.min(40, words.length())).strip().replace(' ', '-');
        return (stem.isEmpty() ? "x" : stem) + "@" + uuid(text).replace("-", "").substring(0, 12);
    }

    /** Returns a UUID that depends only on those texts. */
    static String uuid(String... texts) {
        // A character set would encode every lone surrogate alike.
        String all = Json.text(List.of(texts));
        ByteBuffer bytes = ByteBuffer.allocate(all.length() * Character.BYTES);
        bytes.asCharBuffer().put(all);
        return UUID.nameUUIDFromBytes(bytes.array()).toString();
    }
}
