package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;

/**
 * Something that a case can have any number of, such as the entries of a table or the imports of a module.
 *
 * @param largest the greatest power of two that a case takes it past: 2^16 only where real programs get there
 * @param setup adds the calls that come before the members, and returns each member by its index. It is asked for
 *     indices past the draft's size too. Names such as k1, k2 let a report fold the case
 * @param needs what a target must offer to have it
 */
public record Quantity(String name, int largest, Function<Draft, IntFunction<Member>> setup, List<Capability> needs) {
    public Quantity(String name, int largest, Function<Draft, IntFunction<Member>> setup, Capability... needs) {
        this(name, largest, setup, List.of(needs));
    }

    /**
     * One of the things that are counted.
     *
     * @param additions the calls that bring it about, unless the setup has
     * @param questions calls whose replies show it. Other calls on the member take their arguments from these
     */
    public record Member(List<Call> additions, List<Call> questions) {
        public Member(Call addition, Call... questions) {
            this(List.of(addition), List.of(questions));
        }

        /** Returns its questions and additions, turned so that the one of that index leads. */
        List<Call> calls(int first) {
            List<Call> calls = new ArrayList<>(questions);
            calls.addAll(additions);
            Collections.rotate(calls, -first);
            return calls;
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
