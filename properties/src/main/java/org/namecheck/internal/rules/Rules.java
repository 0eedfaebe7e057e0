package org.namecheck.internal.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.internal.rules.embedding.EmbeddingRules;
import org.namecheck.internal.rules.modules.ModuleRules;
import org.namecheck.internal.rules.slots.SlotRules;
import org.namecheck.internal.rules.symbols.SymbolRules;
import org.namecheck.internal.rules.table.TableRules;
import org.namecheck.internal.spec.RuleText;
import org.namecheck.internal.spec.Specs;

/** Every rule, in the order of the specs. */
public final class Rules {
    private static final Map<String, Rule> BY_ID = Stream.of(
                    TableRules.all(), SymbolRules.all(), ModuleRules.all(), SlotRules.all(), EmbeddingRules.all())
            .flatMap(List::stream)
            .collect(Collectors.toUnmodifiableMap(Rule::id, rule -> rule));

    public static final List<Rule> ALL = inOrderOfSpecs();

    private Rules() {}

    public static Optional<Rule> find(String id) {
        return Optional.ofNullable(BY_ID.get(id));
    }

    private static List<Rule> inOrderOfSpecs() {
        List<RuleText> specified = Specs.rules();
        return BY_ID.values().stream()
                .sorted(Comparator.comparingInt(rule -> specified.indexOf(rule.text())))
                .toList();
    }
}
