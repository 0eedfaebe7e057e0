package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.namecheck.internal.rules.Quantity.Member;
import org.namecheck.internal.spec.Operation;

/** The questions that follow a move, and show what it has done to the {@link Members}. */
final class Audit {
    /** How far other calls may have shifted the number that an implementation gives a member. */
    private static final int MOST_SHIFT = 32;

    private final Draft draft;
    private final Dice dice;
    private final Members members;
    private final List<Member> present;

    Audit(Draft draft, Members members) {
        this.draft = draft;
        this.dice = draft.dice;
        this.members = members;
        this.present = members.present;
    }

    /** Asks about the members, on both sides of a copy, and applies every operation that leaves the others alone to one or two. */
    void check(boolean thorough) {
        askAll(thorough ? Members.ASKED : 24);
        // Members a power of two apart share a narrow tag, and a cache may know only the last one.
        for (int distance = 8; thorough && distance < present.size(); distance *= 2) {
            members.ask(present.get(present.size() - 1));
            members.ask(present.get(present.size() - 1 - distance));
        }
        // A member that came twice, or a thing made in between, shifts the numbers of later ones. So past 2^16, or
        // just past a smaller power of two, the last two meet each that may share its tag.
        int past = present.size() - Integer.highestOneBit(present.size());
        boolean wraps = present.size() > 1 << Short.SIZE || (present.size() > 1 << Byte.SIZE && past < MOST_SHIFT);
        for (int i = 0; thorough && wraps && i < past + MOST_SHIFT + present.size() / Members.SELDOM; i++) {
            // One question each, so that nothing comes between them.
            IntStream.of(present.size() - 1, i, present.size() - 2)
                    .forEach(index -> draft.addAgain(
                            members.onSide(present.get(index)).questions().get(0)));
        }
        Member last = present.isEmpty() || dice.oneIn(3) ? members.coming() : present.get(present.size() - 1);
        Member any = members.anyPresent();
        Set<Operation> done = new HashSet<>();
        for (Action action : dice.<Action>shuffled(members.actions(Action::isMild))) {
            if (done.add(action.operation()) || action.takesMember() || present.size() <= Members.LARGE) {
                members.applyAndAsk(action, any);
            }
            if (thorough && action.takesMember()) {
                members.applyAndAsk(action, last);
            }
        }
        dice.<Member>some(4, present).forEach(members::ask);
    }

    /** Applies the operations that change or end many members, as clearing and freeing do. Then asks a new holder, which may have the old storage. */
    void finish() {
        List<Member> few = dice.some(2, present);
        List<Action> drastic = dice.shuffled(members.actions(action -> !action.isMild()));
        drastic.sort(Comparator.comparing(Action::effect));
        for (Action action : drastic) {
            few.forEach(members::ask);
            members.apply(action, members.anyPresent());
            few.forEach(members::ask);
            few.forEach(members::add);
        }
        few.forEach(members::ask);
        members.renewHolder();
        few.forEach(members::ask);
    }

    void askAll(int most) {
        int stride = (present.size() + most - 1) / most | 1;
        List<Member> asked = new ArrayList<>(dice.some(Math.min(most / 3, 40), members.absent));
        IntStream.range(0, present.size())
                .filter(i -> i % stride == 0
                        || (most == Members.ASKED && Members.isAtBoundary(i + 1))
                        || i == present.size() - 1)
                .forEach(i -> asked.add(present.get(i)));
        if (dice.oneIn(2)) {
            Collections.reverse(asked);
        }
        asked.forEach(members::ask);
        asked.forEach(members::askOnOtherSide);
    }
}
