package org.namecheck.internal.spec.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Symbols;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Handles;

/** Carries symbol calls to a {@link Symbols}. It overwrites every buffer that is the caller's to overwrite. */
final class SymbolBinding implements Binding {
    private final Symbols symbols;
    private final Handles<Long> ids = new Handles<>();

    SymbolBinding(Symbols symbols) {
        this.symbols = symbols;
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
        };
    }

    private Long made(Call call, Long id) {
        ids.put(call, 0, id);
        return id;
    }

    private static long lend(String name, ToLongFunction<byte[]> intern) {
        byte[] buffer = name.getBytes(UTF_8);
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
