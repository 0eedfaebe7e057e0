package org.namecheck.internal.reference.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.namecheck.api.Profile;
import org.namecheck.api.Refusal;

/** The operations that Ruby 1.7.3 lacks: names in other encodings, and symbols that are collected. */
public class ModernSymbols extends ReferenceSymbols {
    /** No text holds this half of a character. The table has a name that is no UTF-8 as its bytes, this, and its encoding. */
    private static final String IN = "\ud800";

    private final ModernSymbolTable modern;
    private final Set<Long> held = new HashSet<>();

    public ModernSymbols(ModernSymbolTable table) {
        super(Profile.MODERN, table);
        this.modern = table;
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        return Map.of("collects_names", true);
    }

    @Override
    public long toSym(byte[] string) {
        return hold(new String(string, UTF_8));
    }

    @Override
    public long bytesToSym(byte[] bytes, String encoding) {
        if (!encoding.equals("UTF-8") && !isAsciiOnly(bytes, encoding)) {
            return hold(HexFormat.of().formatHex(bytes) + IN + encoding);
        } else if (!Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8))) {
            throw new Refusal("invalid", "invalid symbol in encoding UTF-8");
        }
        return toSym(bytes);
    }

    @Override
    public byte[] symToBytes(long id) {
        String name = Objects.toString(table.id2name(id), "");
        return name.contains(IN) ? HexFormat.of().parseHex(name, 0, name.indexOf(IN)) : symToS(id);
    }

    @Override
    public String symEncoding(long id) {
        String name = Objects.toString(table.id2name(id), "");
        if (name.contains(IN)) {
            return name.substring(name.indexOf(IN) + 1);
        }
        return name.chars().allMatch(c -> c < 128) ? "US-ASCII" : "UTF-8";
    }

    @Override
    public void dropSymbol(long id) {
        held.remove(id);
    }

    @Override
    public void collectSymbols() {
        modern.sweep(held);
    }

    /** {@code sym_check_asciionly}. */
    protected boolean isAsciiOnly(byte[] bytes, String encoding) {
        return !encoding.equals("UTF-16LE") && IntStream.range(0, bytes.length).allMatch(i -> bytes[i] >= 0);
    }

    private long hold(String name) {
        long id = modern.internDynamic(name);
        held.add(id);
        return id;
    }
}
