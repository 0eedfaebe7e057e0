package org.namecheck.internal.benchmarks.pairs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.symbols.SymbolOperation;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/**
 * The reference, with a wrong answer to each question for which the conditions are right. Its state is never wrong.
 *
 * @param histories makes the history of a case, given the reference that runs it
 * @param lies is told which of the history's conditions hold, and says whether to answer wrongly
 */
record LyingTarget(Function<Binding, History> histories, Predicate<BitSet> lies) implements Target {
    private static final JavaAdapter REFERENCE = new JavaAdapter(References.CLASSIC);

    @Override
    public Hello hello() {
        return REFERENCE.hello();
    }

    @Override
    public Target another() {
        return this;
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        return cases.stream().map(this::run).toList();
    }

    private Outcome run(Case one) {
        try (JavaAdapter.OpenCase open = REFERENCE.begin(one.component())) {
            History history = histories.apply(open.binding());
            List<Reply> replies = new ArrayList<>();
            for (Call call : one.calls()) {
                Reply right = open.binding().reply(call);
                replies.add(lies.test(history.holdingAfter(call, right)) ? Reply.ok(wrong(call, right)) : right);
            }
            return new Outcome(replies, null, () -> "");
        }
    }

    @Override
    public List<Outcome> runFresh(List<Case> cases) {
        return run(cases);
    }

    /** It never hangs, and the speed of the machine is to change nothing. */
    @Override
    public void close() {}

    /** Returns another answer of the right form. An error would be easier to notice, as every rule objects to one. */
    private static Object wrong(Call call, Reply right) {
        Object value = right.value();
        if (call.operation() == SymbolOperation.SCOPE) {
            return "local".equals(value) ? "const" : "local";
        } else if (value != null && !List.of().equals(value)) {
            return altered(value);
        }
        Object subject = call.value(call.operation() == TableOperation.DELETE ? 1 : 0);
        return Stream.of(1L, true, List.of(subject, 1L), List.of(List.of(1L, 1L)))
                .filter(call.operation().declaration().result().fits())
                .findFirst()
                .orElseThrow();
    }

    private static Object altered(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            return !flag;
        } else if (value instanceof String text) {
            return text + "x";
        } else if (value instanceof List<?> items) {
            List<Object> changed = new ArrayList<>(items);
            changed.set(items.size() - 1, altered(items.get(items.size() - 1)));
            return changed;
        } else if (value instanceof Map<?, ?> fields) {
            Map<Object, Object> changed = new LinkedHashMap<>(fields);
            Object name = fields.isEmpty() ? "x" : fields.keySet().iterator().next();
            changed.put(name, altered(fields.get(name)));
            return changed;
        }
        return value instanceof Long number ? number + 1 : 1L;
    }
}
