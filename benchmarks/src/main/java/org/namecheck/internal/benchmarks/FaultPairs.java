package org.namecheck.internal.benchmarks;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Implementation;
import org.namecheck.api.Profile;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.faults.VariantFaults;
import org.namecheck.internal.faults.map.MapFaults;
import org.namecheck.internal.faults.optimised.Hosts;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.gate.Baseline;
import org.namecheck.internal.gate.TargetExam;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Variants;
import org.namecheck.internal.spec.map.MapOperation;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/**
 * How well one bug is told from another, on pairs of planted faults of one component. Its words are the seed of the
 * draw, the number of pairs, and the rules to check besides the two faults' own.
 */
final class FaultPairs {

    private FaultPairs() {}

    static void run(List<String> words) {
        Random random = new Random(words.isEmpty() ? 1 : Long.parseLong(words.get(0)));
        int wanted = words.size() < 2 ? 100 : Integer.parseInt(words.get(1));
        String others = words.size() < 3 ? "*.model.*" : words.get(2);
        Map<Fault, Offer> offers = new LinkedHashMap<>();
        Faults.ALL.forEach(fault -> offers.put(
                fault,
                new JavaAdapter(fault.implementation())
                        .hello()
                        .offer(Rules.BOOK.get(fault.rule()).component())));
        List<Fault> firsts = new ArrayList<>(Faults.ALL);
        Collections.shuffle(firsts, random);
        Map<String, Integer> counts = new TreeMap<>();
        int pairs = 0;
        for (Iterator<Fault> rest = firsts.iterator(); rest.hasNext() && pairs < wanted; ) {
            Fault first = rest.next();
            List<Fault> seconds = Faults.ALL.stream()
                    .filter(other -> !other.equals(first)
                            && suits(other, requireNonNull(offers.get(other)), requireNonNull(offers.get(first))))
                    .toList();
            if (!seconds.isEmpty()) {
                Fault second = seconds.get(random.nextInt(seconds.size()));
                pairs++;
                measure(first, second, others).forEach((goal, met) -> counts.merge(goal, met ? 1 : 0, Integer::sum));
            }
        }
        Rates.print("of %d pairs: %s", pairs, counts);
    }

    /** The second fault must have all that the first offers, and its own rule must apply to the first. */
    private static boolean suits(Fault second, Offer own, Offer first) {
        Rule rule = Rules.BOOK.get(second.rule());
        return !first.operations().isEmpty()
                && own.operations().containsAll(first.operations())
                && own.profiles().containsAll(first.profiles())
                && first.claims(rule.text().profile())
                && rule.missing(first).isEmpty();
    }

    private static Map<String, Boolean> measure(Fault first, Fault second, String others) {
        List<String> only = List.of(first.rule(), second.rule(), others);
        long start = System.nanoTime();
        Baseline accepted = exam(start(first.implementation()), 1, Baseline.EMPTY, true, only)
                .accept(Baseline.EMPTY);
        TargetResult alone =
                exam(start(first.implementation()), 2, accepted, false, only).result();
        // A filter changes no verdict, so the second's own rule can save the others.
        TargetResult gated = exam(Both.of(first, second), 1, accepted, false, List.of(second.rule()))
                .result();
        if (gated.newFindings().isEmpty()) {
            gated = exam(Both.of(first, second), 1, accepted, false, only).result();
        }
        TargetResult plain =
                exam(start(first.implementation()), 1, null, false, only).result();
        TargetResult both = exam(Both.of(first, second), 1, null, false, only).result();
        Map<String, Boolean> goals = Map.of(
                "the first alone passes the gate on another seed",
                alone.gate().stream().noneMatch(GateStatus::fails),
                "both fail the gate",
                !gated.newFindings().isEmpty(),
                "the first gives at most two findings",
                plain.findings().size() <= 2,
                "the first gives one finding",
                plain.findings().size() == 1,
                "both give two findings or more",
                both.findings().size() >= 2);
        Rates.print(
                "%s + %s: findings %d and %d, new at the gate %d and %d, %d s",
                first.name(),
                second.name(),
                plain.findings().size(),
                both.findings().size(),
                alone.newFindings().size(),
                gated.newFindings().size(),
                (System.nanoTime() - start) / 1_000_000_000);
        if (goals.containsValue(false)) {
            plain.findings().forEach(finding -> Rates.print("    found     %s %s", finding.rule(), finding.patterns()));
            accepted.text()
                    .lines()
                    .filter(line -> line.startsWith("  pattern:"))
                    .forEach(line -> Rates.print("  %s", line));
            alone.newFindings()
                    .forEach(finding -> Rates.print("    new       %s %s", finding.rule(), finding.patterns()));
        }
        return goals;
    }

    private static TargetExam exam(
            Target target, long seed, @Nullable Baseline baseline, boolean updating, List<String> only) {
        try (target) {
            Agenda agenda = new Agenda(Rules.BOOK, seed, new RunScope(only, null, null, null, null, null), updating);
            TargetExam exam = new TargetExam("mine", target.hello(), List.of(), agenda, baseline);
            exam.run(target, Duration.ZERO, new TargetExam.Listener() {});
            return exam;
        }
    }

    private static Target start(Implementation implementation) {
        return new DirectTarget(implementation);
    }

    /** Has both faults: each call gets the first's reply, unless only the second's differs from that of its clean twin. */
    private record Both(Target first, Target firstClean, Target second, Target secondClean) implements Target {
        static Both of(Fault first, Fault second) {
            return new Both(start(first.implementation()), clean(first), start(second.implementation()), clean(second));
        }

        private static Target clean(Fault fault) {
            ComponentType<?> component = Rules.BOOK.get(fault.rule()).component();
            Offer offer = new JavaAdapter(fault.implementation()).hello().offer(component);
            if (component.equals(MapOperation.COMPONENT)) {
                return start(MapFaults.hosts().findFirst().orElseThrow());
            } else if (!offer.variants().equals(Variants.NONE)) {
                return start(VariantFaults.HOST);
            }
            return start(Hosts.clean().stream()
                    .filter(host -> Hosts.FAULTS.contains(fault))
                    .filter(host -> new JavaAdapter(host).hello().components().containsKey(component.name()))
                    .findFirst()
                    .orElse(offer.claims(Profile.MODERN) ? References.MODERN : References.CLASSIC));
        }

        @Override
        public Hello hello() {
            return first.hello();
        }

        @Override
        public Target another() {
            return new Both(first.another(), firstClean.another(), second.another(), secondClean.another());
        }

        @Override
        public List<Outcome> run(List<Case> cases) {
            return mixed(cases, target -> target.run(cases));
        }

        @Override
        public List<Outcome> runFresh(List<Case> cases) {
            return mixed(cases, target -> target.runFresh(cases));
        }

        @Override
        public void close() {
            parts().forEach(Target::close);
        }

        private Stream<Target> parts() {
            return Stream.of(first, firstClean, second, secondClean);
        }

        private List<Outcome> mixed(List<Case> cases, Function<Target, List<Outcome>> run) {
            List<Outcome> one = run.apply(first);
            List<Outcome> other = run.apply(second);
            // Where nothing outlives a case, the twins are needed only to settle a difference.
            boolean agree = one.size() == other.size()
                    && IntStream.range(0, one.size())
                            .allMatch(i ->
                                    one.get(i).replies().equals(other.get(i).replies()));
            if (agree && !cases.get(0).component().outlivesCases()) {
                return one;
            }
            List<List<Outcome>> all = List.of(one, run.apply(firstClean), other, run.apply(secondClean));
            return IntStream.range(0, all.stream().mapToInt(List::size).min().orElseThrow())
                    .mapToObj(i -> mixed(
                            all.get(0).get(i),
                            all.get(1).get(i),
                            all.get(2).get(i),
                            all.get(3).get(i)))
                    .toList();
        }

        private static Outcome mixed(Outcome one, Outcome oneClean, Outcome other, Outcome otherClean) {
            Outcome shorter = other.breakdown() != null
                            && other.replies().size() < one.replies().size()
                    ? other
                    : one;
            List<Reply> replies = IntStream.range(0, shorter.replies().size())
                    .mapToObj(i -> (!differ(one, oneClean, i) && differ(other, otherClean, i) ? other : one)
                            .replies()
                            .get(i))
                    .toList();
            return new Outcome(replies, shorter.breakdown(), shorter.stderr());
        }

        private static boolean differ(Outcome faulty, Outcome clean, int call) {
            return call < Math.min(faulty.replies().size(), clean.replies().size())
                    && !faulty.replies().get(call).agreesWith(clean.replies().get(call));
        }
    }
}
