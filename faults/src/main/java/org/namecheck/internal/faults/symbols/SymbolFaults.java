package org.namecheck.internal.faults.symbols;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.api.Symbols;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.symbols.ModernSymbolTable;
import org.namecheck.internal.reference.symbols.ModernSymbols;
import org.namecheck.internal.reference.symbols.ReferenceSymbols;
import org.namecheck.internal.reference.symbols.SymbolTable;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.KeyType;

/** The planted faults of {@code symbols}. Those here break the bijection, or the ownership of buffers. */
public final class SymbolFaults {
    private static final List<Fault> OWN = List.of(
            classic(
                    "long-key-cut",
                    "intern.same-name",
                    "The forward table stores at most 255 characters of a name, so a longer one is never found.",
                    () -> new SymbolTable() {
                        @Override
                        protected void register(String name, long id) {
                            ids.addDirect(cut(name, 255), id);
                            names.addDirect(id, name);
                        }
                    }),
            classic(
                    "double-equals-shares-id",
                    "intern.near-names",
                    "A setter can have a setter, so a= and a== share an ID (Ruby's ChangeLog, 1999-10-11).",
                    () -> new SymbolTable() {
                        @Override
                        protected boolean hasSetter(long id) {
                            return !isOperator(id);
                        }
                    }),
            classic(
                    "case-folded",
                    "intern.near-names",
                    "Names are compared without regard to case after their first character.",
                    () -> comparedBy(name -> name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT))),
            classic(
                    "prefix-compared",
                    "intern.near-names",
                    "Only the first 64 characters of a name are compared.",
                    () -> comparedBy(name -> cut(name, 64))),
            classic(
                    "unicode-normalized",
                    "intern.near-names",
                    "Names are compared in Unicode's composed form.",
                    () -> comparedBy(name -> Normalizer.normalize(name, Normalizer.Form.NFC))),
            classic(
                    "compared-by-hash",
                    "intern.equal-hashes",
                    "Names are compared by hash alone (hadashiA/ChibiRuby pull 192).",
                    () -> comparedBy(KeyType.STRING::hash)),
            classic(
                    "growth-loses-names",
                    "intern.many-names",
                    "The forward table drops the last entry of each longer chain when it grows.",
                    () -> new SymbolTable(
                            new ChainedTable(KeyType.STRING, 100) {
                                @Override
                                protected void rehash() {
                                    for (Link head : bins) {
                                        for (Link link = head; link != null && link.next != null; link = link.next) {
                                            link.next = link.next.next == null ? null : link.next;
                                        }
                                    }
                                    super.rehash();
                                }
                            },
                            new ChainedTable(KeyType.NUMBER, 200))),
            classic(
                    "name-read-as-latin-1",
                    "name.round-trip",
                    "The reverse table holds each byte of a name as a character.",
                    () -> new SymbolTable() {
                        @Override
                        protected void register(String name, long id) {
                            ids.addDirect(name, id);
                            names.addDirect(id, new String(name.getBytes(UTF_8), ISO_8859_1));
                        }
                    }),
            classic(
                    "reverse-table-wraps",
                    "name.never-changes",
                    "The reverse table has room for 512 serials, and then reuses the oldest.",
                    () -> new SymbolTable(new ChainedTable(KeyType.STRING, 200), keyedBy(id -> (Long) id % (512 * 8)))),
            fault(
                    "keeps-callers-buffer",
                    "buffer.name-copied",
                    "The name of an ID is the buffer that was handed to intern, not a copy.",
                    () -> new ClassicSymbols() {
                        private final Map<Long, byte[]> kept = new HashMap<>();

                        @Override
                        public long intern(byte[] name) {
                            long id = super.intern(name);
                            kept.putIfAbsent(id, name);
                            return id;
                        }

                        @Override
                        public @Nullable String id2name(long id) {
                            byte[] name = kept.get(id);
                            return name == null ? super.id2name(id) : new String(name, UTF_8);
                        }
                    }),
            fault(
                    "shares-long-string",
                    "buffer.string-copied",
                    "A symbol shares the buffer of a string that is too long to be embedded.",
                    () -> new ClassicSymbols() {
                        private final Map<Long, byte[]> shared = new HashMap<>();

                        @Override
                        public long strIntern(byte[] string) {
                            long id = super.strIntern(string);
                            shared.putIfAbsent(id, string.length > 23 ? string : string.clone());
                            return id;
                        }

                        @Override
                        public byte[] symToS(long id) {
                            byte[] string = shared.get(id);
                            return string != null && string.length > 23 ? string.clone() : super.symToS(id);
                        }
                    }),
            fault(
                    "to-s-cached",
                    "buffer.fresh-string",
                    "Symbol#to_s hands out the same string every time.",
                    () -> new ClassicSymbols() {
                        private final Map<Long, byte[]> strings = new HashMap<>();

                        @Override
                        public byte[] symToS(long id) {
                            return strings.computeIfAbsent(id, super::symToS);
                        }
                    }),
            fault(
                    "short-strings-share-buffer",
                    "buffer.kept-string",
                    "A short name is unpacked into one buffer, which its string then points to (mruby/mruby issue 4342).",
                    () -> new ClassicSymbols() {
                        private final byte[] unpacked = new byte[5];

                        @Override
                        public Supplier<byte[]> keepString(long id) {
                            byte[] name = symToS(id);
                            if (name.length > unpacked.length) {
                                return () -> name;
                            }
                            System.arraycopy(name, 0, unpacked, 0, name.length);
                            return () -> Arrays.copyOf(unpacked, name.length);
                        }
                    }),
            fault(
                    "no-lock",
                    "parallel.one-id",
                    "The classic table has no lock.",
                    () -> new ClassicSymbols() {
                        @Override
                        protected <R extends @Nullable Object> R locked(Supplier<R> action) {
                            return action.get();
                        }
                    }.shared()),
            fault(
                    "modern-has-no-lock",
                    "parallel.one-id",
                    "The modern table has no lock.",
                    () -> new ModernSymbols(new ModernSymbolTable()) {
                        @Override
                        protected <R extends @Nullable Object> R locked(Supplier<R> action) {
                            return action.get();
                        }
                    }.shared()),
            fault(
                    "serial-per-thread",
                    "parallel.nothing-lost",
                    "Each thread counts serials by itself, so two names get one ID.",
                    () -> new ReferenceSymbols(Profile.CLASSIC, new SymbolTable() {
                                private final Map<Thread, Long> serials = new HashMap<>();

                                @Override
                                protected long nextSerial() {
                                    return serials.compute(
                                            Thread.currentThread(), (thread, last) -> last == null ? 1000 : last + 1);
                                }
                            })
                            .shared()));

    public static final List<Fault> ALL = Stream.of(
                    OWN, StringFaults.ALL, SpellingFaults.ALL, LayoutFaults.ALL, DynamicFaults.ALL)
            .flatMap(List::stream)
            .toList();

    private SymbolFaults() {}

    /** Returns a fault of the classic table. */
    static Fault classic(String name, String rule, String description, Supplier<SymbolTable> table) {
        return fault(name, rule, description, () -> new ReferenceSymbols(Profile.CLASSIC, table.get()));
    }

    static Fault modern(String name, String rule, String description, Supplier<ModernSymbolTable> table) {
        return fault(name, rule, description, () -> new ModernSymbols(table.get()));
    }

    static Fault fault(String name, String rule, String description, Supplier<Symbols> symbols) {
        return new Fault("symbols." + name, "symbols." + rule, description, symbols);
    }

    private static SymbolTable comparedBy(Function<String, Object> view) {
        return new SymbolTable(keyedBy(name -> view.apply((String) name)), new ChainedTable(KeyType.NUMBER, 200));
    }

    /** Returns a table in which keys with equal views are one key. */
    static ChainedTable keyedBy(UnaryOperator<Object> view) {
        Tables.HashType type = new Tables.HashType() {
            @Override
            public int hash(Object key) {
                return view.apply(key).hashCode();
            }

            @Override
            public boolean equal(Object a, Object b) {
                return view.apply(a).equals(view.apply(b));
            }
        };
        return new ChainedTable(type, 200);
    }

    private static String cut(String name, int length) {
        return name.substring(0, Math.min(name.length(), length));
    }

    /** The classic reference, for a fault that overrides one of its operations. */
    static class ClassicSymbols extends ReferenceSymbols {
        ClassicSymbols() {
            super(Profile.CLASSIC, new SymbolTable());
        }
    }
}
