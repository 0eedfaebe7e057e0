package org.namecheck.internal.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Calls on one component, fixed before they run. {@code begin} and {@code end} are implied. */
public record Case(ComponentType<?> component, List<Call> calls) {
    /** Returns the names of what the case needs and the offer lacks. */
    public List<String> missing(Offer offer) {
        long longest = offer.limits().of(Limit.NAME_BYTES);
        List<String> missing = new ArrayList<>(offer.lacking(calls.stream().flatMap(Call::needs)));
        if (calls.stream().anyMatch(call -> call.operation().nameBytes(call) > longest)) {
            missing.add("names of more than " + longest + " bytes");
        }
        return missing;
    }

    /** Returns the {@linkplain Operation#constructs constructs} of its calls, in alphabetical order. */
    public Set<String> constructs() {
        return calls.stream()
                .flatMap(call -> call.operation().constructs(call))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns the case as it goes on the wire, from {@code begin} to {@code end}. */
    public List<List<?>> requests() {
        List<List<?>> requests = new ArrayList<>();
        requests.add(List.of("begin", component.name()));
        calls.forEach(call -> requests.add(call.request()));
        requests.add(List.of("end"));
        return requests;
    }

    /** Returns the case made of the first {@code length} calls. */
    public Case prefix(int length) {
        return new Case(component, calls.subList(0, length));
    }
}
