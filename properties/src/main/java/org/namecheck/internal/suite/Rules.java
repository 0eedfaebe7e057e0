package org.namecheck.internal.suite;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.rules.TidyRule;
import org.namecheck.internal.rules.embedding.EmbeddingRules;
import org.namecheck.internal.rules.map.MapRules;
import org.namecheck.internal.rules.modules.ModuleRules;
import org.namecheck.internal.rules.slots.SlotRules;
import org.namecheck.internal.rules.symbols.SymbolRules;
import org.namecheck.internal.rules.table.TableRules;

/** Every rule. */
public final class Rules {
    /** Each component's most general core rule. */
    private static final Set<String> GENERAL = Set.of(
            "table.model.core",
            "symbols.model.core",
            "modules.model.core",
            "slots.model.mixed",
            "embedding.model.sessions");

    public static final RuleBook BOOK = new RuleBook(Stream.of(
                    TableRules.all(),
                    SymbolRules.all(),
                    ModuleRules.all(),
                    SlotRules.all(),
                    EmbeddingRules.all(),
                    MapRules.all())
            .flatMap(List::stream)
            .flatMap(rule -> GENERAL.contains(rule.id()) ? Stream.of(rule, new TidyRule(rule)) : Stream.of(rule))
            .toList());

    private Rules() {}
}
