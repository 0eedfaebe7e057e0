package org.namecheck.internal.rules.symbols;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.namecheck.api.Implementation;
import org.namecheck.api.Profile;
import org.namecheck.internal.reference.symbols.ModernSymbolTable;
import org.namecheck.internal.reference.symbols.ModernSymbols;
import org.namecheck.internal.reference.symbols.ReferenceSymbols;
import org.namecheck.internal.reference.symbols.SymbolTable;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/** A runtime's symbols may outlive their case, and no rule may take that for a bug. */
class UsedTableTest {
    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "MODERN"})
    void everyRuleHoldsOnOneTableThatIsNeverReset(Profile profile) {
        SymbolTable table = profile == Profile.CLASSIC ? new SymbolTable() : new ModernSymbolTable();
        // What a runtime's own start leaves under the first serials, where name_of makes its guesses.
        List.of("Object", "to_s", "name=", "$-w", "$=", "@@x", "nil?", "1", "a==", "é", "&&", "<IFUNC>")
                .forEach(table::intern);
        Implementation shared = Implementation.of(
                "shared",
                List.of(() -> table instanceof ModernSymbolTable modern
                        ? new ModernSymbols(modern)
                        : new ReferenceSymbols(profile, table)));
        try (Target target = new InProcessTarget(shared, Settings.DEFAULT_TIMEOUT)) {
            // The second run meets the names of the first again, and the third meets new ones in a full table.
            for (int seed : List.of(1, 1, 2)) {
                Checker checker = new Checker(Rules.BOOK, target, Settings.seeded(seed));
                assertThat(SymbolRules.all().stream()
                                .filter(checker::isClaimed)
                                .filter(rule -> rule.missing(target.hello().offer(rule.component()))
                                        .isEmpty())
                                .filter(rule -> seed == 2 || !rule.isLong())
                                .map(checker::check))
                        .isNotEmpty()
                        .allMatch(result -> result.status() == Status.HOLDS);
            }
        }
    }
}
