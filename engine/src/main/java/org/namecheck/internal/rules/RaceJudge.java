package org.namecheck.internal.rules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Reply;

/** Reads the replies of a race, has {@link Orders} explain them, and shows those that it cannot. */
final class RaceJudge {
    /** Of a long thread, this many calls are shown. */
    private static final int SHOWN = 24;

    private static final int LONGEST_REPLY = 160;

    /** The replies to a {@code parallel} and the calls since, and an order that explains them. */
    private record SoFar(List<List<Reply>> replies, Orders.Step order) {}

    /** No one reply is the right one. */
    private record Judged(BiFunction<Reply, Map<Object, Object>, @Nullable Objection> check) implements Expected {
        @Override
        public @Nullable Objection judge(Reply reply, Map<Object, Object> memory) {
            return check.apply(reply, memory);
        }

        @Override
        public @Nullable Reply sample() {
            return null;
        }
    }

    private final Orders<?> orders;
    private final int threads;

    RaceJudge(Orders<?> orders) {
        this.orders = orders;
        this.threads = orders.lists.size() - 1;
    }

    Expected ofParallel() {
        return new Judged((reply, memory) -> {
            try {
                return follow(read(reply.value(), List.of(), 0), null, memory);
            } catch (Malformed e) {
                return Objection.of("the reply must have a list for each thread, with a reply object for each request");
            }
        });
    }

    /** Adds a call that follows {@code parallel}, and so may rule out orders that explained all before it. */
    Expected ofLater(Call call) {
        orders.lists.get(threads).add(call);
        return new Judged((reply, memory) -> {
            if (!(memory.remove(SoFar.class) instanceof SoFar soFar)) {
                return null;
            }
            soFar.replies.get(threads).add(reply);
            return follow(soFar.replies, orders.extend(soFar.order, soFar.replies, memory), memory);
        });
    }

    Expected ofRace() {
        return new Judged((reply, memory) -> {
            try {
                return judgeRounds(reply.value());
            } catch (Malformed e) {
                return Objection.of("the reply must list outcomes, each with a positive \"times\", and with a reply"
                        + " object for each request in \"threads\" and \"after\"");
            }
        });
    }

    private @Nullable Objection follow(
            List<List<Reply>> replies, Orders.@Nullable Step known, Map<Object, Object> memory) {
        List<Orders.Stuck> stuck = new ArrayList<>();
        Orders.Step order = known != null ? known : orders.explain(replies, memory, stuck);
        if (order == null) {
            return objection(replies, stuck);
        }
        memory.put(SoFar.class, new SoFar(replies, order));
        return null;
    }

    /** Objects to the commonest outcome that no order explains. */
    private @Nullable Objection judgeRounds(@Nullable Object value) throws Malformed {
        Objection commonest = null;
        long most = 0;
        long struck = 0;
        long rounds = 0;
        for (Object outcome : value instanceof List<?> outcomes ? outcomes : List.of()) {
            if (!(outcome instanceof Map<?, ?> fields && fields.get("times") instanceof Long times && times > 0)) {
                throw new Malformed("no outcome");
            }
            List<List<Reply>> replies = read(
                    fields.get("threads"),
                    fields.get("after"),
                    orders.lists.get(threads).size());
            List<Orders.Stuck> stuck = new ArrayList<>();
            rounds += times;
            if (orders.explain(replies, new HashMap<>(), stuck) == null) {
                struck += times;
                commonest = times > most ? objection(replies, stuck) : commonest;
                most = Math.max(most, times);
            }
        }
        if (rounds == 0) {
            throw new Malformed("no outcome");
        }
        return commonest == null
                ? null
                : commonest.adding(String.format(Locale.ROOT, "It struck in %,d of %,d rounds.", struck, rounds));
    }

    private List<List<Reply>> read(@Nullable Object ofThreads, @Nullable Object after, int asked) throws Malformed {
        List<List<Reply>> replies = new ArrayList<>();
        for (Object thread : sized(ofThreads, threads)) {
            replies.add(read(thread, orders.lists.get(replies.size()).size()));
        }
        replies.add(read(after, asked));
        return replies;
    }

    private static List<Reply> read(@Nullable Object list, int size) throws Malformed {
        List<Reply> replies = new ArrayList<>();
        for (Object reply : sized(list, size)) {
            replies.add(Reply.fromJson(reply));
        }
        return replies;
    }

    private static List<?> sized(@Nullable Object json, int size) throws Malformed {
        if (json instanceof List<?> items && items.size() == size) {
            return items;
        }
        throw new Malformed("no list of that size");
    }

    private Objection objection(List<List<Reply>> replies, List<Orders.Stuck> stuck) {
        List<String> lines = new ArrayList<>(List.of("No order of these calls, one at a time, gives these replies."));
        lines.addAll(sideBySide(IntStream.range(0, threads)
                .mapToObj(thread -> column("thread " + (thread + 1), thread, replies, stuck))
                .toList()));
        if (!replies.get(threads).isEmpty()) {
            lines.addAll(column("afterwards", threads, replies, stuck));
        }
        stuck.forEach(at -> lines.add("* %s: after the order that explains most, %s."
                .formatted(orders.lists.get(at.list()).get(at.index()).name(), at.complaint())));
        List<?> written = replies.stream()
                .map(list -> list.stream().map(Reply::toJson).toList())
                .toList();
        return new Objection(
                String.join("\n", lines),
                null,
                Reply.ok(Json.object("threads", written.subList(0, threads), "after", written.get(threads))));
    }

    private List<String> column(String heading, int list, List<List<Reply>> replies, List<Orders.Stuck> stuck) {
        int marked = stuck.stream()
                .filter(at -> at.list() == list)
                .mapToInt(Orders.Stuck::index)
                .findFirst()
                .orElse(-1);
        int size = replies.get(list).size();
        int from = Math.max(0, marked + 1 - SHOWN);
        List<String> cells = new ArrayList<>(List.of(heading + (from == 0 ? "" : ", after " + from + " calls")));
        for (int i = from; i < Math.min(size, from + SHOWN); i++) {
            Reply reply = replies.get(list).get(i);
            String result = reply + (reply.message().isEmpty() ? "" : " (" + reply.message() + ")");
            cells.add((i == marked ? "* " : "  ") + orders.lists.get(list).get(i) + " => "
                    + Printable.line(result, LONGEST_REPLY));
        }
        if (size > from + SHOWN) {
            cells.add("  and " + (size - from - SHOWN) + " more");
        }
        return cells;
    }

    private static List<String> sideBySide(List<List<String>> columns) {
        int rows = columns.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, rows)
                .mapToObj(row -> columns.stream()
                        .map(column -> padded(column, row))
                        .collect(joining(" | "))
                        .stripTrailing())
                .toList();
    }

    private static String padded(List<String> column, int row) {
        String cell = row < column.size() ? column.get(row) : "";
        return cell + " ".repeat(column.stream().mapToInt(String::length).max().orElse(0) - cell.length());
    }
}
