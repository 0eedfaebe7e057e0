package org.namecheck.internal.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.namecheck.internal.gate.Comparison.Trend.BETTER;
import static org.namecheck.internal.gate.Comparison.Trend.UNKNOWN;
import static org.namecheck.internal.gate.Comparison.Trend.UNPROVEN;
import static org.namecheck.internal.gate.Comparison.Trend.WORSE;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.namecheck.api.Implementation;
import org.namecheck.api.Profile;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.ReferenceTables;
import org.namecheck.internal.reference.table.StTable;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.search.KnownFailure;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/** A verdict rests neither on the clock nor on a likeness. */
class VerdictsTest {
    private static final Duration SHORT = Duration.ofSeconds(1);

    @Test
    void aSlowTargetGetsItsWholeCases() {
        AtomicInteger calls = new AtomicInteger();
        Supplier<Tables<?>> slow = () -> new Mine() {
            @Override
            public boolean insert(StTable table, Object key, Object value) {
                if (calls.incrementAndGet() % 100 == 0) {
                    LockSupport.parkNanos(5_000_000);
                }
                return super.insert(table, key, value);
            }
        };
        Run run = new Run("table.cache.after-many-changes");
        RuleResult quick = run.on(Mine::new).rules().get(0);
        RuleResult slowly = run.on(slow).rules().get(0);
        assertThat(slowly.status()).isEqualTo(Status.HOLDS);
        assertThat(slowly.operations()).isEqualTo(quick.operations()).isGreaterThan(65_536);
    }

    @Test
    void oneStallIsNoViolationAndNoPass() {
        AtomicInteger calls = new AtomicInteger();
        RuleResult result = new Run("table.lookup.finds-inserted")
                .on(() -> new Mine() {
                    @Override
                    public Object lookup(StTable table, Object key) {
                        for (boolean stalls = calls.incrementAndGet() == 20; stalls && !Thread.interrupted(); ) {
                            LockSupport.park();
                        }
                        return super.lookup(table, key);
                    }
                })
                .rules()
                .get(0);
        assertThat(result.status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(result.note()).contains("lookup got no reply", "a fresh process answered");
    }

    @Test
    void aBrokenCopyIsNotTheAcceptedBugOfNarrowKeys() {
        Baseline accepted = new Run("table.keys.use-all-64-bits").accepting(NarrowKeys::new);
        Run wider = new Run("table.keys.use-all-64-bits", "table.copy.*").against(accepted);

        assertThat(wider.on(() -> new NarrowKeys() {
                            @Override
                            public StTable copy(StTable table) {
                                return table;
                            }
                        })
                        .newFindings())
                .anyMatch(finding -> finding.rule().equals("table.copy.is-independent"));
    }

    @Test
    void aSecondBugAtTheSameOperationOfTheSameRuleIsNew() {
        Baseline accepted = new Run("table.model.core").accepting(() -> new Miscounting(3));
        Run gate = new Run("table.model.core").against(accepted);
        assertThat(gate.seeded(2).on(() -> new Miscounting(3)).gate())
                .isNotEmpty()
                .noneMatch(GateStatus::fails);
        assertThat(gate.on(() -> new Miscounting(3) {
                            private int deleted;

                            @Override
                            public Entry deleteSafe(StTable table, Object key, Object never) {
                                Entry gone = super.deleteSafe(table, key, never);
                                deleted += gone == null ? 0 : 1;
                                return gone;
                            }

                            @Override
                            public long numEntries(StTable table) {
                                return super.numEntries(table) + deleted;
                            }
                        })
                        .newFindings())
                .anyMatch(finding -> finding.counterexample().contains("delete_safe"));
    }

    @Test
    void oneBugIsOneEntryHoweverManyRulesItBreaks() {
        Supplier<Tables<?>> keeping = () -> new Mine() {
            @Override
            public boolean insert(StTable table, Object key, Object value) {
                return isMember(table, key) || super.insert(table, key, value);
            }
        };
        List<KnownFailure> entries = new Run("table.insert.*", "table.delete.*", "table.copy.*")
                .accepting(keeping)
                .of("mine")
                .known();
        assertThat(entries)
                .singleElement()
                .satisfies(entry -> assertThat(entry.also()).hasSizeGreaterThan(2));
    }

    @Test
    void anAcceptedIntermittentFailureMayStrikeAnyRule() {
        Baseline accepted = new Run("table.keys.use-all-64-bits").accepting(missingOnce());
        assertThat(accepted.text()).contains("intermittent: yes");
        TargetResult later = new Run("table.keys.compare-strings-by-content")
                .against(accepted)
                .on(missingOnce());
        assertThat(later.gate()).isNotEmpty().noneMatch(GateStatus::fails);
    }

    @Test
    void anEntryOfTheFirstFormatCoversOtherRulesAndGetsItsPatternOnAnUpdate() {
        String text = """
                format: 1
                target: mine
                known: table.count.follows-entries
                  fails: wrong reply at num_entries
                  reason: Ours.
                    begin "table"
                    init_numtable "t" null
                    insert "t" 1 1
                    num_entries "t" => 1
                    end
                """;

        Run gate = new Run("table.model.core").against(BaselineReader.read("old", text));
        assertThat(gate.on(() -> new Miscounting(1)).findings()).anyMatch(Finding::known);
        assertThat(gate.accepting(() -> new Miscounting(1)).text())
                .contains(
                        "format: 2",
                        "reason: Ours.\n  pattern: wrong reply at num_entries; after init_numtable insert");
    }

    @Test
    void aFindingIsNamedAfterARuleThatIsViolated() {
        for (String fault : List.of("modules.record-full", "modules.parents-before-own")) {
            TargetResult result = new Run("modules.search.*", "modules.phantom.*")
                    .exam(Faults.find(fault).orElseThrow().implementation(), false)
                    .result();
            assertThat(result.findings())
                    .isNotEmpty()
                    .allSatisfy(finding -> assertThat(
                                    result.rule(finding.rule()).orElseThrow().status())
                            .isEqualTo(Status.VIOLATED));
        }
    }

    @Test
    void aCrashIsShrunkOnceForAllRules() {
        TargetResult result = new Run("table.insert.*", "table.lookup.*", "table.delete.*").on(() -> new Mine() {
            @Override
            public boolean insert(StTable table, Object key, Object value) {
                if (numEntries(table) > 1) {
                    throw new AssertionError("full");
                }
                return super.insert(table, key, value);
            }
        });
        assertThat(result.findings()).hasSize(1);
        assertThat(result.newViolations()).hasSizeGreaterThan(4);
        assertThat(result.newViolations())
                .filteredOn(rule -> rule.failure().shrinkRuns() > 1)
                .hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void aTargetIsNoWorseThanItselfWithItsBaseline() {
        Run plain = new Run("table.model.core");
        Run gated = plain.against(plain.accepting(NarrowKeys::new));
        assertThat(trends(plain.results(NarrowKeys::new), gated.results(NarrowKeys::new)))
                .isEmpty();
        assertThat(trends(gated.results(NarrowKeys::new), plain.results(NarrowKeys::new)))
                .isEmpty();
    }

    @Test
    void fewerCasesAreNoImprovementAndMoreAreNoRegression() {
        Run run = new Run("table.lookup.finds-inserted");
        Supplier<Supplier<Tables<?>>> late = () -> {
            AtomicInteger cases = new AtomicInteger();
            return () -> cases.incrementAndGet() < 30
                    ? new Mine()
                    : new Mine() {
                        @Override
                        public Object lookup(StTable table, Object key) {
                            return null;
                        }
                    };
        };
        Results many = run.trying(60).results(late.get());
        Results few = run.trying(10).results(late.get());
        Results mended = run.trying(60).results(Mine::new);
        assertThat(trends(many, few)).containsExactly(UNPROVEN);
        assertThat(trends(few, many)).containsExactly(UNKNOWN);
        assertThat(trends(many, mended)).containsExactly(BETTER);
        assertThat(trends(mended, many)).containsExactly(WORSE);
    }

    private static List<Comparison.Trend> trends(Results earlier, Results later) {
        return Comparison.of(earlier, later).get(0).changes().stream()
                .map(Comparison.Change::trend)
                .toList();
    }

    private static Supplier<Tables<?>> missingOnce() {
        AtomicInteger hits = new AtomicInteger();
        return () -> new Mine() {
            @Override
            public Object lookup(StTable table, Object key) {
                Object found = super.lookup(table, key);
                return found != null && hits.getAndIncrement() == 0 ? null : found;
            }
        };
    }

    private record Run(List<String> only, long seed, Integer tries, Baseline baseline) {
        Run(String... only) {
            this(List.of(only), 1, null, null);
        }

        Run against(Baseline other) {
            return new Run(only, seed, tries, other);
        }

        Run seeded(long other) {
            return new Run(only, other, tries, baseline);
        }

        Run trying(int other) {
            return new Run(only, seed, other, baseline);
        }

        TargetResult on(Supplier<Tables<?>> tables) {
            return exam(Implementation.of("mine", List.of(tables)), false).result();
        }

        Results results(Supplier<Tables<?>> tables) {
            return new Results(Results.FORMAT, seed, true, scope(), List.of(on(tables)), List.of());
        }

        Baseline accepting(Supplier<Tables<?>> tables) {
            Baseline old = baseline == null ? Baseline.EMPTY : baseline;
            TargetExam exam = against(old).exam(Implementation.of("mine", List.of(tables)), true);
            return BaselineReader.read("baseline", exam.accept(old).text());
        }

        TargetExam exam(Implementation mine, boolean updating) {
            try (Target target = new InProcessTarget(mine, SHORT)) {
                TargetExam exam = new TargetExam(
                        "mine", target.hello(), List.of(), new Agenda(Rules.BOOK, seed, scope(), updating), baseline);
                exam.run(target, Duration.ZERO, new TargetExam.Listener() {});
                return exam;
            }
        }

        private RunScope scope() {
            return new RunScope(only, "core", tries, null, null, baseline == null ? null : "baseline");
        }
    }

    private static class Mine extends ReferenceTables {
        Mine() {
            super(Profile.CLASSIC, ChainedTable::new);
        }
    }

    private static class NarrowKeys extends Mine {
        @Override
        public Object lookup(StTable table, Object key) {
            return key instanceof Long number && number != number.intValue() ? null : super.lookup(table, key);
        }
    }

    /** Counts one too many at one size. */
    private static class Miscounting extends Mine {
        private final int size;

        Miscounting(int size) {
            this.size = size;
        }

        @Override
        public long numEntries(StTable table) {
            long count = super.numEntries(table);
            return count == size ? count + 1 : count;
        }
    }
}
