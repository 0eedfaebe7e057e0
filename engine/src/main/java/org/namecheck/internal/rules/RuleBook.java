package org.namecheck.internal.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Specs;

/** The rules that the engine is given to check, in the order of the specs. */
public final class RuleBook {
    private final Map<String, Rule> byId;
    private final List<Rule> all;

    public RuleBook(List<Rule> rules) {
        byId = rules.stream().collect(Collectors.toUnmodifiableMap(Rule::id, rule -> rule));
        all = rules.stream()
                .sorted(Comparator.comparingInt(rule -> Specs.place(rule.id())))
                .toList();
        rules.forEach(Rule::text); // A rule that no spec states is refused.
    }

    public List<Rule> all() {
        return all;
    }

    public Optional<Rule> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Returns the rule with that id, or throws {@link org.namecheck.internal.spec.BadInput}. */
    public Rule get(String id) {
        return find(id).orElseThrow(() -> new BadInput(Specs.noSuchRule(id)));
    }

    /** Returns the component's rules in the profiles that the offer claims. */
    public Stream<Rule> claimed(ComponentType<?> component, Offer offer) {
        return all.stream()
                .filter(rule -> rule.component().equals(component)
                        && offer.claims(rule.text().profile()));
    }
}
