package org.namecheck.internal.rules.symbols;

import static org.namecheck.api.Profile.CLASSIC;
import static org.namecheck.internal.rules.symbols.SymbolRules.rule;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ID2NAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.NAME_OF;
import static org.namecheck.internal.spec.symbols.SymbolOperation.NUMERIC_IDS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;

/** The bits of a Ruby 1.7.3 ID, and the names that plain numbers have because of them. */
final class LayoutRules {
    private LayoutRules() {}

    static List<Rule> all() {
        return List.of(
                rule("symbols.layout.scope-bits", CLASSIC, Claim.SCOPE_BITS)
                        .needs(INTERN, NUMERIC_IDS)
                        .generates(SymbolScript.upTo(
                                12, script -> script.intern(script.dice.draw(SymbolNames.WELL_FORMED)))),
                rule("symbols.layout.one-counter", CLASSIC, Claim.OWN_SERIAL)
                        .needs(INTERN, NUMERIC_IDS)
                        .about(SymbolModel::tellsApart)
                        .generates(SymbolScript.upTo(3, script -> {
                            script.intern(script.dice.draw(SymbolNames.WELL_FORMED));
                            script.intern(script.dice.draw(SymbolNames.WELL_FORMED));
                            String stem = script.names.local();
                            script.dice
                                    .shuffled(List.of(stem, "@" + stem, "@" + stem + "=", "$" + stem, stem + "?"))
                                    .forEach(script::intern);
                        })),
                rule("symbols.layout.setter-serial", CLASSIC, Claim.SHARED_SERIAL)
                        .needs(INTERN, NUMERIC_IDS)
                        .admits(SymbolModel::isFirst)
                        .about(SymbolModel::tellsApart)
                        .generates(SymbolScript.upTo(4, script -> {
                            String base = script.dice.draw(SymbolNames.LOCAL_OR_CONST)
                                    + script.dice.oneOf("", "", "?", "!", "==", "é");
                            script.dice.shuffled(List.of(base, base + "=")).forEach(script::intern);
                        })),
                rule("symbols.layout.operator-tokens", CLASSIC, Claim.TOKENS)
                        .needs(INTERN, NUMERIC_IDS)
                        .about((model, call) -> model.hasMet(Spellings::isOperator))
                        .tries(10)
                        .generates(SymbolScript.once(script -> {
                            List<String> names = new ArrayList<>(Spellings.OPERATORS);
                            names.add(script.dice.draw(SymbolNames.WELL_FORMED));
                            script.dice.shuffled(names).forEach(script::intern);
                        })),
                rule("symbols.layout.aliases", CLASSIC, Claim.ONE_ID)
                        .needs(INTERN)
                        .mayUse(ID2NAME)
                        .about((model, call) -> model.hasMet(Spellings.ALIASES::containsKey))
                        .tries(10)
                        .generates(SymbolScript.once(InterningRules::aliases)),
                numbers("symbols.number.has-its-name", Claim.KNOWN_NUMBERS),
                numbers("symbols.number.no-false-name", Claim.NO_FALSE_NAMES));
    }

    private static Rule numbers(String id, Claim claim) {
        return rule(id, CLASSIC, claim)
                .needs(INTERN, NAME_OF, NUMERIC_IDS)
                .about((model, call) -> call.operation() == NAME_OF)
                .tries(10)
                .enumerates("kinds of name, each followed by every number below 4,096", LayoutRules::sweeps)
                .generates(SymbolScript.once(script -> {
                    for (int left = script.dice.between(20, 150); left > 0; left--) {
                        script.intern(script.dice.draw(SymbolNames.WELL_FORMED));
                    }
                    for (int left = 40; left > 0; left--) {
                        script.guessNumbers();
                    }
                }));
    }

    /** In a fresh table, a lone name's ID lies among these numbers if the parser has fewer than 500 tokens. */
    private static Stream<List<Call>> sweeps() {
        List<Call> numbers = IntStream.range(0, 4096).mapToObj(NAME_OF::call).toList();
        return Stream.of("a", "A", "@a", "a=", "a?=")
                .map(name -> Stream.concat(Stream.of(INTERN.call("a", name)), numbers.stream())
                        .toList());
    }
}
