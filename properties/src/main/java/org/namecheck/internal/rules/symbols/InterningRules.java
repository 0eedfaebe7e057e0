package org.namecheck.internal.rules.symbols;

import static org.namecheck.api.Profile.CORE;
import static org.namecheck.api.Profile.MODERN;
import static org.namecheck.internal.rules.symbols.SymbolRules.rule;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ID2NAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SAME;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Setting;
import org.namecheck.internal.spec.Call;

/** The bijection between names and IDs, in both directions. */
final class InterningRules {
    /** Enough names for a classic table to grow, and at most enough for a classic ID to pass 16 bits. */
    private static final Setting CROWD = new Setting().sized(1700, 8200);

    private InterningRules() {}

    static List<Rule> all() {
        return List.of(
                rule("symbols.intern.same-name", CORE, Claim.ONE_ID)
                        .needs(INTERN)
                        .about((model, call) -> model.pairs(call, INTERN, INTERN))
                        .generates(SymbolScript.upTo(8, script -> {
                            String name = script.dice.draw(SymbolNames.ANY);
                            script.same(script.intern(name), script.intern(name));
                        })),
                distinct("symbols.intern.near-names", SymbolNames::nearlyEqual)
                        .tries(150)
                        .enumerates(
                                "ordered pairs of one letter with a sigil or an ending",
                                InterningRules::decoratedPairs),
                distinct("symbols.intern.equal-hashes", SymbolNames::colliding).tries(10),
                rule("symbols.intern.many-names", CORE, Claim.ONE_ID, Claim.ONE_NAME)
                        .needs(INTERN)
                        .about((model, call) -> model.size() > 2)
                        .countsWhen((model, call) -> model.followed(INTERN) && model.size() >= 1000)
                        .tries(5)
                        .in(
                                CROWD,
                                draft -> crowd(draft, (script, names) -> {
                                    names.forEach(script::intern);
                                    names.forEach(script::intern);
                                })),
                rule("symbols.name.round-trip", CORE)
                        .needs(INTERN, ID2NAME)
                        .judges(ID2NAME)
                        .generates(SymbolScript.upTo(
                                12, script -> script.ask(script.intern(script.dice.draw(SymbolNames.ANY)), ID2NAME))),
                rule("symbols.name.never-changes", CORE)
                        .needs(INTERN, ID2NAME)
                        .judges(ID2NAME)
                        .about((model, call) -> call.operation() == ID2NAME && model.size() >= 2)
                        .countsWhen((model, call) -> model.size() >= 1000)
                        .tries(5)
                        .in(
                                CROWD,
                                draft -> crowd(
                                        draft,
                                        (script, names) -> names.stream()
                                                .map(script::intern)
                                                .toList()
                                                .forEach(handle -> script.ask(handle, ID2NAME)))),
                rule("symbols.name.no-aliases", MODERN, Claim.ONE_NAME)
                        .needs(INTERN)
                        .mayUse(ID2NAME)
                        .about((model, call) -> model.hasMet(Spellings.ALIASES::containsKey))
                        .tries(10)
                        .generates(SymbolScript.once(InterningRules::aliases)));
    }

    private static void crowd(Draft draft, BiConsumer<SymbolScript, List<String>> steps) {
        SymbolScript.once(script -> steps.accept(script, script.names.many(draft.size())))
                .apply(draft.dice)
                .forEach(draft::addUnnoted);
    }

    /** Interns each alias and its operator, in any order, and asks for their names. */
    static void aliases(SymbolScript script) {
        List<String> names = new ArrayList<>(Spellings.ALIASES.keySet());
        names.addAll(Spellings.ALIASES.values());
        script.dice.shuffled(names).forEach(name -> script.ask(script.intern(name), ID2NAME));
    }

    private static ModelRule<SymbolModel> distinct(String id, Function<SymbolNames, List<String>> family) {
        return rule(id, CORE, Claim.ONE_NAME)
                .needs(INTERN)
                .admits((model, call) -> call.operation() == SAME || model.isFirst(call))
                .about(SymbolModel::tellsApart)
                .generates(SymbolScript.once(script -> {
                    family.apply(script.names).forEach(script::intern);
                    script.same(script.anyHandle(), script.anyHandle());
                }));
    }

    private static Stream<List<Call>> decoratedPairs() {
        List<String> names = SymbolNames.decorations();
        return names.stream()
                .flatMap(first -> names.stream()
                        .filter(second -> !second.equals(first))
                        .map(second ->
                                List.of(INTERN.call("a", first), INTERN.call("b", second), SAME.call("a", "b"))));
    }
}
