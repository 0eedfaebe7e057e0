package org.namecheck.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Model;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

class EvidenceTest {
    /** Only a minority of its cases meet its precondition. */
    private static final Rule RARE = new ModelRule<Model>(
                    "table.lookup.finds-inserted", () -> call -> Expected.success())
            .needs(TableOperation.INIT_NUMTABLE, TableOperation.LOOKUP)
            .countsWhen((model, call) -> call.operation() == TableOperation.LOOKUP && call.integer(1) % 16 == 0)
            .tries(100)
            .generates(dice -> List.of(
                    TableOperation.INIT_NUMTABLE.call("t", null),
                    TableOperation.LOOKUP.call("t", dice.between(1, 1_000_000))));

    @Test
    void anUnluckySeedGetsMoreCasesUnlessTheirNumberIsSet() {
        assertThat(statuses(OptionalInt.empty())).containsOnly(Status.HOLDS);
        assertThat(statuses(OptionalInt.of(RARE.tries()))).containsOnly(Status.HOLDS, Status.INCONCLUSIVE);
    }

    private static List<Status> statuses(OptionalInt tries) {
        try (Target target = new InProcessTarget(References.CLASSIC, Settings.DEFAULT_TIMEOUT)) {
            return LongStream.rangeClosed(1, 100)
                    .mapToObj(seed -> new Checker(Rules.BOOK, target, new Settings(seed, tries, true))
                            .check(RARE)
                            .status())
                    .toList();
        }
    }
}
