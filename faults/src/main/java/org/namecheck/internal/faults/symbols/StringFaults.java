package org.namecheck.internal.faults.symbols;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.namecheck.internal.faults.symbols.SymbolFaults.classic;
import static org.namecheck.internal.faults.symbols.SymbolFaults.fault;
import static org.namecheck.internal.faults.symbols.SymbolFaults.modern;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.namecheck.api.Profile;
import org.namecheck.api.Symbols.Scope;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.symbols.ModernSymbolTable;
import org.namecheck.internal.reference.symbols.ReferenceSymbols;
import org.namecheck.internal.reference.symbols.SymbolTable;

/** Faults of {@code String#intern} and {@code Symbol#to_s}. */
final class StringFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "to-s-counts-characters",
                    "symbol.round-trip",
                    "Symbol#to_s copies as many bytes as the name has characters.",
                    () -> new SymbolFaults.ClassicSymbols() {
                        @Override
                        public byte[] symToS(long id) {
                            byte[] bytes = super.symToS(id);
                            return Arrays.copyOf(bytes, new String(bytes, UTF_8).length());
                        }
                    }),
            classic(
                    "two-hashes-for-non-ascii",
                    "symbol.agrees-with-intern",
                    "The two ways of interning hash a non-ASCII name differently (jruby/jruby issue 3035).",
                    () -> new SymbolTable() {
                        private final Map<String, Long> fromStrings = new HashMap<>();

                        @Override
                        public long strIntern(String string) {
                            if (string.contains("\0") || string.chars().allMatch(c -> c < 128)) {
                                return super.strIntern(string);
                            }
                            return fromStrings.computeIfAbsent(string, name -> {
                                long id = withScope(nextSerial() << SCOPE_SHIFT, Scope.JUNK);
                                names.addDirect(id, name);
                                return id;
                            });
                        }
                    }),
            classic(
                    "cut-at-nul",
                    "symbol.never-truncated",
                    "String#intern reads its string as a C string, so it stops at a NUL.",
                    () -> new SymbolTable() {
                        @Override
                        public long strIntern(String string) {
                            int nul = string.indexOf(0);
                            return super.strIntern(nul > 0 ? string.substring(0, nul) : string);
                        }
                    }),
            classic(
                    "accepts-empty",
                    "symbol.refuses-empty-and-nul",
                    "String#intern lacks the check for an empty string, as in the earlier article's listing.",
                    () -> new SymbolTable() {
                        @Override
                        public long strIntern(String string) {
                            return string.isEmpty() ? intern(string) : super.strIntern(string);
                        }
                    }),
            fault(
                    "to-s-stops-at-nul",
                    "symbol.any-string",
                    "A symbol may hold NUL, but Symbol#to_s measures its name with strlen.",
                    () -> new ReferenceSymbols(Profile.MODERN, new ModernSymbolTable()) {
                        @Override
                        public byte[] symToS(long id) {
                            String bytes = new String(super.symToS(id), ISO_8859_1);
                            return bytes.split("\0", -1)[0].getBytes(ISO_8859_1);
                        }
                    }),
            fault(
                    "to-s-misses-setters",
                    "model.core",
                    "Symbol#to_s finds no name for an ID that only rb_id_attrset has made.",
                    () -> new SymbolFaults.ClassicSymbols() {
                        private final Set<Long> computed = new HashSet<>();

                        @Override
                        public long attrset(long id) {
                            long setter = super.attrset(id);
                            computed.add(setter);
                            return setter;
                        }

                        @Override
                        public byte[] symToS(long id) {
                            return computed.contains(id) ? new byte[0] : super.symToS(id);
                        }
                    }),
            classic(
                    "string-skips-aliases",
                    "model.classic",
                    "String#intern makes an ordinary name of !@ and ~@, while rb_intern knows them as aliases.",
                    () -> new SymbolTable() {
                        @Override
                        public long strIntern(String string) {
                            if (!string.equals("!@") && !string.equals("~@")) {
                                return super.strIntern(string);
                            }
                            long id = newId(string);
                            names.addDirect(id, string);
                            return id;
                        }
                    }),
            modern(
                    "string-symbols-are-junk",
                    "model.modern",
                    "A non-ASCII name that is first interned from a string is junk, whatever its spelling.",
                    () -> new ModernSymbolTable() {
                        private boolean fromString;

                        @Override
                        public long strIntern(String string) {
                            fromString = string.chars().anyMatch(c -> c >= 128);
                            long id = super.strIntern(string);
                            fromString = false;
                            return id;
                        }

                        @Override
                        protected Scope scopeOfSpelling(String name) {
                            return fromString ? Scope.JUNK : super.scopeOfSpelling(name);
                        }
                    }));

    private StringFaults() {}
}
