package org.namecheck.internal.toy;

import static org.namecheck.internal.toy.StackOperation.POP;
import static org.namecheck.internal.toy.StackOperation.PUSH;
import static org.namecheck.internal.toy.StackOperation.SIZE;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.spec.Call;

/** The rules of {@code stack}. Each has a section in {@code org/namecheck/rules/stack.md}. */
final class StackRules {
    private static final Arbitrary<Long> VALUES = Arbitraries.longs().between(-1000, 1000);

    static final Rule LAST_IN = rule("stack.pop.last-in").needs(PUSH, POP).judges(POP);

    static final Rule COUNTS =
            rule("stack.size.counts").needs(PUSH, SIZE).mayUse(POP).judges(SIZE);

    static final RuleBook BOOK = new RuleBook(List.of(LAST_IN, COUNTS));

    private StackRules() {}

    /** Every rule proposes any calls, and keeps those of the operations that it needs or may use. */
    private static ModelRule<StackModel> rule(String id) {
        return new ModelRule<>(id, StackModel::new)
                .generates(dice -> Stream.generate(() -> anyCall(dice))
                        .limit(dice.between(1, 40))
                        .toList());
    }

    private static Call anyCall(Dice dice) {
        StackOperation operation = dice.oneOf(StackOperation.values());
        return operation == PUSH ? PUSH.call(dice.draw(VALUES)) : operation.call();
    }
}
