package org.namecheck.internal.rules.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.table.Plan;

/**
 * Accepts a {@code foreach} in any order, by following the plan along the order that the target chose.
 *
 * @param before the live entries when the walk starts
 * @param tombstones how many tombstones the table may hold then
 */
record AnyOrderWalk(Keys keys, List<Item> before, int tombstones, Plan plan) implements Expected.ValueCheck {
    /** Returns whether the plan leaves the same entries under every order, as a core case must. */
    static boolean isOrderFree(Keys keys, Plan plan) {
        Map<Object, Plan.Instruction> instructions = plan.instructions();
        long stops = instructions.values().stream()
                .filter(instruction -> instruction.action() == Plan.Action.STOP)
                .count();
        Set<Object> triggers =
                instructions.keySet().stream().map(keys::identity).collect(Collectors.toSet());
        // Whether an instruction runs must not depend on another instruction having removed its entry.
        return (stops == 0 || stops == instructions.size())
                && instructions.entrySet().stream().allMatch(instruction -> {
                    Object victim = keys.identity(instruction.getValue().key());
                    return victim.equals(keys.identity(instruction.getKey())) || !triggers.contains(victim);
                });
    }

    @Override
    public @Nullable String complaint(@Nullable Object value, Map<Object, Object> memory) {
        if (!(value instanceof List<?> visits)) {
            return "the reply is a list of [key, value]";
        }
        Map<Object, Item> unvisited = new LinkedHashMap<>(2 * before.size());
        before.forEach(item -> unvisited.put(keys.identity(item.key()), item));
        int tombstonesLeft = tombstones;
        boolean stopped = false;
        for (Object visit : visits) {
            if (stopped) {
                return "the walk went on to " + Json.text(visit) + " after the callback said stop";
            }
            if (Item.TOMBSTONE.pair().equals(visit)) {
                if (tombstonesLeft-- == 0) {
                    return "more tombstones were visited than delete_safe has left since the last cleanup_safe";
                }
                continue;
            }
            Item item = take(unvisited, visit);
            if (item == null) {
                return Json.text(visit) + " is not in the table, or came twice. The order is not checked";
            }
            Plan.Instruction instruction = plan.at(item.key());
            stopped = instruction.action() == Plan.Action.STOP;
            if (instruction.action() == Plan.Action.DELETE_SAFE
                    && unvisited.remove(keys.identity(instruction.key())) != null) {
                tombstonesLeft++;
            }
        }
        return stopped || unvisited.isEmpty()
                ? null
                : Json.text(unvisited.values().iterator().next().pair()) + " was not visited; any order will do";
    }

    private @Nullable Item take(Map<Object, Item> unvisited, @Nullable Object visit) {
        if (visit instanceof List<?> pair && pair.size() == 2 && keys.accepts(pair.get(0))) {
            Item item = unvisited.remove(keys.identity(pair.get(0)));
            return item != null
                            && item.key().equals(pair.get(0))
                            && item.value().equals(pair.get(1))
                    ? item
                    : null;
        }
        return null;
    }
}
