package org.namecheck.internal.rules.symbols;

import static org.namecheck.internal.spec.symbols.SymbolOperation.ATTRSET;
import static org.namecheck.internal.spec.symbols.SymbolOperation.BYTES_TO_SYM;
import static org.namecheck.internal.spec.symbols.SymbolOperation.COLLECT_SYMBOLS;
import static org.namecheck.internal.spec.symbols.SymbolOperation.DROP_SYMBOL;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ID2NAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.KEEP_STRING;
import static org.namecheck.internal.spec.symbols.SymbolOperation.NAME_OF;
import static org.namecheck.internal.spec.symbols.SymbolOperation.READ_STRING;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SCOPE;
import static org.namecheck.internal.spec.symbols.SymbolOperation.STR_INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SYM_ENCODING;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SYM_TO_BYTES;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SYM_TO_S;
import static org.namecheck.internal.spec.symbols.SymbolOperation.TO_SYM;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.GeneralRules;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;

/** The rules of {@code symbols}. Those here check long mixed cases against the whole model. */
public final class SymbolRules {
    private SymbolRules() {}

    public static List<Rule> all() {
        GeneralRules core = SymbolSettings.rules(mixed(Profile.CORE, Claim.ONE_ID, Claim.ONE_NAME));
        GeneralRules classic =
                SymbolSettings.rules(mixed(Profile.CLASSIC, Claim.values()).mayUse(NAME_OF));
        GeneralRules modern = SymbolSettings.rules(mixed(Profile.MODERN, Claim.ONE_ID, Claim.ONE_NAME)
                .mayUse(TO_SYM, BYTES_TO_SYM, SYM_TO_BYTES, SYM_ENCODING, DROP_SYMBOL, COLLECT_SYMBOLS));
        return Stream.of(
                        InterningRules.all(),
                        StringRules.all(),
                        ScopeRules.all(),
                        LayoutRules.all(),
                        DynamicRules.all(),
                        SharedSymbols.rules(),
                        List.of(core.whenHot(), core.anySize(), core.fromTheStart(SymbolSettings.FROM_THE_START)),
                        List.<Rule>of(core.mixed(), classic.mixed(), modern.mixed()))
                .flatMap(List::stream)
                .toList();
    }

    /** Starts a rule. Of the IDs that its cases are given, it asserts the claims and nothing more. */
    static ModelRule<SymbolModel> rule(String id, Profile profile, Claim... claims) {
        List<Claim> asserted = List.of(claims);
        ModelRule<SymbolModel> rule = ModelRule.onOffer(id, offer -> new SymbolModel(profile, asserted, offer))
                .countsWhen((model, call) -> model.canCompare());
        return asserted.isEmpty() ? rule : rule.mayUse(SAME);
    }

    private static ModelRule<SymbolModel> mixed(Profile profile, Claim... claims) {
        return rule("symbols.model." + profile, profile, claims)
                .needs(INTERN)
                .mayUse(ID2NAME, SCOPE, ATTRSET, STR_INTERN, SYM_TO_S, KEEP_STRING, READ_STRING);
    }
}
