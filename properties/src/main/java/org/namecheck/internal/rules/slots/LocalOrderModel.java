package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.spec.slots.SlotOperation.PRECEDENCE;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;

/** Accepts any precedence list that keeps each class's local order, however it breaks ties. */
final class LocalOrderModel extends SlotModel {

    LocalOrderModel(Set<SlotSituation> allowed, Offer offer) {
        super(allowed, offer::has);
    }

    @Override
    public Expected apply(Call call) {
        Expected exact = super.apply(call);
        if (call.operation() != PRECEDENCE) {
            return exact;
        }
        ModelClass type = classes.get(call.text(0));
        return Expected.satisfying(exact.sample(), (value, memory) -> complaint(type, value));
    }

    private static @Nullable String complaint(ModelClass type, @Nullable Object value) {
        List<String> names = ModelClass.names(type.precedence);
        if (!(value instanceof List<?> listed && listed.size() == names.size() && listed.containsAll(names))) {
            return "the list must hold " + type.name + " and each of its ancestors once, and nothing else";
        }
        for (ModelClass each : type.precedence) {
            String before = each.name;
            for (String after : ModelClass.names(each.superclasses)) {
                if (listed.indexOf(before) > listed.indexOf(after)) {
                    return "the definition of %s puts %s before %s".formatted(each.name, before, after);
                }
                before = after;
            }
        }
        return null;
    }
}
