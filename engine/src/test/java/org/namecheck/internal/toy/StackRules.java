package org.namecheck.internal.toy;

import static org.namecheck.internal.toy.StackOperation.POP;
import static org.namecheck.internal.toy.StackOperation.PUSH;
import static org.namecheck.internal.toy.StackOperation.SIZE;

import java.util.List;
import net.jqwik.api.Arbitraries;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.rules.Setting;
import org.namecheck.internal.rules.Sort;

/** The rules of {@code stack}. Each has a section in {@code org/namecheck/rules/stack.md}. */
final class StackRules {
    private static final Setting SETTING =
            new Setting().storing(Sort.of(Arbitraries.longs().between(-1000, 1000)));

    static final Rule LAST_IN = rule("stack.pop.last-in").needs(PUSH, POP).judges(POP);

    static final Rule COUNTS =
            rule("stack.size.counts").needs(PUSH, SIZE).mayUse(POP).judges(SIZE);

    static final RuleBook BOOK = new RuleBook(List.of(LAST_IN, COUNTS));

    private StackRules() {}

    /** Every rule gets the general generator, which draws calls of the operations that it needs or may use. */
    private static ModelRule<StackModel> rule(String id) {
        return new ModelRule<>(id, StackModel::new).in(SETTING);
    }
}
