package org.namecheck.internal.benchmarks.pairs;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.slots.SlotDeclaration;
import org.namecheck.internal.spec.slots.SlotOperation;

/** The conditions on an instance and its class. */
final class SlotHistory extends History {
    /** A class as it was last defined. */
    private record Definition(String storage, int superclasses, List<SlotDeclaration> slots, boolean defaults) {}

    /** A class and its ancestors. */
    private record Lineage(List<Definition> classes, long slots, boolean shares, boolean defaults, int redefinitions) {}

    /** What one instance has been through. */
    private static final class Instance {
        final Set<Operation> changes = new HashSet<>();
        String type = "";
        int redefinitionsAtStart;
    }

    private final Map<String, Definition> classes = new HashMap<>();
    private final Map<String, Integer> redefinitions = new HashMap<>();
    private final Map<String, Lineage> lineages = new HashMap<>();
    private final Map<String, Instance> instances = new HashMap<>();
    private Instance asked = new Instance();
    private String question = "";

    SlotHistory(Binding reference) {
        super(reference);
        oneOf("call", () -> question, "slot_value", "slot_boundp", "describe");
        oneOf("storage", () -> definition(asked.type).storage, "vector", "hash");
        above("slots", () -> lineage(asked.type).slots, 8, 32, 64, 255);
        above("ancestors", () -> lineage(asked.type).classes.size() - 1, 2, 8, 32);
        above("superclasses", () -> definition(asked.type).superclasses, 1);
        above("classes", classes::size, 16, 255);
        above("instances", instances::size, 16, 255, 2048);
        above("redefinitions", () -> lineage(asked.type).redefinitions - (long) asked.redefinitionsAtStart, 0, 1, 8);
        when("a slot", "is shared", () -> lineage(asked.type).shares);
        when("initargs", "have defaults", () -> lineage(asked.type).defaults);
        when("class", "was changed", () -> asked.changes.contains(SlotOperation.CHANGE_CLASS));
        when("instance", "was reinitialized", () -> asked.changes.contains(SlotOperation.REINITIALIZE_INSTANCE));
        when("a value", "was taken away", () -> asked.changes.contains(SlotOperation.SLOT_MAKUNBOUND));
    }

    @Override
    boolean note(Call call, Reply reply) {
        SlotOperation operation = (SlotOperation) call.operation();
        question = operation.wireName();
        if (Set.of("slot_value", "slot_boundp", "describe").contains(question)) {
            asked = instance(call);
            return true;
        } else if (!reply.isOk()) {
            return false;
        }
        switch (operation) {
            case DEFCLASS -> define(call, call.text(1), call.list(2), List.of());
            case DEFCLASS_WITH_DEFAULTS -> define(call, call.text(1), call.list(2), call.list(4));
            case REDEFINE_CLASS -> {
                define(call, definition(call.text(0)).storage, call.list(1), call.list(3));
                redefinitions.merge(call.text(0), 1, Integer::sum);
                lineages.clear();
            }
            case ALLOCATE_INSTANCE, MAKE_INSTANCE, CHANGE_CLASS -> {
                Instance instance = instance(call);
                instance.type = call.text(1);
                instance.redefinitionsAtStart = lineage(instance.type).redefinitions;
                instance.changes.add(operation);
            }
            case REINITIALIZE_INSTANCE, SLOT_MAKUNBOUND ->
                instance(call).changes.add(operation);
            default -> {}
        }
        return false;
    }

    private void define(Call call, String storage, List<?> superclasses, List<?> defaults) {
        classes.put(
                call.text(0),
                new Definition(storage, superclasses.size(), SlotDeclaration.of(call), !defaults.isEmpty()));
    }

    private Instance instance(Call call) {
        return instances.computeIfAbsent(call.text(0), key -> new Instance());
    }

    private Definition definition(Object type) {
        return requireNonNull(classes.get(type));
    }

    private Lineage lineage(String type) {
        return lineages.computeIfAbsent(type, key -> {
            List<?> precedence = (List<?>) requireNonNull(ask(SlotOperation.PRECEDENCE.call(type)));
            List<Definition> all = precedence.stream().map(this::definition).toList();
            List<SlotDeclaration> slots =
                    all.stream().flatMap(one -> one.slots.stream()).toList();
            return new Lineage(
                    all,
                    slots.stream().map(SlotDeclaration::name).distinct().count(),
                    slots.stream().anyMatch(SlotDeclaration::shared),
                    all.stream().anyMatch(Definition::defaults),
                    precedence.stream()
                            .mapToInt(one -> redefinitions.getOrDefault(one, 0))
                            .sum());
        });
    }
}
