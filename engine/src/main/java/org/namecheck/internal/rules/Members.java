package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Quantity.Member;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Parameter;

/** The members of one quantity in a case, and the moves that add, remove and copy them. */
final class Members {
    /** Past this size a case seldom does what costs as much as the whole. */
    static final int LARGE = 300;

    /** A check asks about this many members at most, besides those at the boundaries. */
    static final int ASKED = 1100;

    /** A long move is interrupted about once in so many members, and each time may shift the numbers by one more. */
    static final int SELDOM = 64;

    private final Draft draft;
    private final Dice dice;
    private final Moves moves;
    private final IntFunction<Member> setup;
    private final List<Action> actions;
    private final List<Member> all = new ArrayList<>();
    final List<Member> present = new ArrayList<>();
    final List<Member> absent = new ArrayList<>();

    /** For the handle of what holds the members, that of the copy which the case goes on with; and then the other. */
    private Map<Object, Object> side = Map.of();

    private @Nullable Map<Object, Object> otherSide;
    private int next;

    Members(Draft draft, Moves moves, IntFunction<Member> setup, List<Action> actions) {
        this.draft = draft;
        this.dice = draft.dice;
        this.moves = moves;
        this.setup = setup;
        this.actions = actions;
    }

    /** Adds that many members, and asks about some as their number passes each power of two. */
    void grow(int count) {
        Action way = member(next).additions().size() == 1 ? anyStore() : null;
        boolean busy = isBusy();
        for (int i = 0; i < count; i++) {
            addNext(way, busy, false);
            if (isAtBoundary(present.size())) {
                int last = present.size() - 1;
                IntStream.of(last, last / 2).forEach(index -> ask(present.get(index)));
            }
        }
        if (!present.isEmpty()) {
            Stream.of(anyPresent(), present.get(present.size() - 1)).forEach(this::focusOn);
        }
    }

    /** Removes that many tenths of the members: the oldest, the newest or any. One action does it, or each in turn. */
    void drain(int tenths) {
        List<Action> ways = actions(action -> action.effect() == Action.Effect.REMOVES);
        if (ways.isEmpty()) {
            return;
        }
        List<Member> order = dice.oneIn(3) ? dice.shuffled(present) : new ArrayList<>(present);
        if (dice.oneIn(3)) {
            Collections.reverse(order);
        }
        int count = order.size() * tenths / 10;
        Action first = dice.pick(ways);
        Action way = first.takesMember() ? first : removal();
        // A walk removes many in one call, and must go on while the table shrinks under it.
        draft.addUnnoted(first.on(
                draft,
                order.subList(0, Math.min(count, ASKED)).stream()
                        .map(this::onSide)
                        .toList()));
        for (int gone = 0; gone < count; gone++) {
            apply(way, order.get(gone));
            if (gone + 1 < order.size() && isDue(order.size() - gone)) {
                ask(order.get(dice.between(gone + 1, order.size() - 1)));
            }
        }
        absent.addAll(order.subList(0, count));
        present.clear();
        present.addAll(order.subList(count, order.size()));
    }

    /** Adds and removes members at a steady size, so that deleted marks pile up. */
    void churn(int rounds) {
        Action way = removal();
        boolean newest = dice.oneIn(3);
        boolean busy = isBusy();
        for (int round = 0; round < (way == null ? Math.min(2 * rounds, 80) : rounds); round++) {
            addNext(null, busy, true);
            if (way != null) {
                Member gone = present.remove(newest ? present.size() - 1 : 0);
                apply(way, gone);
                absent.add(gone);
            }
        }
    }

    /** Makes one or two things from what holds the members, as copies are made, and goes on with either side. The other may be cleared or freed. */
    void copy() {
        Member member = onSide(anyPresent());
        List<Call> makers = actions(action -> action.operation().declaration().makes()).stream()
                .map(action -> action.on(draft, List.of(member)))
                .filter(draft::derives)
                .toList();
        for (Call maker : dice.<Call>some(1, makers)) {
            if (dice.oneIn(3)) {
                draft.add(draft.renewed(maker));
            }
            if (draft.add(maker)) {
                moves.focusOn(maker);
                Map<Object, Object> copied = sideOf(maker);
                boolean moving = !dice.oneIn(3);
                otherSide = moving ? side : copied;
                side = moving ? copied : side;
                if (dice.oneIn(5)) {
                    Member onOther = on(otherSide, member(0));
                    dice.<Action>some(1, actions(action -> !action.isMild()))
                            .forEach(action -> draft.addUnnoted(action.on(draft, List.of(onOther))));
                }
            }
        }
    }

    /**
     * Asks about a member, and again after that many rounds of the same changes. However an implementation counts
     * changes, the count has then moved on by a multiple of that number.
     *
     * @param spread other members are asked about over every number of rounds up to this many more or fewer
     */
    void askAcross(int rounds, int spread, boolean sameMember) {
        List<Action> ways =
                actions(action -> action.takesMember() && action.effect() != Action.Effect.NONE && action.isMild());
        Action way =
                rounds > LARGE ? removal() : ways.isEmpty() || sameMember || !dice.oneIn(3) ? null : dice.pick(ways);

        int first = next;
        for (int round = 0; round < rounds + spread; round++) {
            Member member = member(sameMember ? first : next);
            next++;
            // Asked once it is there if the action will change it, and else while it is absent.
            if (way == null && round <= 2 * spread) {
                ask(member);
            }
            add(member);
            if (way != null && round <= 2 * spread) {
                ask(member);
            }
            apply(way, member);
        }
        if (way != null) {
            add(member(next++));
        }
        IntStream.rangeClosed(0, 2 * spread).forEach(back -> ask(member(first + 2 * spread - back)));
    }

    /** Makes each change that many times, with a question after each, since a count of its own may go round for just one turn. */
    void askAfterEach(int rounds) {
        for (Action action :
                actions(action -> action.effect() != Action.Effect.NONE && action.effect() != Action.Effect.ENDS_ALL)) {
            Member first = member(next);
            add(first);
            for (int round = 0; round < rounds; round++) {
                apply(action, member(next + round % 2));
                ask(first);
            }
            next += 2;
        }
    }

    /** Returns the call that added the newest member, if it was one call and made nothing. */
    List<Call> lastAddition() {
        List<Call> additions = onSide(member(Math.max(0, next - 1))).additions();
        return additions.size() == 1
                        && !additions.get(0).operation().declaration().makes()
                ? additions
                : List.of();
    }

    /** Returns the questions about a few members from the whole range. */
    List<Call> someQuestions(int count) {
        List<Member> chosen = new ArrayList<>(dice.some(count - 1, present));
        chosen.add(present.isEmpty() ? member(next) : present.get(present.size() - 1));
        chosen.forEach(this::focusOn);
        return chosen.stream()
                .flatMap(member -> onSide(member).questions().stream())
                .distinct()
                .limit(count + 2L)
                .toList();
    }

    /**
     * If it is busy, the addition may stand between two questions about another member, and beside a change to that.
     *
     * @param freely false to keep the members in their places, so that a question at a boundary meets the right one
     */
    private void addNext(@Nullable Action way, boolean busy, boolean freely) {
        Member member = member(next++);
        Runnable addition = () -> {
            if (!apply(way, member)) {
                add(member);
            }
        };
        List<Action> between = new ArrayList<>();
        for (Action action : busy && isDue(present.size()) ? actions : List.<Action>of()) {
            if (action.isMild()
                    && (action.takesMember() || present.size() < 20)
                    && (freely || action.effect() != Action.Effect.REMOVES)) {
                boolean moving = action.effect() == Action.Effect.STORES
                        || action.operation().declaration().makes();
                between.addAll(Collections.nCopies(moving ? 3 : 1, action));
            }
        }
        if (between.isEmpty()) {
            addition.run();
        } else {
            Member other = freely && dice.oneIn(3) ? member(next) : anyPresent();
            Action action = dice.pick(between);
            ask(other);
            boolean additionFirst = !action.operation().declaration().makes() && !dice.oneIn(3);
            applyAndAsk(action, other, additionFirst ? addition : () -> {}, additionFirst ? () -> {} : addition);
        }
        present.add(member);
    }

    private boolean isBusy() {
        return draft.choices.roll("calls between", List.of(false, true, true));
    }

    void applyAndAsk(Action action, Member member) {
        applyAndAsk(action, member, () -> {}, () -> {});
    }

    private void applyAndAsk(Action action, Member member, Runnable before, Runnable after) {
        before.run();
        Call call = action.on(draft, List.of(onSide(member)));
        boolean admitted = draft.addUnnoted(call);
        after.run();
        if (admitted && call.operation().declaration().makes()) {
            on(sideOf(call), member).questions().forEach(draft::addAgain);
        }
        if (admitted && !call.operation().declaration().isQuery()) {
            ask(member);
        }
        if (admitted && action.effect() == Action.Effect.REMOVES && !apply(anyStore(), member)) {
            add(member);
        }
    }

    /** Returns the side on which what the call makes stands for the members' first handle of that sort. */
    private Map<Object, Object> sideOf(Call maker) {
        Map<Object, Object> made = new HashMap<>(side);
        Picker picker = new Picker(draft, dice, member(0).questions());
        for (int i = 0; i < maker.arguments().size(); i++) {
            Parameter parameter = maker.operation().parameters().get(i);
            Object handle = maker.arguments().get(i);
            if (parameter.isNew() && handle != null) {
                picker.nearby(parameter.sort()).stream().limit(1).forEach(old -> made.put(old, handle));
            }
        }
        return made;
    }

    Member onSide(Member member) {
        return on(side, member);
    }

    private static Member on(Map<Object, Object> side, Member member) {
        return side.isEmpty() ? member : new Member(on(side, member.additions()), on(side, member.questions()));
    }

    private static List<Call> on(Map<Object, Object> side, List<Call> calls) {
        List<Call> moved = new ArrayList<>(calls.size());
        for (Call call : calls) {
            Object handle = call.arguments().isEmpty() ? null : side.get(call.value(0));
            moved.add(handle == null ? call : call.with(0, handle));
        }
        return moved;
    }

    private Member member(int index) {
        while (all.size() <= index) {
            all.add(setup.apply(all.size()));
        }
        return all.get(index);
    }

    Member anyPresent() {
        return present.isEmpty() ? member(0) : dice.pick(present);
    }

    /** Returns the member that would be added next. */
    Member coming() {
        return member(next);
    }

    /** Asks about it on the side of a copy that the case has left, if there is one. */
    void askOnOtherSide(Member member) {
        if (otherSide != null) {
            on(otherSide, member).questions().forEach(draft::addAgain);
        }
    }

    /** Makes what holds the members anew, and goes on with that. */
    void renewHolder() {
        member(0).questions().stream()
                .flatMap(question -> Stream.ofNullable(draft.origin(question.value(0))))
                .findFirst()
                .map(draft::renewed)
                .filter(draft::add)
                .ifPresent(maker -> side = sideOf(maker));
    }

    private void focusOn(Member member) {
        onSide(member).calls(0).forEach(draft::note);
        onSide(member).questions().forEach(moves::focusOn);
    }

    void add(Member member) {
        onSide(member).additions().forEach(draft::addUnnoted);
    }

    void ask(Member member) {
        onSide(member).questions().forEach(draft::addAgain);
    }

    boolean apply(@Nullable Action action, Member member) {
        return action != null && draft.addUnnoted(action.on(draft, List.of(onSide(member))));
    }

    /** Returns another way to add members than their own additions, half the time. */
    private @Nullable Action anyStore() {
        List<Action> ways = actions(action -> action.effect() == Action.Effect.STORES && action.takesMember());
        return ways.isEmpty() || dice.oneIn(2) ? null : dice.pick(ways);
    }

    boolean canRemove() {
        return actions.stream().anyMatch(action -> action.effect() == Action.Effect.REMOVES);
    }

    private @Nullable Action removal() {
        List<Action> ways = actions(action -> action.effect() == Action.Effect.REMOVES && action.takesMember());
        return ways.isEmpty() ? null : dice.pick(ways);
    }

    List<Action> actions(Predicate<Action> test) {
        return actions.stream().filter(test).toList();
    }

    /** Returns whether a long move is to be interrupted now: nearly always in a small case, and seldom in a large one. */
    private boolean isDue(int size) {
        return dice.oneIn(1 + Math.min(size / 12, SELDOM));
    }

    /** Returns whether the count is a power of two from 8, one less or one more. */
    static boolean isAtBoundary(int count) {
        return count >= 7 && Math.abs(count - Integer.highestOneBit(count + 1)) <= 1;
    }
}
