package org.namecheck.internal.rules.symbols;

import static org.namecheck.api.Profile.CLASSIC;
import static org.namecheck.api.Profile.CORE;
import static org.namecheck.api.Profile.MODERN;
import static org.namecheck.internal.rules.symbols.SymbolRules.rule;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ATTRSET;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ID2NAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SCOPE;

import java.util.List;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Sort;

/** What a name's spelling says: its scope, and its setter. */
final class ScopeRules {
    private ScopeRules() {}

    static List<Rule> all() {
        return List.of(
                scopes("symbols.scope.well-formed", CORE, SymbolNames.WELL_FORMED),
                oddScopes("symbols.scope.classic-odd-names", CLASSIC),
                oddScopes("symbols.scope.modern-odd-names", MODERN),
                rule("symbols.setter.either-order", CORE, Claim.ONE_ID)
                        .needs(INTERN, ATTRSET)
                        .admits((model, call) -> call.operation() == SAME || model.isFirst(call))
                        .about((model, call) -> model.pairs(call, INTERN, ATTRSET))
                        .generates(SymbolScript.upTo(4, ScopeRules::setterAndBase)),
                rule("symbols.setter.has-name", CORE)
                        .needs(INTERN, ATTRSET, ID2NAME)
                        .judgesOnlyWhen((model, call) -> call.operation() == ID2NAME && model.followed(ATTRSET))
                        .countsWhen((model, call) -> !model.followed(INTERN))
                        .generates(SymbolScript.upTo(
                                4,
                                script -> script.ask(
                                        script.attrset(script.intern(script.dice.draw(SymbolNames.LOCAL_OR_CONST))),
                                        ID2NAME))));
    }

    private static ModelRule<SymbolModel> scopes(String id, Profile profile, Sort<String> names) {
        return rule(id, profile)
                .needs(INTERN, SCOPE)
                .judges(SCOPE)
                .generates(SymbolScript.upTo(30, script -> script.ask(script.intern(script.dice.draw(names)), SCOPE)));
    }

    private static Rule oddScopes(String id, Profile profile) {
        return scopes(id, profile, SymbolNames.ODD)
                .judgesOnlyWhen((model, call) -> Spellings.scope(CORE, model.subject(call)) == null)
                .tries(60)
                .enumerates(
                        "operators",
                        () -> Spellings.OPERATORS.stream()
                                .map(operator -> List.of(INTERN.call("a", operator), SCOPE.call("a"))));
    }

    /** The setter's name is interned before the base, between the base and {@code attrset}, or last. */
    private static void setterAndBase(SymbolScript script) {
        String base = script.dice.draw(SymbolNames.LOCAL_OR_CONST);
        switch (script.dice.below(3)) {
            case 0 -> script.same(script.intern(base + "="), script.attrset(script.intern(base)));
            case 1 -> {
                String handle = script.intern(base);
                script.same(script.intern(base + "="), script.attrset(handle));
            }
            default -> script.same(script.attrset(script.intern(base)), script.intern(base + "="));
        }
    }
}
