package org.namecheck.internal.reference.symbols;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Refusal;
import org.namecheck.api.Symbols.Scope;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.KeyType;
import org.namecheck.internal.reference.table.StTable;

/** The symbol table of Ruby 1.7.3's {@code parse.y}. An ID is a serial number followed by three bits of scope. */
public class SymbolTable {
    protected static final int SCOPE_SHIFT = 3;
    private static final int SCOPE_MASK = 7;

    /** Each scope at the index that is its bits. */
    private static final List<Scope> SCOPES = List.of(
            Scope.OPERATOR,
            Scope.LOCAL,
            Scope.INSTANCE,
            Scope.GLOBAL,
            Scope.ATTRSET,
            Scope.CONST,
            Scope.CLASS,
            Scope.JUNK);

    private static final Pattern VARIABLE = Pattern.compile("(?:\\$\\p{ASCII}|@@?)?\\w*");

    /** {@code sym_tbl}: from name to ID. */
    protected final StTable ids;

    /** {@code sym_rev_tbl}: from ID to name. */
    protected final StTable names;

    private long lastSerial = Operators.LAST_TOKEN;

    /** {@code Init_sym}. */
    public SymbolTable() {
        this(new ChainedTable(KeyType.STRING, 200), new ChainedTable(KeyType.NUMBER, 200));
    }

    public SymbolTable(StTable ids, StTable names) {
        this.ids = ids;
        this.names = names;
    }

    /** {@code rb_intern}. */
    public long intern(String name) {
        if (ids.lookup(name) instanceof Long known) {
            return known;
        }
        Long token = token(name);
        if (token != null) {
            return token;
        }
        long id = newId(name);
        register(name, id);
        return id;
    }

    /** {@code rb_id2name}: returns null for a number that is no ID. */
    public @Nullable String id2name(long id) {
        if (isOperator(id)) {
            return operatorName(id);
        }
        if (names.lookup(id) instanceof String name) {
            return name;
        }
        return scope(id) == Scope.ATTRSET ? setterName(id) : null;
    }

    /** {@code is_local_id} and its kin. */
    public Scope scope(long id) {
        return isOperator(id) ? Scope.OPERATOR : SCOPES.get((int) (id & SCOPE_MASK));
    }

    /** {@code rb_id_attrset}: only arithmetic, so the setter's name is not interned. */
    public long attrset(long id) {
        return withScope(id, Scope.ATTRSET);
    }

    /** {@code rb_str_intern}. Names are C strings, so it refuses what one cannot hold. */
    public long strIntern(String string) {
        if (string.isEmpty()) {
            throw new Refusal("empty", "interning empty string");
        }
        if (string.contains("\0")) {
            throw new Refusal("nul", "symbol string may not contain NUL");
        }
        return intern(string);
    }

    /** Returns the ID of an operator, or null for any other name. */
    protected @Nullable Long token(String name) {
        return Operators.token(Operators.unalias(name));
    }

    protected @Nullable String operatorName(long token) {
        return Operators.name(token);
    }

    /** The opposite of {@code is_notop_id}. */
    protected boolean isOperator(long id) {
        return id <= Operators.LAST_TOKEN;
    }

    /** A setter interns its base and shares its serial. Every other name takes a new one. */
    protected long newId(String name) {
        if (name.endsWith("=") && !name.startsWith("$") && !name.startsWith("@")) {
            long base = intern(name.substring(0, name.length() - 1));
            if (hasSetter(base)) {
                return withScope(base, Scope.ATTRSET);
            }
        }
        Scope scope = scopeOfSpelling(name);
        return withScope(nextSerial() << SCOPE_SHIFT, scope);
    }

    protected boolean hasSetter(long id) {
        return !isOperator(id) && scope(id) != Scope.ATTRSET;
    }

    /** {@code ++last_id}: one counter serves every scope. */
    protected long nextSerial() {
        return ++lastSerial;
    }

    /** The first characters choose the scope, unless one that no identifier holds comes after them. */
    protected Scope scopeOfSpelling(String name) {
        return VARIABLE.matcher(name).matches() ? scopeOfPrefix(name) : Scope.JUNK;
    }

    protected Scope scopeOfPrefix(String name) {
        if (name.startsWith("$")) {
            return Scope.GLOBAL;
        }
        if (name.startsWith("@")) {
            return name.startsWith("@@") ? Scope.CLASS : Scope.INSTANCE;
        }
        return name.codePoints().limit(1).anyMatch(Character::isUpperCase) ? Scope.CONST : Scope.LOCAL;
    }

    /** {@code id_regist}. */
    protected void register(String name, long id) {
        ids.addDirect(name, id);
        names.addDirect(id, name);
    }

    /** Names a setter that was never interned after the local or constant that has its serial. */
    protected @Nullable String setterName(long id) {
        String base = id2name(withScope(id, Scope.LOCAL));
        if (base == null) {
            base = id2name(withScope(id, Scope.CONST));
        }
        return base == null ? null : base + "=";
    }

    protected long withScope(long id, Scope scope) {
        return (id & ~SCOPE_MASK) | SCOPES.indexOf(scope);
    }
}
