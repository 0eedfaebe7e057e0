package org.namecheck.internal.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.RuleText;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.transcript.Transcript;

/** The executable side of one section of a spec. Generation, enumeration, shrinking and replay all use this value. */
public interface Rule {
    String id();

    /** Returns the operations and flags without which the rule is unsupported. */
    List<? extends Capability> needed();

    /** Returns the names of what the offer lacks for this rule. */
    default List<String> missing(Offer offer) {
        return offer.lacking(needed().stream());
    }

    /** Returns why the rule does not apply, if the offer opts out of a policy that it rests on. */
    default Optional<String> exemption(Offer offer) {
        return needed().stream()
                .filter(capability -> !offer.has(capability))
                .flatMap(capability -> Stream.ofNullable(capability instanceof Flag flag ? flag.exemption() : null))
                .findFirst();
    }

    /** Returns whether the rule holds every reply to the whole spec, and is not about one topic. */
    default boolean isGeneral() {
        return id().contains(".model.");
    }

    /** Returns whether its cases are the long ones that are aimed at optimised implementations. */
    default boolean isLong() {
        return Stream.of(".cache.", ".width.", ".life.").anyMatch(id()::contains);
    }

    /** Returns whether its cases have threads, so that each run of one is another. */
    default boolean isRace() {
        return id().contains(".parallel.");
    }

    /** Returns how many cases are generated unless the user says otherwise; 0 if its small world is all there is. */
    int tries();

    /** Returns the generator aimed at this rule. Its cases use only what is offered. */
    Arbitrary<Trial> trials(Offer offer);

    /** Returns the small world that this rule checks in full, if it has one. */
    Optional<SmallWorld> smallWorld(Offer offer);

    /** Returns a written case as this rule judges it, or nothing if the rule does not admit it. */
    Optional<Trial> judging(Transcript transcript, Offer offer);

    /** Returns the well-formed trial that is left of any calls, or nothing if the rule has no model to tell. */
    Optional<Trial> admit(List<Call> calls, Offer offer);

    /** Returns whether its cases must run where no other rule's have, since what those leave behind could hide a bug. */
    default boolean startsFresh() {
        return false;
    }

    default RuleText text() {
        return Specs.rule(id());
    }

    default ComponentType<?> component() {
        return Components.find(id().substring(0, id().indexOf('.'))).orElseThrow();
    }

    /**
     * Every case within a bound.
     *
     * @param bound words that follow "all N", such as "module graphs of up to 3 modules"
     */
    record SmallWorld(String bound, Supplier<Stream<Trial>> trials) {}
}
