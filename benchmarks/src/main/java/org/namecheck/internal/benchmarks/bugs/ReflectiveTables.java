package org.namecheck.internal.benchmarks.bugs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.adapters.map.TypedKey;
import org.namecheck.internal.spec.JavaVariant;
import org.namecheck.internal.spec.table.PartialTables;
import org.namecheck.internal.spec.table.TableOperation;

/** Any library's table, called as its {@link LibraryCalls} say. It keeps no state, so it serves every case. */
final class ReflectiveTables implements PartialTables<ReflectiveTables.Table>, JavaVariant.Source {
    private static final Expression HAS_NEXT = new Expression("hasNext()");
    private static final Expression NEXT = new Expression("next()");

    /** The library's object, and the type of its keys if they have to carry it. */
    record Table(Object object, @Nullable HashType type) {}

    private final Class<?> subject;
    private final LibraryCalls calls;
    private final Map<String, Expression> expressions = new HashMap<>();

    ReflectiveTables(Class<?> subject, LibraryCalls calls) {
        this.subject = subject;
        this.calls = calls;
    }

    @Override
    public boolean offers(TableOperation operation) {
        return calls.operations().containsKey(operation.wireName());
    }

    @Override
    public List<JavaVariant> variants() {
        return calls.operations().keySet().stream()
                .filter(name -> name.contains(":"))
                .map(name ->
                        new JavaVariant(name.split(":", -1)[0], name.split(":", -1)[1], given -> vary(name, given)))
                .toList();
    }

    private @Nullable Object vary(String name, Object[] given) {
        Table table = (Table) given[0];
        return switch (name.split(":", -1)[0]) {
            case "tidy" -> parsed(text(name)).on(table.object, "", given[1]);
            case "delete" -> delete(name, table, given[1]);
            case "foreach" -> {
                walk(name, table, (Visitor) given[1]);
                yield null;
            }
            default -> throw new IllegalArgumentException("no variant can be written for " + name);
        };
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        return calls.flags();
    }

    @Override
    public boolean storedKeys() {
        return false;
    }

    @Override
    public Table initNumtable(OptionalInt size) {
        return new Table(make("init_numtable", size, ""), null);
    }

    @Override
    public Table initStrtable(OptionalInt size) {
        return new Table(make("init_strtable", size, ""), null);
    }

    @Override
    public Table initTable(OptionalInt size, HashType type) {
        return new Table(make("init_table", size, type), text("init_table").contains("k") ? null : type);
    }

    @Override
    public Table copy(Table table) {
        return new Table(requireNonNull(call("copy", table)), table.type);
    }

    @Override
    public boolean insert(Table table, Object key, Object value) {
        return found(call("insert", table, key, value)) != null;
    }

    @Override
    public long addTo(Table table, Object key, long amount) {
        return (Long) plain(call("add_to", table, key, amount));
    }

    @Override
    public @Nullable Object lookup(Table table, Object key) {
        return found(call("lookup", table, key, ""));
    }

    @Override
    public boolean isMember(Table table, Object key) {
        return (Boolean) plain(call("is_member", table, key, ""));
    }

    @Override
    public boolean hasValue(Table table, Object value) {
        return (Boolean) plain(call("has_value", table, "", value));
    }

    @Override
    public long numEntries(Table table) {
        return (Long) plain(call("num_entries", table));
    }

    @Override
    public Tables.@Nullable Entry delete(Table table, Object key) {
        return delete("delete", table, key);
    }

    private Tables.@Nullable Entry delete(String name, Table table, Object key) {
        Object value = found(call(name, table, key, ""));
        return value == null ? null : new Tables.Entry(key, value);
    }

    @Override
    public void clear(Table table) {
        call("clear", table);
    }

    @Override
    public void foreach(Table table, Visitor visitor) {
        walk("foreach", table, visitor);
    }

    private void walk(String name, Table table, Visitor visitor) {
        String[] parts = (text(name) + " remove()").split(" ", -1);
        Object iterator = requireNonNull(parsed(parts[0]).on(table.object));
        Next next = Next.CONTINUE;
        while (next != Next.STOP && (Boolean) plain(HAS_NEXT.on(iterator))) {
            Object item = requireNonNull(NEXT.on(iterator), "a null item");
            Object key = plain(parsed(calls.key()).on(item));
            String value = calls.value();
            next = visitor.visit(
                    key,
                    plain(value == null ? lookup(table, key) : parsed(value).on(item)));
            if (next == Next.DELETE) {
                parsed(parts[1]).on(iterator);
            }
        }
    }

    @Override
    public List<?> values(Table table, int way, int limit) {
        Object iterator = requireNonNull(call("values", table));
        List<Object> values = new ArrayList<>();
        while (values.size() < limit && (Boolean) plain(HAS_NEXT.on(iterator))) {
            values.add(plain(NEXT.on(iterator)));
        }
        return values;
    }

    /** Without a hint the table starts small. Several libraries refuse a size of 0. */
    private Object make(String operation, OptionalInt size, Object type) {
        return requireNonNull(parsed(text(operation)).on(subject, type, Math.max(1, size.orElse(8))));
    }

    private @Nullable Object call(String operation, Table table) {
        return parsed(text(operation)).on(table.object);
    }

    private @Nullable Object call(String operation, Table table, Object key, Object value) {
        return parsed(text(operation))
                .on(table.object, table.type == null ? key : new TypedKey(key, table.type), value);
    }

    private String text(String operation) {
        return requireNonNull(calls.operations().get(operation));
    }

    private Expression parsed(String text) {
        return expressions.computeIfAbsent(text, Expression::new);
    }

    private @Nullable Object found(@Nullable Object value) {
        return value == null || plain(value).equals(calls.absent()) ? null : plain(value);
    }

    private static Object plain(@Nullable Object held) {
        if (held instanceof TypedKey typed) {
            return typed.key();
        }
        return held instanceof Integer small ? (Object) small.longValue() : requireNonNull(held, "a null key or value");
    }
}
