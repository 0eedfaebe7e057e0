package org.namecheck.internal.faults.symbols;

import static org.namecheck.internal.faults.symbols.SymbolFaults.classic;
import static org.namecheck.internal.faults.symbols.SymbolFaults.modern;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Symbols.Scope;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.symbols.ModernSymbolTable;
import org.namecheck.internal.reference.symbols.SymbolTable;

/** Faults in what a name's spelling means: its scope, its setter, or the operator that it stands for. */
final class SpellingFaults {
    static final List<Fault> ALL = List.of(
            modern(
                    "underscore-is-capital",
                    "scope.well-formed",
                    "A name is a constant unless it starts with a small letter, so _a is one.",
                    () -> new ModernSymbolTable() {
                        @Override
                        protected Scope scopeOfPrefix(String name) {
                            return name.startsWith("_") ? Scope.CONST : super.scopeOfPrefix(name);
                        }
                    }),
            classic(
                    "special-global-is-junk",
                    "scope.classic-odd-names",
                    "The byte after a dollar sign is checked like the rest, so $~ is junk.",
                    () -> new SymbolTable() {
                        @Override
                        protected Scope scopeOfSpelling(String name) {
                            return name.matches("\\$\\W.*") ? Scope.JUNK : super.scopeOfSpelling(name);
                        }
                    }),
            modern(
                    "only-ascii-capitals",
                    "scope.modern-odd-names",
                    "Only an ASCII capital starts a constant, as before Ruby 2.6.",
                    () -> new ModernSymbolTable() {
                        @Override
                        protected Scope scopeOfPrefix(String name) {
                            return name.charAt(0) >= 128 ? Scope.LOCAL : super.scopeOfPrefix(name);
                        }
                    }),
            modern(
                    "keeps-aliases",
                    "name.no-aliases",
                    "!@ and ~@ are still read as the operators ! and ~.",
                    () -> new ModernSymbolTable() {
                        @Override
                        protected @Nullable Long token(String name) {
                            return super.token(name.matches("[!~]@") ? name.substring(0, 1) : name);
                        }
                    }),
            classic(
                    "early-setter-has-own-serial",
                    "setter.either-order",
                    "A setter that is interned before its base takes a serial of its own.",
                    () -> new SymbolTable() {
                        @Override
                        protected long newId(String name) {
                            boolean early = name.matches("\\w+=") && ids.lookup(name.replace("=", "")) == null;
                            return early ? withScope(nextSerial() << SCOPE_SHIFT, Scope.ATTRSET) : super.newId(name);
                        }
                    }),
            classic(
                    "const-setter-has-no-name",
                    "setter.has-name",
                    "Only a local's setter gets a name when asked (Ruby's ChangeLog, 2000-06-03).",
                    () -> new SymbolTable() {
                        @Override
                        protected @Nullable String setterName(long id) {
                            return id2name(withScope(id, Scope.LOCAL)) == null ? null : super.setterName(id);
                        }
                    }));

    private SpellingFaults() {}
}
