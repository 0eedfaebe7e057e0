package org.namecheck.internal.spec.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.namecheck.internal.spec.Binding.nothing;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.ExtendedSymbols;
import org.namecheck.api.Refusal;
import org.namecheck.api.Symbols;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Handles;

/** Carries symbol calls to a {@link Symbols}. It overwrites every buffer that is the caller's to overwrite. */
final class SymbolBinding implements Binding {
    private static final Set<String> LASTING = Set.of("name");

    private final Thread maker = Thread.currentThread();
    private final Symbols symbols;
    private final Handles<Long> ids = new Handles<>();
    private final Handles<Supplier<byte[]>> strings = new Handles<>();

    /** How many handles hold each symbol without its ID. */
    private final Map<Long, Integer> holders = new HashMap<>();

    private final boolean showsIds;

    /** A name of the same length is lent in the same buffer, as a lexer's would be. Other threads do not share it. */
    private byte[] lent = new byte[0];

    SymbolBinding(Symbols symbols) {
        this.symbols = symbols;
        this.showsIds = symbols.offerFlags().getOrDefault(SymbolOperation.NUMERIC_IDS.wireName(), true);
    }

    @Override
    public @Nullable Object perform(Call call) {
        return switch ((SymbolOperation) call.operation()) {
            case INTERN -> made(call, lend(call.text(1), symbols::intern));
            case STR_INTERN -> made(call, lend(call.text(1), symbols::strIntern));
            case ATTRSET -> made(call, symbols.attrset(ids.get(call, 1)));
            case ID2NAME -> symbols.id2name(ids.get(call, 0));
            case NAME_OF -> symbols.nameOf(call.integer(0));
            case SAME -> ids.get(call, 0).equals(ids.get(call, 1));
            case SCOPE -> symbols.scope(ids.get(call, 0)).toString();
            case SYM_TO_S -> take(symbols.symToS(ids.get(call, 0)));
            case READ_STRING -> new String(strings.get(call, 0).get(), UTF_8);
            case TO_SYM -> hold(call, lend(call.text(1), extended()::toSym));
            case BYTES_TO_SYM ->
                hold(
                        call,
                        lend(
                                HexFormat.of().parseHex(call.text(1)),
                                bytes -> extended().bytesToSym(bytes, call.text(2))));
            case SYM_TO_BYTES -> HexFormat.of().formatHex(extended().symToBytes(ids.get(call, 0)));
            case SYM_ENCODING -> extended().symEncoding(ids.get(call, 0));
            case DROP_SYMBOL -> drop(call);
            case PARALLEL, RACE -> throw new Refusal("unsupported");
            case KEEP_STRING -> nothing(() -> strings.put(call, 0, extended().keepString(ids.get(call, 1))));
            case COLLECT_SYMBOLS -> nothing(() -> extended().collectSymbols());
        };
    }

    @Override
    public Set<String> lastingSorts() {
        return LASTING;
    }

    private ExtendedSymbols extended() {
        return symbols instanceof ExtendedSymbols more ? more : new ExtendedSymbols() {};
    }

    private @Nullable Long made(Call call, Long id) {
        ids.put(call, 0, id);
        return showsIds ? id : null;
    }

    private @Nullable Void hold(Call call, Long id) {
        ids.put(call, 0, id);
        holders.merge(id, 1, Integer::sum);
        return null;
    }

    private @Nullable Void drop(Call call) {
        Long id = ids.get(call, 0);
        ids.remove(call, 0);
        if (holders.merge(id, -1, Integer::sum) == 0) {
            extended().dropSymbol(id);
        }
        return null;
    }

    private long lend(String name, ToLongFunction<byte[]> intern) {
        return lend(name.getBytes(UTF_8), intern);
    }

    private long lend(byte[] name, ToLongFunction<byte[]> intern) {
        byte[] buffer = name;
        if (maker.equals(Thread.currentThread())) {
            lent = lent.length == name.length ? lent : name;
            System.arraycopy(name, 0, lent, 0, name.length);
            buffer = lent;
        }
        long id = intern.applyAsLong(buffer);
        overwrite(buffer);
        return id;
    }

    private static String take(byte[] buffer) {
        String text = new String(buffer, UTF_8);
        overwrite(buffer);
        return text;
    }

    private static void overwrite(byte[] buffer) {
        Arrays.fill(buffer, (byte) '#');
    }
}
