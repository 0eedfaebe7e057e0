package org.namecheck.internal.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.api.Profile;
import org.namecheck.api.Tables;
import org.namecheck.api.Variant;
import org.namecheck.internal.reference.embedding.ReferenceEmbedding;
import org.namecheck.internal.reference.embedding.runtime.Dialect;
import org.namecheck.internal.reference.modules.ReferenceModules;
import org.namecheck.internal.reference.modules.ScmModule;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotClass;
import org.namecheck.internal.reference.symbols.ModernSymbolTable;
import org.namecheck.internal.reference.symbols.ModernSymbols;
import org.namecheck.internal.reference.table.OrderedTable;
import org.namecheck.internal.reference.table.ReferenceTables;
import org.namecheck.internal.reference.table.StTable;

/** The references with a variant and a way to tidy each, and the faults that are planted in those. */
public final class VariantFaults {
    /** Has the variants, and no fault. */
    public static final Implementation HOST = Implementation.of(
            "reference-with-variants",
            List.of(
                    VariedTables::new,
                    () -> new VariedSymbols(new ModernSymbolTable()),
                    VariedModules::new,
                    VariedSlots::new,
                    VariedEmbedding::new));

    static final List<Fault> ALL = List.of(
            new Fault(
                    "table.extract-leaves-last",
                    "table.delete.removes-only-its-key",
                    "A second way to delete hands back a table's last entry, and leaves it there.",
                    () -> new VariedTables() {
                        @Override
                        public Tables.@Nullable Entry extract(StTable table, Object key) {
                            Tables.Entry entry = super.extract(table, key);
                            if (entry != null && numEntries(table) == 0) {
                                insert(table, entry.key(), entry.value());
                            }
                            return entry;
                        }
                    }),
            new Fault(
                    "table.room-not-given-back",
                    "table.life.any-length",
                    "A deletion gives no reserved room back, so an insertion that relies on that room fails, as in Zig 0.8.",
                    LeakingRoom::new),
            new Fault(
                    "symbols.literal-counts-characters",
                    "symbols.name.round-trip",
                    "A second way to intern takes the number of a name's characters for that of its bytes.",
                    () -> new VariedSymbols(new ModernSymbolTable()) {
                        @Override
                        public long internLiteral(byte[] name) {
                            return intern(Arrays.copyOf(name, new String(name, UTF_8).length()));
                        }
                    }),
            new Fault(
                    "modules.store-defines",
                    "modules.set.assigns-found",
                    "A second way to assign makes a binding in the module that asks, and leaves the one that it found.",
                    () -> new VariedModules() {
                        @Override
                        public void store(String module, String name, long value) {
                            define(module, name, value);
                        }
                    }),
            new Fault(
                    "slots.reader-gives-zero",
                    "slots.unbound.read-refused",
                    "A second way to read a slot does not test whether it is bound.",
                    () -> new VariedSlots() {
                        @Override
                        public long reader(Instance instance, String name) {
                            return slotBoundp(instance, name) ? slotValue(instance, name) : 0;
                        }
                    }),
            new Fault(
                    "embedding.protected-load-swallows",
                    "embedding.load.reports-errors",
                    "A second way to load a file clears the error before the host has seen it.",
                    () -> new VariedEmbedding() {
                        @Override
                        public Outcome loadProtect(String name, boolean wrap) {
                            return new Outcome(load(name, wrap).out(), null, null);
                        }
                    }),
            tidying(
                    "table.reserve-cuts",
                    "To reserve room for fewer entries than there are drops the rest.",
                    () -> new VariedTables() {
                        @Override
                        public StTable reserve(StTable table, int capacity) {
                            while (numEntries(table) > Math.max(capacity, 8)) {
                                pop(table);
                            }
                            return table;
                        }
                    }),
            tidying(
                    "symbols.shrink-forgets-long-names",
                    "When the forward table is made again, names of over 40 characters are left out.",
                    () -> {
                        var forgetful = new ModernSymbolTable() {
                            void forgetLongNames() {
                                ids.foreach((name, id) ->
                                        ((String) name).length() > 40 ? Tables.Next.DELETE : Tables.Next.CONTINUE);
                            }
                        };
                        return new VariedSymbols(forgetful) {
                            @Override
                            public void shrink() {
                                forgetful.forgetLongNames();
                            }
                        };
                    }),
            tidying(
                    "modules.reload-reverses-imports",
                    "A module that is read back imports in the order of its list, which has the latest first.",
                    () -> new VariedModules() {
                        @Override
                        List<ScmModule> readBack(List<ScmModule> imports) {
                            Collections.reverse(imports);
                            return imports;
                        }
                    }),
            tidying(
                    "slots.reload-binds-all",
                    "An unbound slot is written out as zero, and so is read back bound.",
                    () -> new VariedSlots() {
                        @Override
                        void readBack(Instance instance, String name, OptionalLong value) {
                            setSlotValue(instance, name, value.orElse(0));
                        }
                    }),
            tidying(
                    "embedding.flush-empties-files",
                    "The host frees the sources that it keeps for loading, and goes on using them.",
                    () -> new VariedEmbedding() {
                        private final List<String> written = new ArrayList<>();

                        @Override
                        public void writeFile(String name, String source) {
                            super.writeFile(name, source);
                            written.add(name);
                        }

                        @Override
                        public void flush() {
                            written.forEach(name -> super.writeFile(name, ""));
                        }
                    }));

    private VariantFaults() {}

    private static Fault tidying(String name, String description, Supplier<? extends Component> factory) {
        return new Fault(name, name.substring(0, name.indexOf('.')) + ".tidy.changes-nothing", description, factory);
    }

    static class VariedTables extends ReferenceTables {
        VariedTables() {
            super(Profile.MODERN, OrderedTable::new);
        }

        @Variant("delete")
        public Tables.@Nullable Entry extract(StTable table, Object key) {
            return isMember(table, key) ? delete(table, key) : null;
        }

        @Variant("tidy")
        public StTable reserve(StTable table, int capacity) {
            return copy(table);
        }
    }

    /** Its size hint is a promise: below that many entries, {@link #insertWithinRoom} may be called. */
    static class LeakingRoom extends VariedTables {
        private final IdentityHashMap<StTable, Integer> promised = new IdentityHashMap<>();
        private final IdentityHashMap<StTable, Integer> used = new IdentityHashMap<>();

        @Override
        public StTable initNumtable(OptionalInt size) {
            StTable table = super.initNumtable(size);
            promised.put(table, size.orElse(0));
            return table;
        }

        @Variant("insert")
        public boolean insertWithinRoom(StTable table, Object key, Object value) {
            int room = promised.getOrDefault(table, 0);
            if (numEntries(table) < room && !isMember(table, key) && used.merge(table, 1, Integer::sum) > room) {
                throw new IllegalStateException("no room is left");
            }
            return insert(table, key, value);
        }
    }

    static class VariedSymbols extends ModernSymbols {
        VariedSymbols(ModernSymbolTable table) {
            super(table);
        }

        @Variant("intern")
        public long internLiteral(byte[] name) {
            return intern(name.clone());
        }

        @Variant("tidy")
        public void shrink() {
            collectSymbols();
        }
    }

    static class VariedModules extends ReferenceModules {
        private final List<String> made = new ArrayList<>();

        @Override
        protected void registerModule(String name) {
            super.registerModule(name);
            made.add(name);
        }

        @Variant("set")
        public void store(String module, String name, long value) {
            set(module, name, value);
        }

        @Variant("tidy")
        public void reload() {
            made.stream()
                    .map(this::findModule)
                    .forEach(module -> module.setImports(readBack(new ArrayList<>(module.imports()))));
        }

        List<ScmModule> readBack(List<ScmModule> imports) {
            return imports;
        }
    }

    static class VariedSlots extends ReferenceSlots {
        private final List<Instance> made = new ArrayList<>();

        @Override
        public Instance allocateInstance(SlotClass type) {
            made.add(super.allocateInstance(type));
            return made.get(made.size() - 1);
        }

        @Variant("slot_value")
        public long reader(Instance instance, String name) {
            return slotValue(instance, name);
        }

        @Variant("tidy")
        public void reload() {
            for (Instance instance : made) {
                describe(instance).forEach((name, value) -> readBack(instance, name, value));
            }
        }

        void readBack(Instance instance, String name, OptionalLong value) {
            value.ifPresent(bound -> setSlotValue(instance, name, bound));
        }
    }

    static class VariedEmbedding extends ReferenceEmbedding {
        VariedEmbedding() {
            super(Dialect.MODERN);
        }

        @Variant("load")
        public Outcome loadProtect(String name, boolean wrap) {
            return load(name, wrap);
        }

        /** The reference has no caches. */
        @Variant("tidy")
        public void flush() {}
    }
}
