package org.namecheck.internal.faults.symbols;

import static org.namecheck.internal.faults.symbols.SymbolFaults.classic;
import static org.namecheck.internal.faults.symbols.SymbolFaults.fault;

import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Symbols.Scope;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.symbols.SymbolTable;

/** Faults in the bits of a classic ID, which only the classic rules can see. */
final class LayoutFaults {
    static final List<Fault> ALL = List.of(
            classic(
                    "scope-bits-swapped",
                    "layout.scope-bits",
                    "Instance variables have the bits of globals, and globals those of instance variables.",
                    () -> new SymbolTable() {
                        @Override
                        protected long withScope(long id, Scope scope) {
                            return super.withScope(id, swapped(scope));
                        }

                        @Override
                        public Scope scope(long id) {
                            return swapped(super.scope(id));
                        }
                    }),
            classic(
                    "globals-count-apart",
                    "layout.one-counter",
                    "Globals take their serials from a counter of their own.",
                    () -> new SymbolTable() {
                        private final SymbolTable globals = new SymbolTable();

                        @Override
                        protected long newId(String name) {
                            return scopeOfSpelling(name) == Scope.GLOBAL ? globals.intern(name) : super.newId(name);
                        }
                    }),
            classic(
                    "junk-setter-has-own-serial",
                    "layout.setter-serial",
                    "The setter of a junk name, such as a?=, takes a serial of its own.",
                    () -> new SymbolTable() {
                        @Override
                        protected long newId(String name) {
                            return name.matches("\\w+[?!]=")
                                    ? withScope(nextSerial() << SCOPE_SHIFT, Scope.ATTRSET)
                                    : super.newId(name);
                        }
                    }),
            classic(
                    "backquote-is-a-token",
                    "layout.operator-tokens",
                    "The backquote has a token above 255 in place of its character code.",
                    () -> new SymbolTable() {
                        private static final long TOKEN = 340;

                        @Override
                        protected @Nullable Long token(String name) {
                            return name.equals("`") ? Long.valueOf(TOKEN) : super.token(name);
                        }

                        @Override
                        protected @Nullable String operatorName(long token) {
                            return token == TOKEN ? "`" : super.operatorName(token);
                        }
                    }),
            classic(
                    "unary-alias-is-binary",
                    "layout.aliases",
                    "-(unary) stands for the binary operator.",
                    () -> new SymbolTable() {
                        @Override
                        protected @Nullable Long token(String name) {
                            return super.token(name.equals("-(unary)") ? "-" : name);
                        }
                    }),
            classic(
                    "setter-skips-its-base",
                    "number.has-its-name",
                    "Interning a setter reserves its base's ID, but does not give that ID a name.",
                    () -> new SymbolTable() {
                        private int depth;

                        @Override
                        public long intern(String name) {
                            depth++;
                            long id = super.intern(name);
                            if (--depth == 0 && names.lookup(id) == null) {
                                names.addDirect(id, name);
                            }
                            return id;
                        }

                        @Override
                        protected void register(String name, long id) {
                            ids.addDirect(name, id);
                        }
                    }),
            fault(
                    "reverse-ignores-scope",
                    "number.no-false-name",
                    "The reverse lookup ignores the scope bits (ruby/ruby pull 6147).",
                    () -> new SymbolFaults.ClassicSymbols() {
                        @Override
                        public @Nullable String nameOf(long number) {
                            return LongStream.concat(
                                            LongStream.of(number), LongStream.rangeClosed(number & ~7, number | 7))
                                    .mapToObj(super::nameOf)
                                    .filter(Objects::nonNull)
                                    .findFirst()
                                    .orElse(null);
                        }
                    }));

    private LayoutFaults() {}

    private static Scope swapped(Scope scope) {
        return switch (scope) {
            case INSTANCE -> Scope.GLOBAL;
            case GLOBAL -> Scope.INSTANCE;
            default -> scope;
        };
    }
}
