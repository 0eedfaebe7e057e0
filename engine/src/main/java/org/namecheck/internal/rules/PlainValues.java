package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Race;

/**
 * The shrinker's step that makes values plain: 1, 2, 3 and "a", "b", "c". A value is renamed wherever its
 * {@linkplain Parameter#sort sort} appears, and inside lists and objects, so that calls keep referring to each other.
 */
public final class PlainValues {
    /** Past this many values of a sort, they are only tried all at once: one by one would cost a run each. */
    private static final int ONE_BY_ONE = 200;

    /** Up to this many values of a sort, more is tried for each. */
    private static final int FEW = 10;

    private static final String EVERY_SORT = "";

    /** The sort of a long name that no argument has, such as that of a slot which is declared and never read. */
    private static final String ONLY_IN_FIELDS = "field";

    private final CallShrinker shrinker;
    private final Trial.Probe probe;
    private final Map<String, Character> firstLetters = new HashMap<>();
    private final Set<Object> tried = new HashSet<>();

    PlainValues(CallShrinker shrinker, Trial.Probe probe) {
        this.shrinker = shrinker;
        this.probe = probe;
    }

    /** Returns whether anything changed. No renaming is tried twice on cases of one length, so repeated calls come to an end. */
    boolean simplify() {
        boolean changed = false;
        for (String sort : atomsBySort().keySet()) {
            changed |= merge(sort) || allAtOnce(sort) || letterByLetter(sort) || oneByOne(sort);
        }
        return changed;
    }

    /** Tries to number the values of each sort in order, which costs a run or two for each sort. */
    void renumber() {
        atomsBySort().keySet().forEach(this::allAtOnce);
    }

    /** Tries one value in place of another, and keeps that if it lets a call go. */
    private boolean merge(String sort) {
        List<Object> atoms = atoms(sort);
        return atoms.size() <= FEW
                && atoms.stream()
                        .anyMatch(from -> atoms.stream()
                                .anyMatch(to ->
                                        rename(sort, Map.of(from, to), calls -> shrinker.attemptIfShorter(calls, to))));
    }

    private boolean allAtOnce(String sort) {
        Map<Object, @Nullable Object> toNull = new HashMap<>();
        Map<Object, @Nullable Object> inOrder = new HashMap<>();
        List<Object> atoms = atoms(sort);
        for (Object atom : atoms) {
            toNull.put(atom, null);
            // Many names are numbered, so that their calls can be folded into a few lines.
            inOrder.put(
                    atom,
                    atom instanceof String && atoms.size() > 2 * FEW
                            ? firstLetters.getOrDefault(sort, 'a') + Integer.toString(inOrder.size() + 1)
                            : plain(sort, atom, inOrder.size()));
        }
        return rename(sort, toNull) || rename(sort, inOrder);
    }

    /** Related names, such as {@code x} and {@code x=}, can only become plain together. */
    private boolean letterByLetter(String sort) {
        if (atoms(sort).size() > FEW) {
            return false;
        }
        boolean changed = false;
        int[] points = texts(sort)
                .flatMapToInt(String::codePoints)
                .distinct()
                .limit(FEW * FEW)
                .toArray();
        for (int point : points) {
            String letter = Character.toString(point);
            char first = firstLetters.getOrDefault(sort, 'a');
            changed |= replaceInAll(sort, letter, "")
                    || (point > 'A' && point <= 'Z' && replaceInAll(sort, letter, "A"))
                    || (point > first
                            && Character.isLetter(point)
                            && replaceInAll(sort, letter, Character.toString(first)));
        }
        return changed;
    }

    private boolean replaceInAll(String sort, String letter, String replacement) {
        Map<Object, @Nullable Object> names = new HashMap<>();
        texts(sort).forEach(text -> names.put(text, text.replace(letter, replacement)));
        boolean staysApart =
                !names.containsValue("") && Set.copyOf(names.values()).size() == names.size();
        return staysApart && rename(sort, names);
    }

    private Stream<String> texts(String sort) {
        return atoms(sort).stream().filter(String.class::isInstance).map(String.class::cast);
    }

    private boolean oneByOne(String sort) {
        boolean changed = false;
        List<Object> atoms = atoms(sort);
        boolean numbered = atoms.size() > 2 * FEW && atoms.get(0) instanceof String;
        for (Object atom : atoms.size() <= ONE_BY_ONE && !numbered ? atoms : List.of()) {
            List<Object> inUse = atoms(sort);
            changed |= inUse.contains(atom)
                    && simpler(sort, atom, inUse)
                            .filter(other -> isSimpler(other, atom) && !inUse.contains(other))
                            .anyMatch(other -> rename(sort, Map.of(atom, other))
                                    || (isShared(atom) && rename(EVERY_SORT, Map.of(atom, other))));
        }
        return changed;
    }

    /** A value that is stored and then sought is of two sorts, and can only become plain in both. */
    private boolean isShared(Object atom) {
        return atom instanceof Long
                && shrinker.calls().size() <= FEW
                && atomsBySort().values().stream()
                                .filter(atoms -> atoms.contains(atom))
                                .count()
                        > 1;
    }

    /** The first plain value that is free; in a short case, also the value cut down. */
    private Stream<Object> simpler(String sort, Object atom, List<Object> inUse) {
        Stream<Object> free = Stream.iterate(0, n -> n + 1)
                .map(n -> plain(sort, atom, n))
                .filter(other -> !inUse.contains(other))
                .limit(inUse.size() > FEW ? 1 : 12);
        if (inUse.size() > FEW) {
            return free;
        }
        return Stream.concat(free, atom instanceof Long number ? smaller(number) : shortened((String) atom));
    }

    /** Zero is often special, so it is not plainer than one. */
    private static Stream<Object> smaller(long number) {
        return Stream.<Object>of(number / 10, number / 2).filter(other -> !other.equals(0L));
    }

    private static Stream<Object> shortened(String text) {
        int[] points = text.codePoints().toArray();
        return Stream.iterate(points.length / 2, run -> run > 0, run -> run / 2)
                .flatMap(run -> Stream.iterate(0, from -> from + run <= points.length, from -> from + run)
                        .limit(16)
                        .map(from -> new String(points, 0, from)
                                + new String(points, from + run, points.length - from - run)));
    }

    /** Returns the n-th plain value of the atom's type. */
    private Object plain(String sort, Object atom, int n) {
        if (atom instanceof Long) {
            return n + 1L;
        }
        char first = firstLetters.getOrDefault(sort, 'a');
        int letters = 'z' - first + 1;
        return (char) (first + n % letters) + (n < letters ? "" : Integer.toString(n / letters));
    }

    private static boolean isSimpler(Object a, Object b) {
        return Comparator.comparingInt(String::length)
                        .thenComparing(Comparator.naturalOrder())
                        .compare(a.toString(), b.toString())
                < 0;
    }

    private boolean rename(String sort, Map<Object, @Nullable Object> names) {
        return rename(sort, names, shrinker::attempt);
    }

    /** A renaming that failed on a longer case is worth another try. */
    private boolean rename(String sort, Map<Object, @Nullable Object> names, Predicate<List<Call>> accepted) {
        if (probe.spent()
                || isIdentity(names)
                || !tried.add(List.of(sort, names, shrinker.calls().size()))) {
            return false;
        }
        List<Call> calls = new ArrayList<>();
        for (Call call : shrinker.calls()) {
            List<@Nullable Object> arguments = new ArrayList<>(call.arguments());
            for (int i = 0; i < arguments.size(); i++) {
                Object argument = arguments.get(i);
                if (!isAtom(argument)
                        || sort.equals(EVERY_SORT)
                        || call.operation().parameters().get(i).sort().equals(sort)) {
                    arguments.set(i, renamed(argument, names));
                }
            }
            Call renamed = new Call(call.operation(), arguments, call.variant());
            // Inside a list the sort is unknown. If renaming there spoils the call, it was another sort.
            calls.add(renamed.flaw().isEmpty() ? renamed : call);
        }
        return !calls.equals(shrinker.calls()) && accepted.test(calls);
    }

    private static boolean isIdentity(Map<Object, @Nullable Object> names) {
        return names.entrySet().stream().allMatch(name -> name.getKey().equals(name.getValue()));
    }

    /** Returns the value with those numbers and strings replaced, however deep they lie. */
    public static @Nullable Object renamed(@Nullable Object value, Map<Object, @Nullable Object> names) {
        if (value instanceof List<?> items) {
            return items.stream().map(item -> renamed(item, names)).toList();
        }
        if (value instanceof Map<?, ?> fields) {
            Map<Object, @Nullable Object> result = new LinkedHashMap<>();
            fields.forEach((name, field) -> result.put(name, renamed(field, names)));
            return result;
        }
        return value == null ? null : names.getOrDefault(value, value);
    }

    private List<Object> atoms(String sort) {
        return List.copyOf(atomsBySort().getOrDefault(sort, Set.of()));
    }

    private Map<String, Set<Object>> atomsBySort() {
        Map<String, Set<Object>> atoms = new LinkedHashMap<>();
        for (Call call : shrinker.calls()) {
            for (int i = 0; i < call.arguments().size(); i++) {
                // Fewer rounds would make a race no plainer, only rarer.
                if (isAtom(call.arguments().get(i))
                        && !call.operation().parameters().get(i).equals(Race.ROUNDS)) {
                    Parameter parameter = call.operation().parameters().get(i);
                    firstLetters.put(parameter.sort(), parameter.firstLetter());
                    atoms.computeIfAbsent(parameter.sort(), sort -> new LinkedHashSet<>())
                            .add(call.value(i));
                }
            }
        }
        Set<Object> inner = shrinker.calls().stream()
                .flatMap(call -> call.arguments().stream())
                .flatMap(PlainValues::fieldTexts)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        atoms.values().forEach(inner::removeAll);
        if (!inner.isEmpty()) {
            atoms.put(ONLY_IN_FIELDS, inner);
            firstLetters.put(ONLY_IN_FIELDS, 'k');
        }
        return atoms;
    }

    private static Stream<Object> fieldTexts(@Nullable Object value) {
        if (value instanceof Map<?, ?> fields) {
            return fields.values().stream()
                    .filter(field -> field instanceof String text && text.length() > 2)
                    .map(Object.class::cast);
        }
        return value instanceof List<?> items ? items.stream().flatMap(PlainValues::fieldTexts) : Stream.empty();
    }

    private static boolean isAtom(@Nullable Object value) {
        return value instanceof Long || value instanceof String;
    }
}
