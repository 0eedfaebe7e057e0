package org.namecheck.internal.faults.symbols;

import static org.namecheck.internal.faults.symbols.SymbolFaults.fault;
import static org.namecheck.internal.faults.symbols.SymbolFaults.modern;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.symbols.ModernSymbolTable;
import org.namecheck.internal.reference.symbols.ModernSymbols;

/** Faults in encodings and in the collection of symbols. */
final class DynamicFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "keyed-by-bytes-alone",
                    "encoding.tells-apart",
                    "The first encoding in which some bytes come is the one that they keep (jruby/jruby issue 1348).",
                    () -> new ModernSymbols(new ModernSymbolTable()) {
                        private final Map<String, String> first = new HashMap<>();

                        @Override
                        public long bytesToSym(byte[] bytes, String encoding) {
                            return super.bytesToSym(
                                    bytes, first.computeIfAbsent(HexFormat.of().formatHex(bytes), unseen -> encoding));
                        }
                    }),
            fault(
                    "wide-text-is-ascii",
                    "encoding.tells-apart",
                    "Bytes below 128 count as ASCII, also in UTF-16.",
                    () -> new ModernSymbols(new ModernSymbolTable()) {
                        @Override
                        protected boolean isAsciiOnly(byte[] bytes, String encoding) {
                            return super.isAsciiOnly(bytes, "UTF-8");
                        }
                    }),
            fault(
                    "binary-is-never-ascii",
                    "encoding.ascii-is-shared",
                    "A binary string makes a binary symbol, even if it is all ASCII.",
                    () -> new ModernSymbols(new ModernSymbolTable()) {
                        @Override
                        protected boolean isAsciiOnly(byte[] bytes, String encoding) {
                            return !encoding.equals("ASCII-8BIT") && super.isAsciiOnly(bytes, encoding);
                        }
                    }),
            fault(
                    "invalid-bytes-replaced",
                    "encoding.refuses-invalid",
                    "Bytes that are no UTF-8 become replacement characters.",
                    () -> new ModernSymbols(new ModernSymbolTable()) {
                        @Override
                        public long bytesToSym(byte[] bytes, String encoding) {
                            return encoding.equals("UTF-8") ? toSym(bytes) : super.bytesToSym(bytes, encoding);
                        }
                    }),
            modern(
                    "id-does-not-pin",
                    "collect.keeps-held",
                    "A symbol that was made from a string can still be collected after its ID is given out.",
                    () -> new ModernSymbolTable() {
                        @Override
                        public long intern(String name) {
                            return ids.lookup(name) instanceof Long known ? known : super.intern(name);
                        }
                    }),
            fault(
                    "string-outlives-its-bytes",
                    "collect.keeps-held",
                    "A long string points into its symbol's name, which collection frees (mruby/mruby pull 7020).",
                    () -> new ModernSymbols(new ModernSymbolTable()) {
                        @Override
                        public Supplier<byte[]> keepString(long id) {
                            return symToS(id).length > 23 ? () -> symToS(id) : super.keepString(id);
                        }
                    }),
            modern(
                    "freed-name-stays-found",
                    "collect.interns-again",
                    "Collection leaves a name in the forward table, with an ID that no longer has a name.",
                    () -> new ModernSymbolTable() {
                        @Override
                        protected void free(long id) {
                            names.delete(id);
                            dynamic.remove(id);
                        }
                    }),
            modern(
                    "dead-name-not-revived",
                    "sweep.spares-held",
                    "A name that is interned after it was found dead, and before it is swept, is swept all the same.",
                    () -> new ModernSymbolTable() {
                        private List<Long> dead = List.of();

                        @Override
                        public void sweep(Set<Long> held) {
                            dead.stream().filter(dynamic::contains).forEach(this::free);
                            dead = dynamic.stream()
                                    .filter(id -> !held.contains(id))
                                    .sorted()
                                    .toList();
                        }
                    }),
            modern(
                    "swept-name-stays-cached",
                    "sweep.allows-return",
                    "A cache in front of the table is not cleared by a collection, and hands out symbols that are freed.",
                    () -> new ModernSymbolTable() {
                        private final Map<Integer, Map.Entry<String, Long>> cache = new HashMap<>();

                        @Override
                        public long internDynamic(String name) {
                            return cache.compute(
                                            name.hashCode() & 63,
                                            (place, last) -> last != null
                                                            && last.getKey().equals(name)
                                                    ? last
                                                    : Map.entry(name, super.internDynamic(name)))
                                    .getValue();
                        }
                    }),
            modern(
                    "serials-given-back",
                    "collect.interns-again",
                    "Each collected symbol winds the counter back, though later serials are in use.",
                    () -> new ModernSymbolTable() {
                        private int freed;

                        @Override
                        protected void free(long id) {
                            super.free(id);
                            freed++;
                        }

                        @Override
                        protected long nextSerial() {
                            return super.nextSerial() - freed;
                        }

                        @Override
                        protected void register(String name, long id) {
                            ids.insert(name, id);
                            names.insert(id, name);
                        }
                    }));

    private DynamicFaults() {}
}
