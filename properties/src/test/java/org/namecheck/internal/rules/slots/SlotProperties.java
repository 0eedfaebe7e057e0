package org.namecheck.internal.rules.slots;

import net.jqwik.api.ForAll;
import net.jqwik.api.Label;
import net.jqwik.api.Property;
import org.namecheck.internal.rules.RuleProperties;
import org.namecheck.internal.rules.Trial;

class SlotProperties extends RuleProperties {
    @Property
    @Label("slots.access.round-trip")
    void accessRoundTrip(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.access.missing-refused")
    void accessMissingRefused(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.instance.independent")
    void instanceIndependent(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.instance.allocated-unbound")
    void instanceAllocatedUnbound(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.instance.described")
    void instanceDescribed(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.unbound.read-refused")
    void unboundReadRefused(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.unbound.boundp-tells")
    void unboundBoundpTells(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.unbound.makunbound-clears")
    void unboundMakunboundClears(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.storage.invisible")
    void storageInvisible(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.storage.sparse")
    void storageSparse(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.storage.dense")
    void storageDense(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initarg.fills-its-slots")
    void initargFillsItsSlots(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initarg.beats-initform")
    void initargBeatsInitform(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initarg.leftmost-wins")
    void initargLeftmostWins(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initarg.invalid-refused")
    void initargInvalidRefused(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initarg.checked-first")
    void initargCheckedFirst(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initform.fills-unbound")
    void initformFillsUnbound(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initform.once-per-instance")
    void initformOncePerInstance(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initform.only-when-needed")
    void initformOnlyWhenNeeded(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initialize.keeps-bound")
    void initializeKeepsBound(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initialize.named-slots-only")
    void initializeNamedSlotsOnly(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.initialize.ignores-unknown")
    void initializeIgnoresUnknown(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.reinitialize.initargs-only")
    void reinitializeInitargsOnly(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.inheritance.every-slot")
    void inheritanceEverySlot(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.inheritance.initargs-union")
    void inheritanceInitargsUnion(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.inheritance.nearest-initform")
    void inheritanceNearestInitform(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.inheritance.nearest-allocation")
    void inheritanceNearestAllocation(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.inheritance.parent-unchanged")
    void inheritanceParentUnchanged(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.shared.one-cell")
    void sharedOneCell(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.shared.inherited-cell")
    void sharedInheritedCell(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.shared.redeclared-cell")
    void sharedRedeclaredCell(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.shared.initform-at-defclass")
    void sharedInitformAtDefclass(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.shared.initform-if-unbound")
    void sharedInitformIfUnbound(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.precedence.local-order")
    void precedenceLocalOrder(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.precedence.tie-break")
    void precedenceTieBreak(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.precedence.decides-slots")
    void precedenceDecidesSlots(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.precedence.inconsistent-refused")
    void precedenceInconsistentRefused(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.precedence.consistent-accepted")
    void precedenceConsistentAccepted(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.metaclass.vector-under-hash")
    void metaclassVectorUnderHash(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.metaclass.hash-under-vector")
    void metaclassHashUnderVector(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("slots.model.mixed")
    void modelMixed(@ForAll("cases") Trial trial) {
        holds(trial);
    }
}
