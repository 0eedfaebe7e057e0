package org.namecheck.internal.toy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.namecheck.api.Implementation;
import org.namecheck.api.Refusal;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/** The toy's reference, and the faults that are planted in it. */
class ListStack implements Stacks {
    final List<Long> values = new ArrayList<>();

    @Override
    public void push(long value) {
        values.add(value);
    }

    @Override
    public long pop() {
        if (values.isEmpty()) {
            throw new Refusal("empty");
        }
        return values.remove(values.size() - 1);
    }

    @Override
    public long size() {
        return values.size();
    }

    /** Stores zero for the fourth value, as if it were lost when the storage grew. */
    static class LosesFourth extends ListStack {
        @Override
        public void push(long value) {
            super.push(values.size() == 3 ? 0 : value);
        }
    }

    /** Has a second bug, in another operation. */
    static final class AlsoMiscounts extends LosesFourth {
        @Override
        public long size() {
            return Math.min(super.size(), 2);
        }
    }

    static Target target(Supplier<Stacks> stacks) {
        return new InProcessTarget(Implementation.of("toy", List.of(stacks)), Settings.DEFAULT_TIMEOUT);
    }
}
