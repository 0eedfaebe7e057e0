package org.namecheck.internal.reference.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.ExtendedSymbols;
import org.namecheck.api.Profile;

/** The {@code symbols} component over either table. Decoding a buffer is the copy that the table keeps. */
public class ReferenceSymbols implements ExtendedSymbols {
    protected final SymbolTable table;
    private final Profile profile;
    private boolean shared;

    public ReferenceSymbols(Profile profile, SymbolTable table) {
        this.profile = profile;
        this.table = table;
    }

    public static ReferenceSymbols classic() {
        return new ReferenceSymbols(Profile.CLASSIC, new SymbolTable()).shared();
    }

    public static ReferenceSymbols modern() {
        return new ModernSymbols(new ModernSymbolTable()).shared();
    }

    /** Makes it say that threads may share it. */
    public ReferenceSymbols shared() {
        shared = true;
        return this;
    }

    @Override
    public boolean threadSafe() {
        return shared;
    }

    /** Runs the action under the one lock that guards the table ({@code GLOBAL_SYMBOLS_ENTER}). */
    protected <R extends @Nullable Object> R locked(Supplier<R> action) {
        synchronized (table) {
            return action.get();
        }
    }

    @Override
    public Set<Profile> profiles() {
        return Set.of(profile);
    }

    @Override
    public long intern(byte[] name) {
        return locked(() -> table.intern(new String(name, UTF_8)));
    }

    @Override
    public @Nullable String id2name(long id) {
        return this.<@Nullable String>locked(() -> table.id2name(id));
    }

    @Override
    public @Nullable String nameOf(long number) {
        return table.id2name(number);
    }

    @Override
    public Scope scope(long id) {
        return table.scope(id);
    }

    @Override
    public long attrset(long id) {
        return table.attrset(id);
    }

    @Override
    public long strIntern(byte[] string) {
        return locked(() -> table.strIntern(new String(string, UTF_8)));
    }

    @Override
    public byte[] symToS(long id) {
        return Objects.toString(table.id2name(id), "").getBytes(UTF_8);
    }

    @Override
    public Supplier<byte[]> keepString(long id) {
        byte[] string = symToS(id);
        return () -> string;
    }
}
