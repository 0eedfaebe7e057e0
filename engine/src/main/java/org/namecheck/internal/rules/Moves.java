package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Reply;

/** The moves that suit any state, with one subset of the operations. Those that change a case's size are in {@link Members}. */
final class Moves {
    /** So many calls are drawn in search of one that the rule admits. */
    private static final int ATTEMPTS = 4;

    /** A single rule's case goes on for at most so many rounds, in search of its situation. */
    private static final int ROUNDS = 2;

    /** So many questions of each kind are put to the model, in search of those whose answer a change flips. */
    private static final int WATCHED = 16;

    /** Runtimes give up on code that they have had to throw away a few times, which is one more path. */
    private static final int HEATINGS = 5;

    private final Draft draft;
    private final Dice dice;
    private final List<Operation> questions;

    /** One that makes something or takes nothing seldom changes an answer, so it is listed a third as often. */
    private final List<Operation> changes = new ArrayList<>();

    /** The calls that the next is drawn near, the latest first. */
    private final List<Call> recent = new ArrayList<>();

    /** Takes the operations to use. One that is listed twice comes more often. */
    Moves(Draft draft, List<Operation> operations) {
        this.draft = draft;
        this.dice = draft.dice;
        this.questions = operations.stream().filter(draft::asks).toList();
        for (Operation operation : operations) {
            boolean minor =
                    operation.declaration().makes() || operation.parameters().isEmpty();
            changes.addAll(Collections.nCopies(operation.declaration().isQuery() ? 0 : minor ? 1 : 3, operation));
        }
    }

    /** Writes a case of a single rule: its operations, until its situation has come about and been asked about. */
    static void untilEvidence(Draft draft) {
        Moves moves = new Moves(draft, draft.operations);
        boolean asksBetween = draft.choices.choose("questions between", List.of(false, true));
        for (int round = 0; round < ROUNDS && (round == 0 || !draft.isEvidence()); round++) {
            moves.applyInTurn(draft.operations.size(), asksBetween);
            moves.askEverything(2 * Math.max(draft.size(), 20));
        }
    }

    /** Applies that many of the operations, one after the other, and then makes some things again that were made before. */
    void applyInTurn(int most, boolean asksBetween) {
        for (Operation change : dice.<Operation>some(most, new LinkedHashSet<>(changes))) {
            if (asksBetween && dice.oneIn(2)) {
                askEverything(10);
            }
            switch (dice.below(4)) {
                case 0 -> {}
                case 1 -> mix(dice.between(1, 6), false);
                default -> applyToMany(change);
            }
        }
        for (Call maker : dice.<Call>some(
                dice.below(4), draft.history.stream().filter(draft::derives).toList())) {
            draft.add(draft.renewed(dice.oneIn(2) ? maker : varied(maker, 1)));
        }
    }

    /** Applies the operation to one, some or all of the members. One that takes no member is repeated a few times. */
    private void applyToMany(Operation change) {
        int count = change.declaration().makes()
                ? dice.between(1, 4)
                : dice.oneOf(1, dice.skewed(1, draft.size()), draft.size());
        boolean takesMember = change.parameters().stream()
                .anyMatch(each -> draft.held(each.sort()).size() > 1);
        for (int left = takesMember ? 1 : Math.min(count, 8); left > 0; left--) {
            draft.addEach(change, takesMember ? count : 1);
        }
    }

    /** Asks each question about each combination of what the case holds, or about that many. */
    void askEverything(int most) {
        dice.<Operation>shuffled(new LinkedHashSet<>(questions)).forEach(question -> draft.addEach(question, most));
    }

    /** Makes that many changes, each near the last few. If it is asking, most stand between questions. */
    void mix(int steps, boolean asking) {
        for (int step = 0; step < steps; step++) {
            boolean between = asking && !dice.oneIn(4);
            Call change = change(between);
            if (change == null || questions.isEmpty()) {
                continue;
            }
            Call question = draft.near(dice.pick(questions), List.of(change));
            if (dice.oneIn(5) && !change.operation().declaration().makes()) {
                // A change may remember where it went, or what it stored, as a question does.
                Call other = dice.oneIn(3) ? withLastVaried(change) : draft.near(dice.pick(changes), List.of(change));
                Stream.of(question, other, dice.oneIn(2) ? change : withLastVaried(change), question)
                        .forEach(draft::add);
            } else if (!between && dice.oneIn(4)) {
                draft.add(question);
            }
        }
    }

    /**
     * Repeats the calls in turn until a runtime would compile a path for them, and then tests what that path assumes.
     * They come again after each of some changes. One whose reply has changed is repeated anew, since a runtime may
     * have thrown its path away, and the change that did it comes again with an argument varied.
     */
    void repeat(List<Call> calls, int times, int steps) {
        Map<Call, Optional<Reply>> replies = new HashMap<>();
        Call change = null;
        Call flipping = null;
        for (int step = 0, heatings = 0; step <= steps && !calls.isEmpty(); step++) {
            List<Call> flipped = new ArrayList<>();
            for (Call call : calls) {
                Call again = draft.renewed(call);
                if (draft.add(again)) {
                    Optional<Reply> reply = Optional.ofNullable(draft.lastReply());
                    if (!reply.equals(replies.put(call, reply))) {
                        flipped.add(call);
                    }
                    focusOn(again);
                    askAboutChange(again);
                }
            }
            flipping = flipped.isEmpty() ? flipping : change;
            if (!flipped.isEmpty() && heatings++ * times <= HEATINGS * GeneralRules.USUAL_HEAT) {
                List<Call> heated = step == 0 ? flipped : flipped.subList(0, 1);
                IntStream.range(0, times).forEach(i -> heated.forEach(draft::addAgain));
            }
            Call hot = dice.pick(calls);
            if (flipping != null && dice.oneIn(2)) {
                change = withLastVaried(flipping);
                draft.add(change);
            } else if (!draft.asks(hot.operation()) && dice.oneIn(2)) {
                nearMiss(hot);
            } else {
                change = change(dice.oneIn(3) || hot.operation().declaration().makes());
            }
        }
    }

    /** Makes a call that a path for the hot one could take for the same: with one argument varied, or by another operation. */
    private void nearMiss(Call hot) {
        List<Operation> alike = draft.operations.stream()
                .filter(other -> hot.operation().parameters().stream()
                        .skip(1)
                        .anyMatch(parameter -> other.indexOf(parameter.sort()) > 0))
                .toList();
        Call call = alike.isEmpty() || dice.oneIn(2)
                ? varied(draft.renewed(hot))
                : new Picker(draft, dice, List.of(hot)).reusing().complete(dice.pick(alike), List.of());
        if (draft.add(call)) {
            askAboutChange(call);
        }
    }

    /** Makes one change near the recent calls: a new one or an earlier one again, as it is or with an argument varied. */
    private @Nullable Call change(boolean asking) {
        for (int attempt = 0; attempt < ATTEMPTS && !changes.isEmpty() && !draft.history.isEmpty(); attempt++) {
            Call earlier = dice.pick(recent.isEmpty() || dice.oneIn(3) ? draft.history : recent);
            Call plain = changes.contains(earlier.operation()) && dice.oneIn(4)
                    ? draft.renewed(earlier)
                    : draft.near(dice.pick(changes), List.of(earlier));
            Call change = dice.oneIn(2) ? varied(plain) : plain;
            if (dice.oneIn(8)) {
                // The same list in another order is easily taken for no change at all.
                List<Call> listing = draft.history.stream()
                        .filter(call -> changes.contains(call.operation()) && indexOfList(call) >= 0)
                        .toList();
                change = listing.isEmpty() ? change : varied(draft.renewed(dice.pick(listing)));
            }
            if (asking ? askChangeAsk(change) : draft.add(change)) {
                focusOn(change);
                return change;
            }
        }
        return null;
    }

    void focusOn(Call call) {
        recent.add(0, call);
        recent.subList(Math.min(recent.size(), 3), recent.size()).clear();
    }

    /** Puts the change between questions whose answers it flips. The last before it is the first after, for a cache of one answer. */
    private boolean askChangeAsk(Call change) {
        if (questions.isEmpty()) {
            return draft.add(change);
        }
        Call near = draft.near(dice.pick(questions), List.of(change));
        Map<Call, Reply> before = new LinkedHashMap<>();
        questions.stream()
                .distinct()
                .filter(question -> question.declaration().isQuery()
                        || question.parameters().size() == 1)
                .flatMap(question -> draft.each(question, question.parameters().size() > 1 ? WATCHED : 3))
                .forEach(question -> before.computeIfAbsent(question, draft::foresee));
        if (!draft.add(change)) {
            return false;
        }
        before.entrySet().removeIf(asked -> asked.getValue().equals(draft.foresee(asked.getKey())));
        List<Call> asked = dice.some(3, before.keySet());
        asked.add(near);
        draft.addBeforeLast(asked);
        Collections.reverse(asked);
        asked.forEach(draft::addUnnoted);
        // What did not change must not seem to, as when a copy still shares its storage.
        if (!near.arguments().isEmpty()) {
            List<Object> others =
                    draft.held(near.operation().parameters().get(0).sort());
            others.subList(Math.max(0, others.size() - 3), others.size()).stream()
                    .filter(other -> !other.equals(near.value(0)))
                    .limit(2)
                    .forEach(other -> draft.addUnnoted(near.with(0, other)));
        }
        return true;
    }

    private void askAboutChange(Call call) {
        if (!draft.asks(call.operation())) {
            dice.<Operation>some(4, new LinkedHashSet<>(questions))
                    .forEach(question -> draft.addUnnoted(draft.near(question, List.of(call))));
        }
    }

    private Call withLastVaried(Call call) {
        return varied(call, call.arguments().size() - 1);
    }

    private Call varied(Call call) {
        int list = indexOfList(call);
        return varied(
                call,
                list >= 0 && !dice.oneIn(3)
                        ? list
                        : dice.below(Math.max(1, call.arguments().size())));
    }

    /** Returns the place of the first argument that is a list of several items, or -1. */
    private static int indexOfList(Call call) {
        for (int i = 0; i < call.arguments().size(); i++) {
            if (call.arguments().get(i) instanceof List<?> items && items.size() > 1) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the call with that argument drawn anew. A list may be reversed, or get one item more or fewer, and a new handle may be an old one. */
    private Call varied(Call call, int index) {
        if (call.arguments().isEmpty()) {
            return call;
        }
        Picker picker = new Picker(draft, dice, List.of());
        Parameter parameter = call.operation().parameters().get(index);
        Object other = parameter.isNew() ? picker.any(parameter.sort(), Picker.ANY) : Picker.ANY;
        if (call.arguments().get(index) instanceof List<?> list && !list.isEmpty() && !dice.oneIn(4)) {
            List<Object> items = new ArrayList<>(list);
            switch (dice.below(4)) {
                case 0 -> items.remove(dice.below(items.size()));
                case 1 -> items.add(dice.pick(items));
                default -> Collections.reverse(items);
            }
            other = items;
        }
        Call varied = picker.complete(call.operation(), call.with(index, other).arguments());
        return varied.flaw().isEmpty() ? varied : call;
    }
}
