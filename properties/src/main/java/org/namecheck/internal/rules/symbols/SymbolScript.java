package org.namecheck.internal.rules.symbols;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.symbols.SymbolOperation;

/** Writes one case. It may propose calls that the rule or the target has no use for: those are dropped. */
final class SymbolScript {
    final Dice dice;
    final SymbolNames names;
    private final List<Call> calls = new ArrayList<>();
    private final List<String> handles = new ArrayList<>();
    private final Map<String, String> firstHandles = new HashMap<>();
    private int strings;

    private SymbolScript(Dice dice) {
        this.dice = dice;
        this.names = new SymbolNames(dice);
    }

    /** Returns a generator that takes the step once. */
    static Function<Dice, List<Call>> once(Consumer<SymbolScript> step) {
        return upTo(1, step);
    }

    /** Returns a generator that takes the step from once to that many times. */
    static Function<Dice, List<Call>> upTo(int times, Consumer<SymbolScript> step) {
        return dice -> {
            SymbolScript script = new SymbolScript(dice);
            for (int left = dice.between((times + 1) / 2, times); left > 0; left--) {
                step.accept(script);
            }
            return script.calls;
        };
    }

    String intern(String name) {
        return make(SymbolOperation.INTERN, name);
    }

    String strIntern(String string) {
        return make(SymbolOperation.STR_INTERN, string);
    }

    String attrset(String handle) {
        return make(SymbolOperation.ATTRSET, handle);
    }

    String toSym(String string) {
        return make(SymbolOperation.TO_SYM, string);
    }

    String bytesToSym(String hex, String encoding) {
        String handle = newHandle();
        calls.add(SymbolOperation.BYTES_TO_SYM.call(handle, hex, encoding));
        return handle;
    }

    /** Keeps the string of a symbol, and returns its handle. */
    String keepString(String symbol) {
        String string = "k" + strings++;
        calls.add(SymbolOperation.KEEP_STRING.call(string, symbol));
        return string;
    }

    /** Reads every string that was kept. */
    void readStrings() {
        IntStream.range(0, strings).forEach(string -> ask("k" + string, SymbolOperation.READ_STRING));
    }

    void collect() {
        calls.add(SymbolOperation.COLLECT_SYMBOLS.call());
    }

    /** Asks each question of the handle, and returns it. */
    String ask(String handle, SymbolOperation... questions) {
        for (SymbolOperation question : questions) {
            calls.add(question.call(handle));
        }
        return handle;
    }

    void same(String a, String b) {
        calls.add(SymbolOperation.SAME.call(a, b));
    }

    /** Returns a handle made so far. There must be one. */
    String anyHandle() {
        return dice.pick(handles);
    }

    /** Asks for the names of the eight numbers that share a serial. */
    void guessNumbers() {
        int serial = guessSerial(dice, handles.size());
        IntStream.range(0, 8).forEach(scope -> calls.add(SymbolOperation.NAME_OF.call(serial * 8 + scope)));
    }

    /**
     * A case cannot pass on an ID that it was given, so it guesses: mostly at the first serials after a parser's few
     * hundred tokens, else at the tokens.
     */
    static int guessSerial(Dice dice, int names) {
        return switch (dice.below(10)) {
            case 0 -> dice.between(4, 15);
            case 1 -> dice.between(0, 48);
            case 2 -> dice.between(Claim.BEYOND_ANY_TABLE / 8, Integer.MAX_VALUE / 8);
            case 3 -> dice.skewed(0, 1 << 14);
            default -> dice.between(256, 400 + names);
        };
    }

    /** Compares the latest handle with the others: with all while they are few, and then with the one before it. */
    void compareLatest() {
        int latest = handles.size() - 1;
        handles.subList(latest <= 32 ? 0 : latest - 1, latest).forEach(other -> same(handles.get(latest), other));
    }

    /** Where the reply will hold no ID to compare, {@code same} has to. */
    private String make(SymbolOperation operation, String argument) {
        String handle = newHandle();
        calls.add(operation.call(handle, argument));
        if (!dice.offers(SymbolOperation.NUMERIC_IDS)) {
            same(handle, firstHandles.computeIfAbsent(argument, first -> handle));
            compareLatest();
        }
        return handle;
    }

    private String newHandle() {
        handles.add("s" + handles.size());
        return handles.get(handles.size() - 1);
    }
}
