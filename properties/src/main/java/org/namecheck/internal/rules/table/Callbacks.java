package org.namecheck.internal.rules.table;

import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.NUM_BINS;
import static org.namecheck.internal.spec.table.TableOperation.UPDATE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.table.During;
import org.namecheck.internal.spec.table.Plan;

/**
 * The model of {@code during}. A script only asks, and a request that was cut short is made again. So the request has its
 * usual reply and effect, and the script sees the table as the callback finds it.
 */
record Callbacks(TableModel model, ModelTable table, During during) {
    Expected apply(String handle) {
        Call request = during.request();
        Undefined.unless(isOn(handle, request) && table.keys.accepts(during.key()) && mayCall(request));
        ModelTable seen = during.callback() == During.Callback.VISIT ? atVisit(new Plan(request)) : table;
        List<Expected> answers = new ArrayList<>();
        for (Call question : during.script()) {
            Undefined.unless(asks(question));
            answers.add(model.supposing(handle, seen, question));
        }
        // A table may find a key without hashing it, and may know a key that is identical without comparing it.
        boolean comes = during.callback() != During.Callback.HASH
                && (during.callback() != During.Callback.COMPARE || table.findsOnlyByComparing(during.key()));
        Replies replies = new Replies(model.apply(request), answers, during.throwing(), comes);
        return Expected.satisfying(replies.sample(), replies);
    }

    private static boolean isOn(String handle, Call request) {
        return !request.arguments().isEmpty() && request.value(0).equals(handle);
    }

    /** An absent key may first be compared while the table grows, when it is neither fit to read nor to leave. */
    private boolean mayCall(Call request) {
        boolean searches = TableModel.SEARCHES.contains(request.operation())
                && request.value(1).equals(during.key());
        return switch (during.callback()) {
            case VISIT -> request.operation() == FOREACH;
            case UPDATE -> searches && request.operation() == UPDATE;
            case HASH -> searches && table.keys instanceof Keys.Custom;
            case COMPARE -> searches && table.keys instanceof Keys.Custom && table.contents.peek(during.key()) != null;
        };
    }

    private static boolean asks(Call request) {
        return request.operation() == FOREACH
                ? request.list(1).isEmpty()
                : request.operation().declaration().isQuery() && request.operation() != NUM_BINS;
    }

    /** Returns the table without what the walk has deleted on its way to the key. */
    private ModelTable atVisit(Plan plan) {
        Item cued = table.contents.peek(during.key());
        Undefined.unless(cued != null && cued.key().equals(during.key()) && table.tombstones == 0);
        Undefined.unless(!table.contested.contains(table.keys.identity(during.key())));
        Undefined.unless(plan.instructions().values().stream().allMatch(each -> each.action() == Plan.Action.DELETE));
        if (plan.instructions().keySet().stream().allMatch(during.key()::equals)) {
            return table;
        }
        Undefined.unless(model.knowsOrder() && !during.throwing());
        ModelTable seen = table.twin();
        table.listed().items().stream()
                .map(Item::key)
                .takeWhile(key -> !key.equals(during.key()))
                .filter(plan.instructions()::containsKey)
                .forEach(key -> seen.delete(key, false));
        return seen;
    }

    /** @param comes whether every table must call the callback */
    private record Replies(Expected request, List<Expected> script, boolean throwing, boolean comes)
            implements Expected.ValueCheck {
        Reply sample() {
            List<@Nullable Object> answers = new ArrayList<>();
            script.forEach(answer -> answers.add(valueOf(answer)));
            return Reply.ok(Json.list(valueOf(request), throwing ? During.THROW : answers));
        }

        @Override
        public @Nullable String complaint(@Nullable Object value, Map<Object, Object> memory) {
            if (!(value instanceof List<?> parts) || parts.size() != 2) {
                return "the reply is [the request's result, the script's]";
            }
            String wrong = complaint("the request", request, parts.get(0), memory);
            if (wrong != null) {
                return wrong;
            } else if (parts.get(1) == null) {
                return comes ? "the callback was never handed the key" : null;
            } else if (throwing) {
                return During.THROW.equals(parts.get(1)) ? null : "the exception did not reach the caller";
            }
            if (!(parts.get(1) instanceof List<?> answers) || answers.size() != script.size()) {
                return "the script has " + script.size() + " requests";
            }
            for (int i = 0; i < script.size() && wrong == null; i++) {
                wrong = complaint("request " + (i + 1) + " of the script", script.get(i), answers.get(i), memory);
            }
            return wrong;
        }

        private static @Nullable String complaint(
                String what, Expected right, @Nullable Object value, Map<Object, Object> memory) {
            Objection objection = right.judge(Reply.ok(value), memory);
            return objection == null ? null : "the result of " + what + " is wrong";
        }

        private static @Nullable Object valueOf(Expected expected) {
            Reply sample = expected.sample();
            return sample == null ? null : sample.value();
        }
    }
}
