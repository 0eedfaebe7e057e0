package org.namecheck.internal.rules.slots;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.slots.SlotOperation;

/**
 * Asks only that two instances with the same life answer alike, whatever their storage. A bug that both storages have
 * is left to the rule about it.
 */
final class TwinModel extends SlotModel {
    /** A life is a class's slots and then each call on the instance, without handles. Equal lives get one number. */
    private record Twin(boolean hash, int life) {}

    private final Map<Object, Integer> numbers = new HashMap<>();
    private final Map<String, Integer> lives = new HashMap<>();
    private final Set<Twin> seen = new HashSet<>();
    private boolean compared;

    /** It must be allowed neither inheritance nor shared slots, which would let one life touch another. */
    TwinModel(Set<SlotSituation> allowed, Offer offer) {
        super(allowed, offer::has);
    }

    /** Returns whether the last call repeated one on an instance with the other storage. */
    boolean compared() {
        return compared;
    }

    @Override
    public Expected apply(Call call) {
        Expected right = super.apply(call);
        compared = false;
        if (call.operation() == SlotOperation.DEFCLASS || !hasInstance(call.text(0))) {
            return right;
        }
        ModelClass type = classOf(call.text(0));
        Integer before = lives.get(call.text(0));
        List<@Nullable Object> arguments = call.arguments()
                .subList(before == null ? 2 : 1, call.arguments().size());
        int life = numbers.computeIfAbsent(
                List.of(before == null ? type.declared : before, call.operation(), arguments), key -> numbers.size());
        lives.put(call.text(0), life);
        Twin twin = new Twin(type.hash, life);
        seen.add(twin);
        compared = seen.contains(new Twin(!type.hash, life));
        return new AsItsTwin(twin, right.sample());
    }

    private record AsItsTwin(Twin twin, @Nullable Reply sample) implements Expected {
        @Override
        public @Nullable Objection judge(Reply reply, Map<Object, Object> memory) {
            memory.put(twin, reply);
            return memory.get(new Twin(!twin.hash(), twin.life())) instanceof Reply other && !other.agreesWith(reply)
                    ? Objection.of("The %s instance with the same slots and the same history replied %s."
                            .formatted(twin.hash() ? SlotOperation.VECTOR : SlotOperation.HASH, other))
                    : null;
        }
    }
}
