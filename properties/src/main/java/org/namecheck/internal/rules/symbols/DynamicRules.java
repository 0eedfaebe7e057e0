package org.namecheck.internal.rules.symbols;

import static org.namecheck.api.Profile.CORE;
import static org.namecheck.api.Profile.MODERN;
import static org.namecheck.internal.rules.symbols.SymbolRules.rule;
import static org.namecheck.internal.spec.symbols.SymbolOperation.BYTES_TO_SYM;
import static org.namecheck.internal.spec.symbols.SymbolOperation.COLLECTS_NAMES;
import static org.namecheck.internal.spec.symbols.SymbolOperation.COLLECT_SYMBOLS;
import static org.namecheck.internal.spec.symbols.SymbolOperation.DROP_SYMBOL;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ID2NAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.KEEP_STRING;
import static org.namecheck.internal.spec.symbols.SymbolOperation.READ_STRING;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SYM_ENCODING;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SYM_TO_BYTES;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SYM_TO_S;
import static org.namecheck.internal.spec.symbols.SymbolOperation.TO_SYM;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;

/** The symbols that a program makes as it runs: they come in any encoding, and can be collected. */
final class DynamicRules {
    /** A lone or missing continuation, a byte that UTF-8 never has, a long form, a surrogate, and past the last code. */
    private static final List<String> NO_UTF_8 = List.of("80", "c3", "e381", "ff", "c080", "eda080", "f4908080");

    /** An incremental collector takes several calls to finish a cycle. */
    private static final int ROUNDS = 8;

    private DynamicRules() {}

    static List<Rule> all() {
        return List.of(
                encodings("symbols.encoding.tells-apart")
                        .about((model, call) -> model.hasMet(name -> !Encodings.isText(name)))
                        .generates(SymbolScript.once(DynamicRules::inEachEncoding)),
                encodings("symbols.encoding.ascii-is-shared")
                        .mayUse(INTERN)
                        .admits((model, call) -> Encodings.isAscii(model.subject(call)))
                        .about((model, call) -> model.followed(BYTES_TO_SYM))
                        .generates(SymbolScript.once(script -> {
                            String name = script.dice.oneOf("", "@", "$")
                                    + script.names.local()
                                    + script.dice.oneOf("", "=", " \u007f");
                            for (String encoding : script.dice.shuffled(Encodings.ALL)) {
                                script.ask(script.bytesToSym(Encodings.hex(name), encoding), SYM_ENCODING);
                                script.compareLatest();
                                script.same(script.intern(name), script.anyHandle());
                            }
                        })),
                rule("symbols.encoding.refuses-invalid", MODERN)
                        .needs(BYTES_TO_SYM)
                        .about((model, call) -> model.subject(call).equals(Encodings.INVALID))
                        .tries(10)
                        .generates(SymbolScript.once(script -> script.dice
                                .shuffled(NO_UTF_8)
                                .forEach(bad -> script.bytesToSym(
                                        script.dice.oneOf(
                                                        "",
                                                        Encodings.hex(
                                                                script.names.local() + script.dice.oneOf("", "é")))
                                                + bad
                                                + script.dice.oneOf("", "61"),
                                        "UTF-8")))),
                collections("symbols.collect.keeps-held", true)
                        .about((model, call) -> model.hasSurvivor(model.subject(call)::equals)
                                || (call.operation() == READ_STRING && model.hasCollected(name -> true))),
                collections("symbols.collect.interns-again", false)
                        .about((model, call) -> call.operation() != READ_STRING && model.hasCollected(name -> true))
                        .countsWhen((model, call) -> model.hasCollected(model.subject(call)::equals)),
                sweeps("symbols.sweep.spares-held")
                        .about((model, call) -> model.hasSurvivor(
                                name -> call.operation() == COLLECT_SYMBOLS || name.equals(model.subject(call)))),
                sweeps("symbols.sweep.allows-return")
                        .about((model, call) -> model.hasCollected(model.subject(call)::equals)));
    }

    /** Starts a core rule, for any interner that says that it collects names. */
    private static ModelRule<SymbolModel> sweeps(String id) {
        return rule(id, CORE, Claim.ONE_ID, Claim.ONE_NAME)
                .needs(COLLECTS_NAMES, TO_SYM, DROP_SYMBOL, COLLECT_SYMBOLS, SAME, SYM_TO_S)
                .tries(10)
                .generates(SymbolScript.once(DynamicRules::comeAndGo));
    }

    /** Between collections, each name stays as it is, or is let go or taken up again. Then those held are asked about. */
    private static void comeAndGo(SymbolScript script) {
        Dice dice = script.dice;
        List<String> names = dice.distinct(dice.size(8, 200), () -> dice.draw(SymbolNames.WELL_FORMED));
        Map<String, String> held = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String name : dice.some(names.size() / 2, names)) {
                if (held.containsKey(name)) {
                    script.ask(held.remove(name), DROP_SYMBOL);
                } else {
                    held.put(name, script.ask(script.toSym(name), SYM_TO_S));
                }
            }
            script.collect();
            held.forEach((name, symbol) -> {
                String again = script.toSym(name);
                script.same(script.ask(symbol, SYM_TO_S), again);
                script.same(symbol, dice.pick(List.copyOf(held.values())));
                script.ask(again, DROP_SYMBOL);
            });
        }
    }

    private static ModelRule<SymbolModel> encodings(String id) {
        return rule(id, MODERN)
                .needs(BYTES_TO_SYM, SAME)
                .mayUse(SYM_TO_BYTES, SYM_ENCODING)
                .tries(20);
    }

    /** A collection is slow, so there are few cases, and each has many symbols. */
    private static ModelRule<SymbolModel> collections(String id, boolean newNames) {
        return rule(id, MODERN, Claim.ONE_ID, Claim.ONE_NAME)
                .needs(TO_SYM, DROP_SYMBOL, COLLECT_SYMBOLS, SAME, SYM_TO_S)
                .mayUse(INTERN, ID2NAME, KEEP_STRING, READ_STRING)
                .tries(6)
                .generates(SymbolScript.once(script -> collection(script, newNames)));
    }

    /** The same bytes in each encoding that has them, and the same text in two, each twice. */
    private static void inEachEncoding(SymbolScript script) {
        String stem = script.names.local().repeat(2);
        String bytes = Encodings.hex(stem + script.dice.oneOf("", "", "é", "ü", "жλ"));
        List<List<String>> strings = new ArrayList<>();
        Encodings.ALL.forEach(encoding -> strings.add(List.of(bytes, encoding)));
        for (String encoding : List.of("UTF-8", "ISO-8859-1", "UTF-16LE")) {
            strings.add(List.of(HexFormat.of().formatHex((stem + "é").getBytes(Charset.forName(encoding))), encoding));
        }
        for (int round = 0; round < 2; round++) {
            for (List<String> string : script.dice.shuffled(strings)) {
                script.ask(script.bytesToSym(string.get(0), string.get(1)), SYM_TO_BYTES, SYM_ENCODING);
                script.compareLatest();
            }
        }
    }

    /** Makes symbols, lets some go, collects, makes new names or the old ones in their place, and asks about all. */
    private static void collection(SymbolScript script, boolean newNames) {
        Map<String, String> held = new LinkedHashMap<>();
        List<String> gone = new ArrayList<>();
        for (int left = script.dice.size(8, 300); left > 0; left--) {
            String name = StringRules.shortOrLong(script) + script.dice.oneOf("", "", "=", "é");
            String symbol = script.toSym(name);
            if (newNames && script.dice.percent(30)) {
                script.keepString(symbol);
            }
            switch (script.dice.below(4)) {
                case 0 -> held.put(name, symbol);
                case 1 -> {
                    // Another handle, or the ID, is now all that holds it.
                    held.put(name, script.dice.percent(60) ? script.intern(name) : script.toSym(name));
                    script.ask(symbol, DROP_SYMBOL);
                }
                default -> {
                    gone.add(name);
                    script.ask(symbol, DROP_SYMBOL);
                }
            }
        }
        script.collect();
        for (String name : gone) {
            String symbol = script.toSym(newNames ? script.names.local() : name);
            script.ask(symbol, SYM_TO_S);
            script.same(symbol, script.anyHandle());
            held.putIfAbsent(name, symbol);
        }
        held.forEach((name, symbol) -> script.same(script.ask(symbol, SYM_TO_S, ID2NAME), script.toSym(name)));
        script.readStrings();
    }
}
