package org.namecheck.internal.rules.symbols;

import static org.namecheck.api.Profile.CLASSIC;
import static org.namecheck.api.Profile.CORE;
import static org.namecheck.api.Profile.MODERN;
import static org.namecheck.internal.rules.symbols.SymbolRules.rule;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ID2NAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.KEEP_STRING;
import static org.namecheck.internal.spec.symbols.SymbolOperation.NUMERIC_IDS;
import static org.namecheck.internal.spec.symbols.SymbolOperation.READ_STRING;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.STR_INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SYM_TO_S;

import java.util.List;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;

/** Strings into symbols and back, and who owns the buffers on the way. */
final class StringRules {
    private StringRules() {}

    static List<Rule> all() {
        return List.of(
                // The ownership rules use plain names, so that nothing but ownership can break them.
                rule("symbols.buffer.name-copied", CORE, Claim.ONE_ID)
                        .needs(INTERN)
                        .mayUse(ID2NAME)
                        .about((model, call) -> model.followed(INTERN))
                        .tries(10)
                        .generates(SymbolScript.upTo(4, script -> {
                            String name = script.names.local();
                            script.ask(script.intern(name), ID2NAME);
                            script.intern(name);
                        })),
                rule("symbols.buffer.string-copied", CORE, Claim.ONE_ID)
                        .needs(STR_INTERN)
                        .mayUse(SYM_TO_S)
                        .admits((model, call) -> call.operation() != SYM_TO_S || model.isFirst(call))
                        .about((model, call) -> model.followed(STR_INTERN))
                        .tries(20)
                        .generates(SymbolScript.upTo(4, script -> {
                            String name = shortOrLong(script);
                            script.ask(script.strIntern(name), SYM_TO_S);
                            script.strIntern(name);
                        })),
                rule("symbols.buffer.fresh-string", CORE)
                        .needs(INTERN, SYM_TO_S)
                        .mayUse(ID2NAME)
                        .judgesOnlyWhen((model, call) -> model.followed(SYM_TO_S))
                        .tries(20)
                        .generates(SymbolScript.upTo(
                                4,
                                script -> script.ask(script.intern(shortOrLong(script)), SYM_TO_S, SYM_TO_S, ID2NAME))),
                rule("symbols.buffer.kept-string", CORE)
                        .needs(INTERN, KEEP_STRING, READ_STRING)
                        .mayUse(ID2NAME, SYM_TO_S)
                        .judges(READ_STRING)
                        .about((model, call) ->
                                call.operation() == READ_STRING && (model.size() >= 2 || model.followed(SYM_TO_S)))
                        .tries(20)
                        .generates(SymbolScript.once(StringRules::keptStrings)),
                rule("symbols.symbol.round-trip", CORE)
                        .needs(STR_INTERN, SYM_TO_S)
                        .admits((model, call) -> model.isFirst(call) && Spellings.isName(model.subject(call)))
                        .judges(SYM_TO_S)
                        .generates(SymbolScript.upTo(
                                12,
                                script -> script.ask(script.strIntern(script.dice.draw(SymbolNames.ANY)), SYM_TO_S))),
                rule("symbols.symbol.agrees-with-intern", CORE, Claim.ONE_ID)
                        .needs(INTERN, STR_INTERN)
                        .admits((model, call) -> call.operation() == SAME || model.isFirst(call))
                        .about((model, call) -> model.pairs(call, INTERN, STR_INTERN))
                        .generates(SymbolScript.upTo(8, script -> {
                            String name = script.dice.draw(SymbolNames.ANY);
                            if (script.dice.percent(50)) {
                                script.same(script.intern(name), script.strIntern(name));
                            } else {
                                script.same(script.strIntern(name), script.intern(name));
                            }
                        })),
                emptyOrNul("symbols.symbol.never-truncated", CORE, Claim.ONE_ID, Claim.ONE_NAME)
                        .needs(NUMERIC_IDS),
                emptyOrNul("symbols.symbol.refuses-empty-and-nul", CLASSIC),
                emptyOrNul("symbols.symbol.any-string", MODERN).mayUse(SYM_TO_S));
    }

    private static ModelRule<SymbolModel> emptyOrNul(String id, Profile profile, Claim... claims) {
        return rule(id, profile, claims)
                .needs(STR_INTERN)
                .about((model, call) -> model.hasMet(text -> !Spellings.isName(text)))
                .generates(SymbolScript.upTo(3, script -> {
                    for (String string : script.dice.shuffled(script.names.emptyOrNul())) {
                        script.ask(script.strIntern(string), SYM_TO_S);
                    }
                }));
    }

    /** A string can point into a scratch buffer, into another string, or into a table that moves when it grows. */
    private static void keptStrings(SymbolScript script) {
        for (int left = script.dice.between(2, 8); left > 0; left--) {
            String stem = script.names.local();
            String symbol =
                    script.intern(script.dice.oneOf(stem.substring(0, script.dice.between(1, 4)), shortOrLong(script)));
            script.keepString(symbol);
            script.ask(script.anyHandle(), script.dice.oneOf(ID2NAME, SYM_TO_S));
        }
        for (int left = script.dice.skewed(0, 300); left > 0; left--) {
            script.intern(script.names.local());
        }
        script.readStrings();
    }

    /** Runtimes embed a short string in its object and share the buffer of a long one. */
    static String shortOrLong(SymbolScript script) {
        return script.names.local().repeat(script.dice.oneOf(1, 1, 7));
    }
}
