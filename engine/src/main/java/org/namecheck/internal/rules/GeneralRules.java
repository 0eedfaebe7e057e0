package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;

/**
 * The rules that every component gets from its {@link Setting}. Their cases have one form: a setting, a subset of the
 * operations, a move, the rule's own move, one more move, and a check. docs/cases.md describes them.
 */
public final class GeneralRules {
    /** Each size is passed by this much, for a field that keeps a few of its values for marks. */
    static final int SLACK = 3;

    /** Past the threshold at which most runtimes take a path for hot. */
    static final int USUAL_HEAT = 130;

    /** The same for a constructor, which costs more. */
    private static final int LOW_HEAT = 35;

    private static final int OTHERS = 3;
    private static final int BYTE = 1 << 8;
    private static final int MIDDLING = 10_000;
    private static final int SHORT = 1 << 16;
    private static final List<Integer> BOUNDARIES = List.of(8, 17, 35, 64, 67, 131, BYTE + SLACK);

    /** The moves that may come before and after a rule's own. */
    private enum Move {
        NONE,
        MIX,
        /** Grows a few more quantities to the same size. Their members meet, since all setups use the same few handles. */
        GROW_OTHERS,
        COPY,
        CHURN,
        DRAIN_HALF,
        DRAIN_MOST,
        DRAIN_ALL
    }

    private static final List<Move> CHEAP_MOVES = List.copyOf(EnumSet.complementOf(EnumSet.of(Move.GROW_OTHERS)));

    /** The changes that lie between two questions. */
    private enum Span {
        ON_ONE_MEMBER,
        EXACT,
        /** A counter that keeps some of its values for marks goes round at a number that is no power of two. */
        ANY_UP_TO,
        EACH_OPERATION,
        LONGEST
    }

    /** A case whose members have been added. */
    private final class Stage {
        final Draft draft;
        final Moves moves;
        final Members members;
        final Audit audit;
        private final Quantity quantity;

        Stage(Draft draft, Quantity quantity, Family family, int size) {
            if (draft.choices.has("awkward values")) {
                draft.storeAwkwardValues();
            }
            draft.start(family, Math.min(size, quantity.largest() + SLACK));
            this.draft = draft;
            this.quantity = quantity;
            this.moves = new Moves(draft, someOperations(draft, actions(quantity, draft.dice.offer())));
            this.members = grown(quantity);
            this.audit = new Audit(draft, members);
        }

        private Members grown(Quantity counted) {
            Members grown =
                    new Members(draft, moves, counted.setup().apply(draft), actions(counted, draft.dice.offer()));
            grown.grow(draft.size());
            return grown;
        }

        private void growOthers() {
            List<Quantity> others = setting.quantities(draft.dice.offer()).stream()
                    .filter(other -> !other.equals(quantity) && other.largest() + SLACK >= draft.size())
                    .toList();
            List<Members> all = draft.dice.<Quantity>some(OTHERS, others).stream()
                    .map(this::grown)
                    .toList();
            all.forEach(each -> new Audit(draft, each).askAll(8));
        }

        void make(Move move) {
            switch (move) {
                case NONE -> {}
                case MIX -> moves.mix(12, false);
                case GROW_OTHERS -> growOthers();
                case COPY -> members.copy();
                case CHURN -> members.churn(members.canRemove() ? draft.size() + 10 : SLACK);
                case DRAIN_HALF -> members.drain(6);
                case DRAIN_MOST -> members.drain(9);
                case DRAIN_ALL -> members.drain(10);
            }
        }

        /** Ends a case with one more move and a short check. */
        void end() {
            make(draft.choices.roll("last move", CHEAP_MOVES));
            audit.check(false);
            audit.finish();
        }
    }

    private final ModelRule<?> general;
    private final Setting setting;
    private final Quantity scene;
    private final Map<List<Object>, List<Action>> actions = new ConcurrentHashMap<>();

    /**
     * Starts a component's rules.
     *
     * @param general the rule whose model, operations and needs they share
     * @param scene a quantity whose setup is a small random state, in which any change is likely to matter
     */
    public GeneralRules(ModelRule<?> general, Setting setting, Quantity scene) {
        this.general = general;
        this.setting = setting;
        this.scene = scene;
    }

    /** Returns every rule but {@link #fromTheStart} and {@link #mixed}. */
    public List<Rule> all() {
        return List.of(afterOneChange(), whenHot(), afterManyChanges(), anySize(), anyLength());
    }

    /** Gives the general rule itself its cases, whose own move is a long mixture of calls, and returns it. */
    public ModelRule<?> mixed() {
        return general.tries(70 + 3 * setting.quantities.size())
                .writes(new Author.Recipe(
                        setting,
                        draft -> {
                            Stage stage = new Stage(
                                    draft,
                                    scene,
                                    anyFamily(draft),
                                    draft.choices.choose("size", List.of(2, 4, 7, 12, 24, 90)));
                            stage.make(draft.choices.choose("first move", CHEAP_MOVES));
                            for (int round = 0; round < 3; round++) {
                                if (draft.dice.oneIn(2)) {
                                    stage.moves.mix(24, false);
                                } else {
                                    stage.moves.applyInTurn(5, false);
                                }
                                stage.moves.askEverything(draft.size() > 7 ? 4 : 8);
                            }
                            stage.end();
                        },
                        offer -> List.of()));
    }

    private Rule afterOneChange() {
        return rule("cache.after-one-change", 220, 16, GeneralRules::asksBeforeChange, offer -> List.of(), draft -> {
            Stage stage = new Stage(
                    draft, scene, anyFamily(draft), draft.choices.choose("size", List.of(1, 1, 2, 4, 7, 20, 40)));
            stage.make(draft.choices.choose("first move", List.of(Move.NONE, Move.COPY, Move.DRAIN_ALL)));
            stage.moves.mix(16, true);
        });
    }

    public Rule whenHot() {
        Predicate<List<Call>> repeats = calls ->
                calls.size() - calls.stream().map(Call::operation).distinct().count() >= 4;
        return rule("cache.when-hot", 50, 6, repeats, offer -> List.of(), draft -> {
            boolean inScene = draft.choices.number % 3 != 2;
            Quantity quantity = inScene ? scene : anyQuantity(draft);
            Stage stage = new Stage(
                    draft,
                    quantity,
                    anyFamily(draft),
                    inScene ? draft.dice.oneOf(2, 6) : draft.choices.choose("size", List.of(6, 20, 64)));
            stage.make(draft.choices.roll("first move", inScene ? CHEAP_MOVES : List.of(Move.values())));
            if (inScene) {
                repeatOneOperation(stage);
            } else {
                List<Call> makers =
                        draft.history.stream().filter(draft::derives).limit(1).toList();
                stage.moves.repeat(makers, draft.choices.limited(LOW_HEAT), 12);
                stage.moves.repeat(stage.members.lastAddition(), draft.choices.limited(USUAL_HEAT), 4);
                stage.moves.repeat(stage.members.someQuestions(6), draft.choices.limited(USUAL_HEAT - 20), 8);
            }
            stage.end();
        });
    }

    private void repeatOneOperation(Stage stage) {
        Draft draft = stage.draft;
        Dice dice = draft.dice;
        List<Operation> hottest =
                setting.hot.stream().filter(draft.operations::contains).toList();
        Operation operation = dice.pick(hottest.isEmpty() || dice.oneIn(3) ? draft.operations : hottest);
        boolean costly = operation.declaration().makes();
        int times = costly ? LOW_HEAT : dice.oneOf(USUAL_HEAT, USUAL_HEAT, USUAL_HEAT, 300, 300, 1030);
        List<Call> calls = draft.each(operation, times > USUAL_HEAT ? 1 : dice.between(1, 3))
                .toList();
        stage.moves.repeat(calls, draft.choices.limited(times), 14);
    }

    private Rule afterManyChanges() {
        Quantity basic = setting.quantities.get(0);
        Function<Offer, List<Map<String, Object>>> large = offer -> Stream.of(Span.LONGEST, Span.EACH_OPERATION)
                .filter(span -> span != Span.LONGEST || basic.largest() >= SHORT)
                .map(span -> Map.<String, Object>of(
                        "quantity", basic, "span", span, "odd names", false, "awkward values", false))
                .toList();
        return rule(
                "cache.after-many-changes",
                8,
                3,
                calls -> calls.size() > 16 && asksBeforeChange(calls),
                large,
                draft -> {
                    Members members = new Stage(draft, anyQuantity(draft), setting.families.get(0), 4).members;
                    switch (draft.choices.choose("span", List.of(Span.ON_ONE_MEMBER, Span.EXACT, Span.ANY_UP_TO))) {
                        case ON_ONE_MEMBER -> members.askAcross(BYTE, 0, true);
                        case EXACT -> members.askAcross(BYTE, 0, false);

                        case ANY_UP_TO -> members.askAcross(BYTE / 2 + SLACK, BYTE / 2 + 2, false);
                        case EACH_OPERATION -> members.askAfterEach(BYTE + SLACK);
                        case LONGEST -> members.askAcross(SHORT, 0, false);
                    }
                });
    }

    public Rule anySize() {
        int most = Math.max(setting.quantities.size(), setting.families.size());
        return rule("width.any-size", 10 * most + 10, 0, GeneralRules::isLarge, this::largeCases, this::wide);
    }

    /** Returns the rule {@code life.from-the-start}, for a component that outlives its cases. Each case runs in a new process, and each family gets one at its greatest size. */
    public Rule fromTheStart(List<Family> families) {
        List<Map<String, Object>> whole = families.stream()
                .map(names -> large(setting.quantities.get(0), names, names.largest(), Move.NONE, Move.NONE))
                .toList();
        return rule("life.from-the-start", 4 + whole.size(), 0, GeneralRules::isLarge, offer -> whole, this::wide)
                .startingFresh();
    }

    private void wide(Draft draft) {
        Choices choices = draft.choices;
        Quantity quantity = anyQuantity(draft);
        Family family = choices.choose("family", setting.families(draft.dice.offer()));
        Stage stage = new Stage(draft, quantity, family, choices.choose("size", BOUNDARIES));
        stage.make(choices.choose("first move", List.of(Move.values())));
        stage.audit.check(true);
        Move last = choices.choose("last move", List.of(Move.values()));
        if (last != Move.NONE) {
            stage.make(last);
            stage.audit.check(false);
        }
        stage.audit.finish();
    }

    /** The most basic quantity goes as far as it can with each family, and each other quantity with the plainest. */
    private List<Map<String, Object>> largeCases(Offer offer) {
        List<Map<String, Object>> cases = new ArrayList<>();
        for (Quantity quantity : setting.quantities(offer)) {
            for (Family family : new LinkedHashSet<>(setting.families(offer))) {
                int size = Math.min(quantity.largest(), family.largest());
                boolean plainest = family.equals(setting.families.get(0));
                if (size > Members.LARGE && (plainest || quantity.equals(setting.quantities.get(0)))) {
                    // To drain the largest size costs as much again, so other families do that at a middling one.
                    boolean drains = plainest || size < SHORT;
                    cases.add(large(quantity, family, size, Move.COPY, drains ? Move.DRAIN_MOST : Move.NONE));
                    if (!drains) {
                        cases.add(large(quantity, family, MIDDLING, Move.DRAIN_HALF, Move.COPY));
                    }
                }
            }
        }
        return cases;
    }

    private static Map<String, Object> large(Quantity quantity, Family family, int size, Move first, Move last) {
        return Map.of(
                "quantity", quantity, "family", family, "size", size + SLACK, "first move", first, "last move", last);
    }

    private Rule anyLength() {
        Quantity basic = setting.quantities.get(0);
        Function<Offer, List<Map<String, Object>>> large = offer -> Stream.of(BYTE + SLACK, 2 * BYTE + SLACK)
                .filter(size -> size < basic.largest())
                .map(size -> Map.<String, Object>of("quantity", basic, "size", size, "first move", Move.NONE))
                .toList();
        return rule("life.any-length", 80, 0, GeneralRules::isLarge, large, draft -> {
            Choices choices = draft.choices;
            boolean isBasic = choices.number % 2 == 0;
            Quantity quantity = isBasic ? basic : anyQuantity(draft);
            Family family = choices.number % 4 == 0 ? setting.families.get(0) : anyFamily(draft);
            Stage stage = new Stage(
                    draft,
                    quantity,
                    family,
                    choices.roll("size", isBasic ? List.of(3, 6, 12, 24, 24, 70) : List.of(3, 6, 12)));
            stage.make(choices.roll("first move", List.of(Move.NONE, Move.COPY, Move.DRAIN_MOST)));
            stage.members.churn(10 * draft.size() + 20);
            stage.audit.check(false);
            stage.members.drain(draft.dice.oneOf(3, 9, 10));
            stage.members.grow(draft.size() + SLACK);
            stage.end();
        });
    }

    /** Starts a rule with that many cases, and so many more for each quantity. */
    private ModelRule<?> rule(
            String name,
            int cases,
            int more,
            Predicate<List<Call>> about,
            Function<Offer, List<Map<String, Object>>> large,
            Consumer<Draft> writer) {
        return general.alike(general.component() + "." + name, about)
                .tries(cases + more * setting.quantities.size())
                .writes(new Author.Recipe(setting, writer, large));
    }

    private Quantity anyQuantity(Draft draft) {
        return draft.choices.choose("quantity", setting.quantities(draft.dice.offer()));
    }

    /** The plainest comes in a third of the cases. */
    private Family anyFamily(Draft draft) {
        List<Family> families = new ArrayList<>(setting.families(draft.dice.offer()));
        families.addAll(Collections.nCopies(families.size() / 2, families.get(0)));
        return draft.choices.roll("family", families);
    }

    /**
     * A few operations meet each other more often than all would. This is swarm testing (Groce and others, 2012). The
     * questions that the rule needs are always among them, and an operation that ends the members is left to the end of the case.
     */
    private List<Operation> someOperations(Draft draft, List<Action> possible) {
        int quarters = draft.dice.between(1, 3);
        List<Operation> some = new ArrayList<>();
        for (Operation operation : draft.operations) {
            boolean ends = operation.parameters().size() == 1
                    && possible.stream()
                            .anyMatch(action ->
                                    action.operation().equals(operation) && action.effect() == Action.Effect.ENDS_ALL);
            if (general.needed().contains(operation) && draft.asks(operation)) {
                some.addAll(List.of(operation, operation, operation));
            } else if (!ends
                    && draft.dice.below(4)
                            < (draft.asks(operation) || general.needed().contains(operation) ? 3 : quarters)) {
                some.add(operation);
            }
        }
        return some;
    }

    private List<Action> actions(Quantity quantity, Offer offer) {
        return actions.computeIfAbsent(
                List.of(quantity, offer),
                key -> Action.allOn(quantity, () -> {
                    Dice dice = new Dice(0, offer);
                    Draft draft = new Draft(
                            general,
                            setting,
                            dice,
                            new Choices(0, dice, null, Map.of("odd names", false), Integer.MAX_VALUE));
                    draft.start(setting.families.get(0), 4);
                    return draft;
                }));
    }

    /** Whether the last call's operation was asked before, with a change in between. */
    private static boolean asksBeforeChange(List<Call> calls) {
        Operation asked = calls.get(calls.size() - 1).operation();
        return calls.subList(0, calls.size() - 1).stream()
                .map(Call::operation)
                .dropWhile(operation -> !operation.equals(asked))
                .skip(1)
                .anyMatch(operation -> !operation.declaration().isQuery());
    }

    /** Whether there are more calls, or longer ones, than a plain mistake needs. */
    private static boolean isLarge(List<Call> calls) {
        return calls.size() > 8
                || calls.stream().anyMatch(call -> call.toString().length() > 100);
    }
}
