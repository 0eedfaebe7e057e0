package org.namecheck.internal.faults.optimised;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Refusal;
import org.namecheck.api.Slots;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotClass;
import org.namecheck.internal.reference.slots.SlotStorage;

/**
 * Slots that are reached through an inline cache for each name, and kept in {@link MaskedStorage}. A class remembers the
 * lists of initargs that it has checked, and once it is hot, compiles a constructor for each.
 */
final class CachedSlots implements Slots<CachedSlots.Layout, CachedSlots.Shaped> {
    private static final int HOT = 16;
    private static final int CLASSES_IN_A_CACHE = 4;
    private static final int STUB_LINES = 64;

    /** A class, with what has been worked out about it. */
    static final class Layout {
        private final SlotClass type;
        private final int serial;
        private final boolean sparse;
        private final List<EffectiveSlot> slots;
        private final int localSlots;
        private final @Nullable Layout parent;
        private Set<List<String>> checked = new HashSet<>();
        private final Map<String, Long> sharedValues = new HashMap<>();

        /** For a list of initargs, the position in it that fills each slot, or -1. */
        private final Map<List<String>, int[]> constructors = new HashMap<>();

        /** For a list of initargs, the slots whose initforms {@code shared_initialize} may use. */
        private final Map<List<String>, SlotNames> plans = new HashMap<>();

        /** What each slot's initform gave last. */
        private final Map<String, Long> prototype = new HashMap<>();

        private final Map<String, Boolean> boundWhenCompiled = new HashMap<>();
        private final Map<List<String>, Integer> uses = new HashMap<>();
        private int made;
        private @Nullable MaskedStorage lastBuilt;
        private @Nullable MaskedStorage template;

        private Layout(SlotClass type, int serial, boolean sparse, @Nullable Layout parent) {
            this.parent = parent;
            this.type = type;
            this.serial = serial;
            this.sparse = sparse;
            slots = List.copyOf(type.slots().values());
            localSlots = (int) slots.stream().filter(EffectiveSlot::isLocal).count();
        }
    }

    /** An instance. */
    record Shaped(Layout layout, MaskedStorage own) {
        SlotStorage storage(EffectiveSlot slot) {
            SlotClass holder = slot.holder();
            return holder == null ? own : holder.sharedStorage();
        }
    }

    /** The slot that one name means in each of a few classes, which are replaced in turn. */
    private static final class InlineCache {
        final List<Integer> classes = new ArrayList<>();
        final List<EffectiveSlot> slots = new ArrayList<>();

        /** The index of the slot's cell in sparse storage, by the class's serial and the number of cells. */
        final Map<List<Integer>, Integer> indices = new HashMap<>();

        int victim;
        int stores;
        int evictions;
        boolean missed;
    }

    /** A line of the cache that serves every name whose own cache is full. */
    private record Stub(Layout layout, EffectiveSlot slot) {}

    private final @Nullable SlotFault fault;

    /** Finalizes classes, which no runtime needs to do fast. */
    private final ReferenceSlots hierarchy = new ReferenceSlots();

    private final Map<String, InlineCache> caches = new HashMap<>();
    private final Set<Shaped> initialized = new HashSet<>();
    private final Map<List<String>, Integer> shapes = new HashMap<>();
    private final Map<Integer, Stub> stubs = new HashMap<>();
    private int classes;

    CachedSlots(@Nullable SlotFault fault) {
        this.fault = fault;
    }

    @Override
    public Layout defclass(String name, Storage storage, List<Layout> superclasses, List<Slot> slots) {
        List<SlotClass> types = superclasses.stream().map(layout -> layout.type).toList();
        Layout parent = superclasses.isEmpty() ? null : superclasses.get(0);
        SlotClass type = hierarchy.defclass(name, storage, types, slots);
        int serial = fault == SlotFault.SHAPES_IGNORE_ALLOCATION
                ? shapes.computeIfAbsent(List.copyOf(type.slots().keySet()), absent -> classes++)
                : classes++;
        Layout layout = new Layout(type, serial, storage == Storage.HASH, parent);
        if (fault == SlotFault.CHECKED_INITARGS_SHARED && parent != null) {
            layout.checked = parent.checked;
        }
        return layout;
    }

    @Override
    public List<String> precedence(Layout layout) {
        return hierarchy.precedence(layout.type);
    }

    @Override
    public Shaped allocateInstance(Layout layout) {
        return new Shaped(layout, new MaskedStorage(fault, layout.sparse, layout.localSlots));
    }

    @Override
    public Shaped makeInstance(Layout layout, List<Initarg> initargs) {
        check(layout, names(initargs));
        Shaped instance = allocateInstance(layout);
        if (layout.made++ < HOT) {
            sharedInitialize(instance, SlotNames.ALL, initargs);
        } else {
            if (fault == SlotFault.HOT_INSTANCES_SHARE_SPILL && !layout.sparse) {
                if (layout.template == null) {
                    layout.template = allocateInstance(layout).own();
                }
                instance.own().shareSpill(layout.template);
            }
            construct(instance, initargs);
            if (fault == SlotFault.FULL_MASK_WRAPS) {
                instance.own().sealMask(layout.localSlots);
            } else if (fault == SlotFault.HOT_INSTANCES_SHARE_MASK && layout.lastBuilt != null) {
                instance.own().shareMask(layout.lastBuilt);
            }
            layout.lastBuilt = instance.own();
        }
        return instance;
    }

    @Override
    public void reinitializeInstance(Shaped instance, List<Initarg> initargs) {
        if (fault == SlotFault.REINITIALIZE_CHECKS_AS_IT_GOES) {
            List<Initarg> passed = initargs.stream()
                    .takeWhile(initarg -> declares(instance.layout(), initarg.name()))
                    .toList();
            sharedInitialize(instance, SlotNames.NONE, passed);
        }
        check(instance.layout(), names(initargs));
        boolean borrows = fault == SlotFault.HOT_REINITIALIZE_RUNS_INITFORMS
                && instance.layout().constructors.containsKey(names(initargs));
        sharedInitialize(instance, borrows ? SlotNames.ALL : SlotNames.NONE, initargs);
    }

    @Override
    public void sharedInitialize(Shaped instance, SlotNames names, List<Initarg> initargs) {
        List<String> given = names(initargs);
        if (fault == SlotFault.HOT_INITIALIZE_PASSES_FOR_CHECKED
                && instance.layout().uses.merge(given, 1, Integer::sum) > HOT) {
            instance.layout().checked.add(given);
        }
        SlotNames planned =
                fault == SlotFault.PLAN_IGNORES_SLOT_NAMES && !names.names().isEmpty()
                        ? instance.layout().plans.computeIfAbsent(given, absent -> names)
                        : names;
        boolean skipsInitforms =
                fault == SlotFault.INITIALIZED_OUTLIVES_UNBINDING && names.all() && !initialized.add(instance);
        for (EffectiveSlot slot : instance.layout().slots) {
            int position = position(slot, given);
            instance.layout().sharedValues.remove(slot.name());
            if (position >= 0) {
                instance.storage(slot).put(slot, initargs.get(position).value());
            } else if (!skipsInitforms
                    && planned.includes(slot.name())
                    && instance.storage(slot).get(slot) == null) {
                runInitform(instance, slot);
            }
        }
    }

    @Override
    public long slotValue(Shaped instance, String name) {
        EffectiveSlot slot = find(instance.layout(), name);
        MaskedStorage own = instance.own();
        if (fault == SlotFault.SHAPE_KNOWN_BY_COUNT
                && instance.layout().sparse
                && slot.isLocal()
                && own.isBound(slot)) {
            List<Integer> shape = List.of(instance.layout().serial, own.cells());
            return own.cell(cache(name).indices.computeIfAbsent(shape, absent -> own.index(slot)));
        }
        boolean generic = fault == SlotFault.MEGAMORPHIC_IGNORES_SHARING && cache(name).evictions >= 32;
        Long value = fault == SlotFault.SHARED_VALUE_CACHED_BY_CLASS && !slot.isLocal()
                ? instance.layout()
                        .sharedValues
                        .computeIfAbsent(name, absent -> instance.storage(slot).get(slot))
                : (generic ? own : instance.storage(slot)).get(slot);
        if (value == null) {
            throw new Refusal("unbound");
        }
        return value;
    }

    @Override
    public void setSlotValue(Shaped instance, String name, long value) {
        EffectiveSlot slot = find(instance.layout(), name);
        instance.layout().sharedValues.remove(name);
        if (fault == SlotFault.HOT_STORE_SKIPS_BOUND_BIT
                && slot.isLocal()
                && !instance.layout().sparse
                && ++cache(name).stores > 100) {
            instance.own().write(slot, value);
        } else {
            instance.storage(slot).put(slot, value);
        }
    }

    @Override
    public boolean slotBoundp(Shaped instance, String name) {
        EffectiveSlot slot = find(instance.layout(), name);
        return instance.storage(slot).get(slot) != null;
    }

    @Override
    public void slotMakunbound(Shaped instance, String name) {
        EffectiveSlot slot = find(instance.layout(), name);
        instance.layout().sharedValues.remove(name);
        instance.storage(slot).unbind(slot);
    }

    @Override
    public Map<String, OptionalLong> describe(Shaped instance) {
        Map<String, OptionalLong> values = new HashMap<>();
        for (EffectiveSlot slot : instance.layout().slots) {
            Long value = instance.storage(slot).get(slot);
            values.put(slot.name(), value == null ? OptionalLong.empty() : OptionalLong.of(value));
        }
        return values;
    }

    @Override
    public long cells(Shaped instance) {
        return instance.own().cells();
    }

    /** The hot path. It searches no initargs, and knows that a new instance's own slots are unbound. */
    private void construct(Shaped instance, List<Initarg> initargs) {
        Layout layout = compiledFor(instance.layout());
        List<String> given = names(initargs);
        layout.sharedValues.clear();
        int[] positions = layout.constructors.computeIfAbsent(
                fault == SlotFault.CONSTRUCTOR_IGNORES_ORDER
                        ? given.stream().sorted().toList()
                        : given,
                absent -> layout.slots.stream()
                        .mapToInt(slot -> position(slot, given))
                        .map(first -> fault == SlotFault.HOT_REPEATED_INITARG_LAST_WINS && first >= 0
                                ? given.lastIndexOf(given.get(first))
                                : first)
                        .toArray());
        for (int i = 0; i < positions.length; i++) {
            EffectiveSlot slot = layout.slots.get(i);
            SlotStorage storage = instance.storage(slot);
            Long earlier =
                    fault == SlotFault.HOT_CONSTRUCTOR_SKIPS_INITFORMS ? layout.prototype.get(slot.name()) : null;
            int position = positions[i];
            boolean spent = fault == SlotFault.HOT_INITARG_FILLS_ONE_SLOT
                    && IntStream.of(positions).limit(i).anyMatch(taken -> taken == position);
            if (fault == SlotFault.HOT_CONSTRUCTOR_SKIPS_SHARED && !slot.isLocal() && storage.get(slot) != null) {
                continue;
            }
            if (fault == SlotFault.HOT_CONSTRUCTOR_DROPS_BOUND_SHARED
                    && position < 0
                    && !slot.isLocal()
                    && layout.boundWhenCompiled.computeIfAbsent(slot.name(), absent -> storage.get(slot) != null)) {
                continue;
            }
            if (position >= 0 && !spent) {
                if (fault == SlotFault.HOT_CONSTRUCTOR_RUNS_EVERY_INITFORM && slot.isLocal()) {
                    runInitform(instance, slot);
                }
                storage.put(
                        slot,
                        initargs.get(fault == SlotFault.POSITIONS_HAVE_4_BITS ? position & 15 : position)
                                .value());
            } else if (slot.isLocal() && earlier != null) {
                storage.put(slot, earlier);
            } else if (slot.isLocal()
                    || fault == SlotFault.HOT_CONSTRUCTOR_RESETS_SHARED
                    || storage.get(slot) == null) {
                runInitform(instance, slot);
            }
            if (fault == SlotFault.HOT_MASK_SHIFTS_AN_INT && i >= Integer.SIZE && storage.get(slot) != null) {
                EffectiveSlot alias = layout.slots.get(i % Integer.SIZE);
                instance.storage(alias)
                        .put(
                                alias,
                                Objects.requireNonNullElse(
                                        instance.storage(alias).get(alias), 0L));
            }
        }
    }

    /** Returns the class whose compiled constructors serve this one. */
    private Layout compiledFor(Layout layout) {
        Layout parent = layout.parent;
        return fault == SlotFault.HOT_CONSTRUCTOR_INHERITED
                        && parent != null
                        && parent.slots.size() == layout.slots.size()
                ? parent
                : layout;
    }

    private static void runInitform(Shaped instance, EffectiveSlot slot) {
        LongSupplier initform = slot.initform();
        if (initform != null) {
            long value = initform.getAsLong();
            instance.storage(slot).put(slot, value);
            instance.layout().prototype.put(slot.name(), value);
        }
    }

    private void check(Layout layout, List<String> given) {
        if (fault == SlotFault.INITARGS_CACHED_UNCHECKED
                ? !layout.checked.add(given)
                : layout.checked.contains(given)) {
            return;
        }
        for (String name : given) {
            if (!declares(layout, name)) {
                throw new Refusal("invalid-initarg", name);
            }
        }
        layout.checked.add(given);
    }

    private static boolean declares(Layout layout, String initarg) {
        return layout.slots.stream().anyMatch(slot -> slot.initargs().contains(initarg));
    }

    private InlineCache cache(String name) {
        return caches.computeIfAbsent(name, absent -> new InlineCache());
    }

    private EffectiveSlot find(Layout layout, String name) {
        InlineCache cache = cache(name);
        int id = fault == SlotFault.CLASS_IDS_HAVE_8_BITS ? layout.serial & 0xFF : layout.serial;
        int hit = cache.classes.indexOf(id);
        if (hit < 0 && fault == SlotFault.CACHE_ACCEPTS_SUBCLASS && layout.parent != null) {
            hit = cache.classes.indexOf(layout.parent.serial);
        }
        if (hit >= 0) {
            EffectiveSlot cached = cache.slots.get(hit);
            return fault == SlotFault.CACHED_LOCATION_HAS_8_BITS && cached.isLocal()
                    ? localAt(layout, cached.location() & 0xFF)
                    : cached;
        }
        EffectiveSlot slot = layout.type.slots().get(name);
        if (slot == null || cache.missed) {
            cache.missed = fault == SlotFault.MISSING_CACHED_BY_NAME;
            throw new Refusal("missing", name);
        }
        if (cache.classes.size() < CLASSES_IN_A_CACHE) {
            cache.classes.add(id);
            cache.slots.add(slot);
        } else if (fault == SlotFault.STUB_CACHE_IGNORES_NAME) {
            int line = (layout.serial ^ name.hashCode()) & (STUB_LINES - 1);
            Stub stub = stubs.get(line);
            if (stub != null && stub.layout().equals(layout)) {
                return stub.slot();
            }
            stubs.put(line, new Stub(layout, slot));
        } else {
            cache.evictions++;
            cache.classes.set(cache.victim, id);
            if (fault != SlotFault.EVICTION_KEEPS_SLOT) {
                cache.slots.set(cache.victim, slot);
            }
            cache.victim = (cache.victim + 1) % CLASSES_IN_A_CACHE;
        }
        return slot;
    }

    private static EffectiveSlot localAt(Layout layout, int location) {
        return layout.slots.stream()
                .filter(slot -> slot.isLocal() && slot.location() == location)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the position of the leftmost initarg that the slot declares, or -1. */
    private static int position(EffectiveSlot slot, List<String> given) {
        return IntStream.range(0, given.size())
                .filter(i -> slot.initargs().contains(given.get(i)))
                .findFirst()
                .orElse(-1);
    }

    private static List<String> names(List<Initarg> initargs) {
        return initargs.stream().map(Initarg::name).toList();
    }
}
