package org.namecheck.internal.faults.optimised;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Symbols;

/**
 * Symbols whose IDs hold a short name whole, at six bits a character. Any other name has a serial in
 * {@link ChainedNames}. A setter is its base's ID with one more bit.
 */
final class PackedSymbols implements Symbols {
    private static final int PACKED = 1;
    private static final int SETTER = 2;
    private static final int FLAG_BITS = 2;
    private static final String ALPHABET = "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final int CHUNK = 128;
    private static final List<String> KEYWORDS = List.of(
            "alias", "and", "begin", "break", "case", "class", "def", "else", "end", "ensure", "false", "for", "module",
            "next", "nil", "not", "rescue", "return", "self", "super", "then", "true", "unless", "until", "when",
            "while", "yield");
    private static final Pattern NUMERAL = Pattern.compile("[0-9]{1,9}");

    private static final int NONE = -1;
    private static final Pattern IDENTIFIER = Pattern.compile("(?:\\$|@@?)?[A-Za-z_]\\w*|[A-Za-z_]\\w*=");

    private final @Nullable SymbolFault fault;
    private final int longestPacked;
    private final ChainedNames names;

    private long cachedId = NONE;
    private byte[] cachedString = {};
    private byte @Nullable [] lastName;
    private long lastId;
    private long lastTag = NONE;
    private String lastText = "";

    private final Map<Byte, String> characters = new HashMap<>();
    private final Map<Long, String> decoded = new HashMap<>();
    private final Map<Long, Long> setters = new HashMap<>();

    private PackedSymbols(@Nullable SymbolFault fault) {
        this.fault = fault;
        names = new ChainedNames(fault);
        // These two are stated for a table that holds every name, whatever its length.
        longestPacked = fault == SymbolFault.SERIALS_HAVE_16_BITS || fault == SymbolFault.DOUBLING_LOSES_OLDEST ? 0 : 5;
    }

    /** Begins a process. One table serves all its cases, unless the fault is one that a single case must show. */
    static Supplier<Symbols> start(@Nullable SymbolFault fault) {
        if (fault == null || fault == SymbolFault.DOUBLING_LOSES_OLDEST) {
            PackedSymbols lasting = new PackedSymbols(fault);
            return () -> lasting;
        }
        return () -> new PackedSymbols(fault);
    }

    @Override
    public long intern(byte[] name) {
        if (fault != SymbolFault.LAST_NAME_KEEPS_CALLERS_BUFFER) {
            return intern(name, false);
        }
        if (!Arrays.equals(name, lastName)) {
            lastId = intern(name, false);
            lastName = name;
        }
        return lastId;
    }

    private long intern(byte[] name, boolean unsigned) {
        int last = name.length - 1;
        if (last > 0 && name[last] == '=' && (name[last - 1] != '=' || fault == SymbolFault.SETTER_BIT_SET_TWICE)) {
            return intern(Arrays.copyOf(name, last), unsigned) | SETTER;
        }
        byte[] kept = viaShortForm(name);
        long packed = pack(kept);
        if (packed != NONE) {
            return (packed << FLAG_BITS) | PACKED;
        }
        long serial =
                fault == SymbolFault.RECENT_NAMES_TRUST_HASH ? names.recentSerial(kept) : names.serial(kept, unsigned);
        return (fault == SymbolFault.SERIALS_HAVE_16_BITS ? serial & 0xFFFF : serial) << FLAG_BITS;
    }

    @Override
    public long strIntern(byte[] string) {
        return intern(string, fault == SymbolFault.STRINGS_HASH_UNSIGNED);
    }

    @Override
    public long attrset(long id) {
        if (fault == SymbolFault.SETTER_OVERRUNS_PAGE
                && (id & PACKED) == 0
                && names.isNewestAndEndsPage(id >> FLAG_BITS)) {
            throw new IndexOutOfBoundsException("the page is full");
        }
        return fault == SymbolFault.SETTER_CACHE_IGNORES_FORM
                ? setters.computeIfAbsent(id >> FLAG_BITS, absent -> id | SETTER)
                : id | SETTER;
    }

    @Override
    public String id2name(long id) {
        if (fault == SymbolFault.LAST_NAME_TAG_HAS_16_BITS && (id & PACKED) == 0) {
            long tag = id % (1 << (Short.SIZE + FLAG_BITS));
            lastText = tag == lastTag ? lastText : decode(id);
            lastTag = tag;
            return lastText;
        }
        return fault == SymbolFault.NAME_CACHE_KEY_HAS_16_BITS
                ? decoded.computeIfAbsent(id & 0xFFFF, absent -> decode(id))
                : decode(id);
    }

    private String decode(long id) {
        byte[] name = spell(id);
        if (fault == SymbolFault.DECODED_IN_CHUNKS) {
            StringBuilder text = new StringBuilder();
            for (int start = 0; start < name.length; start += CHUNK) {
                text.append(new String(name, start, Math.min(CHUNK, name.length - start), UTF_8));
            }
            return text.toString();
        }
        int scanned = fault == SymbolFault.ASCII_SCAN_SKIPS_TAIL && name.length > 8 ? name.length & -8 : name.length;
        return new String(name, IntStream.range(0, scanned).allMatch(i -> name[i] >= 0) ? US_ASCII : UTF_8);
    }

    @Override
    public byte[] symToS(long id) {
        long ignored = fault == SymbolFault.STRING_CACHE_IGNORES_SETTER_BIT ? SETTER : 0;
        if ((id | ignored) != (cachedId | ignored)) {
            cachedId = id;
            cachedString = fault == SymbolFault.COMPACT_NAME_NOT_INFLATED ? compact(spell(id)) : spell(id);
        } else if (fault == SymbolFault.CACHED_STRING_LENT) {
            return cachedString;
        }
        return cachedString.clone();
    }

    @Override
    public Scope scope(long id) {
        String name = id2name(id);
        if (!IDENTIFIER.matcher(name).matches()) {
            return Scope.JUNK;
        }
        if ((id & SETTER) != 0) {
            return Scope.ATTRSET;
        }
        return switch (name.charAt(0)) {
            case '$' -> Scope.GLOBAL;
            case '@' -> name.startsWith("@@") ? Scope.CLASS : Scope.INSTANCE;
            default -> Character.isUpperCase(name.charAt(0)) ? Scope.CONST : Scope.LOCAL;
        };
    }

    private byte[] spell(long id) {
        byte[] base = (id & PACKED) != 0 ? unpack(id >> FLAG_BITS) : names.listed((int) (id >> FLAG_BITS));
        int kept = fault == SymbolFault.SETTER_BUFFER_IS_FIXED ? Math.min(base.length, 127) : base.length;
        return (id & SETTER) == 0
                ? base
                : ByteBuffer.allocate(kept + 1)
                        .put(base, 0, kept)
                        .put((byte) '=')
                        .array();
    }

    /** Returns the name in Latin-1, if it fits. */
    private static byte[] compact(byte[] name) {
        String text = new String(name, UTF_8);
        return text.chars().allMatch(character -> character <= 0xFF) ? text.getBytes(ISO_8859_1) : name;
    }

    /** Returns what is left of a numeral, a single character or a keyword once it has been kept as a number. */
    private byte[] viaShortForm(byte[] name) {
        if (fault == SymbolFault.NUMERAL_LOSES_ZEROS) {
            String text = new String(name, UTF_8);
            if (NUMERAL.matcher(text).matches()) {
                return Integer.toString(Integer.parseInt(text)).getBytes(UTF_8);
            }
        } else if (fault == SymbolFault.CHARACTER_TABLE_HAS_8_BITS) {
            String text = new String(name, UTF_8);
            if (text.length() == 1) {
                return characters
                        .computeIfAbsent((byte) text.charAt(0), absent -> text)
                        .getBytes(UTF_8);
            }
        } else if (fault == SymbolFault.KEYWORD_HASH_UNCHECKED) {
            for (String keyword : KEYWORDS) {
                int last = keyword.length() - 1;
                if (name.length == keyword.length()
                        && name[0] == keyword.charAt(0)
                        && name[last] == keyword.charAt(last)) {
                    return keyword.getBytes(US_ASCII);
                }
            }
        }
        return name;
    }

    /** Returns NONE for a name that does not fit. */
    private long pack(byte[] name) {
        if (name.length == 0 || name.length > (fault == SymbolFault.PACKS_ONE_TOO_MANY ? 6 : longestPacked)) {
            return NONE;
        }
        long packed = 0;
        int end = name.length;
        while (fault == SymbolFault.TRAILING_NUL_IS_PADDING && end > 1 && name[end - 1] == 0) {
            end--;
        }
        for (byte character : Arrays.copyOf(name, end)) {
            int letter = ALPHABET.indexOf(character & (fault == SymbolFault.PACKING_DROPS_HIGH_BIT ? 0x7F : 0xFF));
            if (letter < 0) {
                return NONE;
            }
            packed = (packed << 6) | (letter + firstCode());
        }
        return packed & 0xFFFF_FFFFL;
    }

    private byte[] unpack(long packed) {
        StringBuilder name = new StringBuilder();
        for (long rest = packed; rest != 0; rest >>= 6) {
            name.append(ALPHABET.charAt((int) (rest & 63) - firstCode()));
        }
        return name.reverse().toString().getBytes(US_ASCII);
    }

    /** No character may have the code 0, which is what lies before a name's start. */
    private int firstCode() {
        return fault == SymbolFault.UNDERSCORE_PACKS_TO_NOTHING ? 0 : 1;
    }
}
