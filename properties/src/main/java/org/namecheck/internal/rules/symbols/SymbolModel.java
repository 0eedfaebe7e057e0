package org.namecheck.internal.rules.symbols;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.namecheck.api.Profile;
import org.namecheck.api.Symbols.Scope;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Model;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.symbols.SymbolOperation;

/** A symbol is its name. The model knows no IDs, so it holds whatever the target interned before the case. */
final class SymbolModel implements Model {
    private static final String NO_NAME = Encodings.INVALID;

    private final Profile profile;
    private final List<Claim> claims;
    private final Offer offer;
    private final Set<String> handles = new HashSet<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, String> keptStrings = new HashMap<>();

    /** The handles that hold a symbol but not its ID, and those of them that have let it go. */
    private final Set<String> unpinned = new HashSet<>();

    private final Set<String> dropped = new HashSet<>();

    /** The names that a collection found held, and those that one found let go. */
    private final Set<String> survivors = new HashSet<>();

    private final Set<String> collected = new HashSet<>();

    private final Map<String, Set<SymbolOperation>> history = new HashMap<>();
    private final Set<String> spellings = new HashSet<>();
    private Set<SymbolOperation> earlier = Set.of();

    SymbolModel(Profile profile, List<Claim> claims, Offer offer) {
        this.profile = profile;
        this.claims = claims;
        this.offer = offer;
    }

    @Override
    public Expected apply(Call call) {
        SymbolOperation operation = (SymbolOperation) call.operation();
        String name = subject(call);
        Expected expected = switch (operation) {
            case INTERN, STR_INTERN, ATTRSET -> make(call, name);
            case TO_SYM, BYTES_TO_SYM -> hold(call, name);
            case SAME -> Expected.value(held(call, 0).equals(held(call, 1)));
            case ID2NAME -> Expected.value(pinned(call, 0));
            case SCOPE -> Expected.value(scope(pinned(call, 0)).toString());
            case SYM_TO_S -> Expected.value(text(call, 0));
            case SYM_TO_BYTES -> Expected.value(Encodings.hex(held(call, 0)));
            case SYM_ENCODING -> Expected.value(Encodings.encoding(held(call, 0)));
            case READ_STRING -> Expected.value(name);
            case NAME_OF -> nameOf(call.integer(0));
            case COLLECT_SYMBOLS -> collect();
            case PARALLEL, RACE -> throw new Undefined();
            case KEEP_STRING -> {
                Undefined.unless(keptStrings.putIfAbsent(call.text(0), text(call, 1)) == null);
                yield Expected.nothing();
            }
            case DROP_SYMBOL -> {
                Undefined.unless(unpinned.contains(call.text(0)) && dropped.add(call.text(0)));
                yield Expected.nothing();
            }
        };
        earlier = history.getOrDefault(name, Set.of());
        if (!name.equals(NO_NAME)) {
            Set<SymbolOperation> now = EnumSet.of(operation);
            now.addAll(earlier);
            history.put(name, now);
        }
        return expected;
    }

    @Override
    public long sizeAfter(Call call, Limit limit) {
        if (limit == Limit.NAME_BYTES && call.operation() == SymbolOperation.ATTRSET) {
            return subject(call).getBytes(UTF_8).length;
        }
        boolean makes = limit == Limit.ENTRIES && call.operation().declaration().makes();
        return makes && !history.containsKey(subject(call)) ? size() + 1 : 0;
    }

    /** Returns the name that a call is about. */
    String subject(Call call) {
        return switch ((SymbolOperation) call.operation()) {
            case INTERN, STR_INTERN, TO_SYM ->
                profile == Profile.CLASSIC ? Spellings.ALIASES.getOrDefault(call.text(1), call.text(1)) : call.text(1);
            case BYTES_TO_SYM -> Encodings.name(call.text(1), call.text(2));
            case ATTRSET -> name(call, 1) + "=";
            case KEEP_STRING -> name(call, 1);
            case READ_STRING -> Undefined.ifNull(keptStrings.get(call.text(0)));
            case NAME_OF, COLLECT_SYMBOLS, PARALLEL, RACE -> NO_NAME;
            case ID2NAME, SAME, SCOPE, SYM_TO_S, SYM_TO_BYTES, SYM_ENCODING, DROP_SYMBOL -> name(call, 0);
        };
    }

    /** Asked before a call: whether the case has not yet done that operation to that name. */
    boolean isFirst(Call call) {
        return !history.getOrDefault(subject(call), Set.of()).contains(call.operation());
    }

    /** Asked after a call: whether the case had already done the operation to the call's name. */
    boolean followed(SymbolOperation operation) {
        return earlier.contains(operation);
    }

    /** Asked after a call: whether it makes or compares two IDs of one name, one from each of those operations. */
    boolean pairs(Call call, SymbolOperation one, SymbolOperation other) {
        return call.operation() == SymbolOperation.SAME
                ? !tellsApart(call) && followed(one) && followed(other)
                : (call.operation() == one && followed(other)) || (call.operation() == other && followed(one));
    }

    /** Asked after a call: whether it needs an ID to differ from that of another name. */
    boolean tellsApart(Call call) {
        return call.operation() == SymbolOperation.SAME ? !name(call, 0).equals(name(call, 1)) : size() >= 2;
    }

    /** Returns whether the case has interned such a text. */
    boolean hasMet(Predicate<String> test) {
        return spellings.stream().anyMatch(test);
    }

    /** Returns whether a collection has found such a name held. */
    boolean hasSurvivor(Predicate<String> test) {
        return survivors.stream().anyMatch(test);
    }

    /** Returns whether the last collection found such a name let go. */
    boolean hasCollected(Predicate<String> test) {
        return collected.stream().anyMatch(test);
    }

    /** Returns whether the claims can be judged, by the IDs in replies or else by {@code same}. */
    boolean canCompare() {
        return claims.isEmpty() || offer.has(SymbolOperation.NUMERIC_IDS) || offer.has(SymbolOperation.SAME);
    }

    /** Returns how many different names the case has used. */
    int size() {
        return history.size();
    }

    private Expected make(Call call, String name) {
        Undefined.unless(profile != Profile.CORE || !Spellings.ALIASES.containsKey(name));
        if (call.operation() == SymbolOperation.ATTRSET) {
            Scope base = scope(pinned(call, 1));
            Undefined.unless(base == Scope.LOCAL || base == Scope.CONST);
        }
        Undefined.unless(handles.add(call.text(0)));
        spellings.add(call.operation() == SymbolOperation.ATTRSET ? name : call.text(1));
        if (Spellings.isName(name) || profile == Profile.MODERN) {
            names.put(call.text(0), name);
            return offer.has(SymbolOperation.NUMERIC_IDS) ? new IdReply(name, claims, List.of()) : Expected.nothing();
        }
        // The core allows either answer, so the handle may not exist and is never used.
        String refusal = name.isEmpty() ? "empty" : "nul";
        Undefined.unless(profile == Profile.CLASSIC || offer.has(SymbolOperation.NUMERIC_IDS));
        return profile == Profile.CLASSIC ? Expected.error(refusal) : new IdReply(name, claims, List.of(refusal));
    }

    private Expected hold(Call call, String name) {
        boolean isPlainName = call.operation() == SymbolOperation.TO_SYM
                && Spellings.isName(name)
                && !Spellings.ALIASES.containsKey(name);
        Undefined.unless((profile == Profile.MODERN || isPlainName) && handles.add(call.text(0)));
        spellings.add(name);
        if (name.equals(Encodings.INVALID)) {
            return Expected.error("invalid");
        }
        names.put(call.text(0), name);
        unpinned.add(call.text(0));
        return Expected.nothing();
    }

    private Expected collect() {
        Set<String> held = new HashSet<>();
        names.forEach((handle, name) -> (dropped.contains(handle) ? collected : held).add(name));
        collected.removeIf(held::contains);
        survivors.addAll(held);
        return Expected.nothing();
    }

    private Expected nameOf(long number) {
        return Expected.satisfying(null, (value, memory) -> {
            if (value != null && !(value instanceof String)) {
                return "the reply must be a name or null";
            }
            for (Claim claim : claims) {
                String complaint = claim.ofNumber(number, (String) value, IdReply.notes(claim, memory));
                if (complaint != null) {
                    return complaint;
                }
            }
            return null;
        });
    }

    private Scope scope(String name) {
        return Undefined.ifNull(Spellings.scope(profile, name));
    }

    /** A name that a C string can hold, and whose ID the handle has. */
    private String pinned(Call call, int index) {
        Undefined.unless(!unpinned.contains(call.text(index)) && Spellings.isName(name(call, index)));
        return name(call, index);
    }

    private String text(Call call, int index) {
        Undefined.unless(Encodings.isText(name(call, index)));
        return held(call, index);
    }

    private String held(Call call, int index) {
        Undefined.unless(!dropped.contains(call.text(index)));
        return name(call, index);
    }

    private String name(Call call, int index) {
        return Undefined.ifNull(names.get(call.text(index)));
    }
}
