package org.namecheck.internal.rules.embedding;

import static java.util.stream.Collectors.joining;
import static org.namecheck.internal.rules.embedding.Form.any;
import static org.namecheck.internal.rules.embedding.Form.carrying;
import static org.namecheck.internal.rules.embedding.Form.giving;
import static org.namecheck.internal.rules.embedding.Form.items;
import static org.namecheck.internal.rules.embedding.Form.raising;
import static org.namecheck.internal.rules.embedding.Form.root;
import static org.namecheck.internal.rules.embedding.Form.text;
import static org.namecheck.internal.rules.embedding.Form.truth;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.namecheck.internal.rules.embedding.Value.Int;
import org.namecheck.internal.rules.embedding.Value.Items;
import org.namecheck.internal.rules.embedding.Value.Text;

/** Strings, symbols and arrays, and how they are printed. */
final class DataForms {
    static final List<Form> STRINGS = List.of(
            joined("%a + %b"),
            joined("a_N = %a; b_N = %b; \"#{a_N}#{b_N}\""),
            joined("a_N = %a; b_N = a_N + %b; a_N + 'unseen'; b_N.to_s"),
            text((composer, text) -> Term.printing(text, singleQuoted(text.text()), "")),
            text(DataForms::interpolated),
            truth((composer, truth) -> {
                String left = composer.draw().text();
                String right = truth.holds() ? left : left + "x";
                return composer.write(truth, "%a == %b", new Text(left), new Text(right));
            }),
            root(composer -> {
                String text = composer.draw().text();
                return composer.write(Value.of(text.length()), "%a.size", new Text(text));
            }),
            root(composer -> {
                BigInteger number = composer.draw().integer();
                return composer.write(new Text(number.toString()), "%a.to_s", new Int(number));
            }),
            root(composer -> {
                BigInteger number = composer.draw().integer();
                String digits = composer.dice().oneOf("", " ")
                        + number
                        + composer.dice().oneOf("", "x1", " 2", ".5");
                return composer.write(new Int(number), "%a.to_i", new Text(digits));
            }),
            giving("[''.to_i, 'x1'.to_i, '+5'.to_i, '007'.to_i, '-'.to_i]", "[0, 0, 5, 7, 0]"),
            giving(
                    "\"#{:a}|#{nil}|#{true}|#{false}|#{1 + 2}|#{Class}|#{self}|#{}\"",
                    "\"a||true|false|3|Class|main|\""),
            giving("\"a#{\"b#{1}c\"}d#{proc { 2 }.call}e\"", "\"ab1cd2e\""),
            giving("['#{1}'.size, \"\\#{1}\".size, \"a#b\".size, \"#\".size, '\\n'.size]", "[4, 4, 3, 1, 2]"),
            giving("class A_N; def to_s; 'mine'; end; end -- \"<#{A_N.new}>\"", "\"<mine>\""),
            giving("[:a.to_s, nil.to_s, true.to_s, nil.to_i]", "[\"a\", \"\", \"true\", 0]"),
            giving("[:a == :a, :a == :b, :a.equal?(:a), 'a' == :a, 'a' != 'b']", "[true, false, true, false, true]"),
            giving("a_N = 'a'; ['a'.equal?('a'), a_N.equal?(a_N)]", "[false, true]"),
            giving("def f_N; 'a'; end -- f_N.equal?(f_N)", "false"),
            giving("\"\\a\\b\\e\\f\\r\\s\\v\\q\"", "\"\\a\\b\\e\\f\\r \\vq\""),
            giving("'#{ #$ #@'", "\"\\#{ \\#$ \\#@\""),
            giving(
                    "a_N = Object.new; [a_N.to_s == a_N.to_s, a_N.to_s == Object.new.to_s, a_N.inspect.class]",
                    "[true, false, String]"),
            raising("'a' + 1", "TypeError"));

    static final List<Form> ARRAYS = List.of(
            items(DataForms::listed),
            any(DataForms::indexed),
            carrying("[%v, %a].shift"),
            carrying("a_N = [%a, %v]; b_N = a_N; a_N.shift; b_N[0]"),
            carrying("[[%a], [%b, %v]][1][1]"),
            truth((composer, truth) -> {
                Items left = composer.draw().items();
                return composer.write(truth, "%a == %b", left, truth.holds() ? left : new Items(List.of(left)));
            }),
            root(composer -> {
                Items items = composer.draw().items();
                return composer.write(Value.of(items.items().size()), "%a.size", items);
            }),
            giving("a_N = [%a, %b]; [a_N[2], a_N[-3], [][0], [].shift]", "[nil, nil, nil, nil]"),
            giving("a_N = [1, 2, 3]; [a_N.shift, a_N.size, a_N]", "[1, 2, [2, 3]]"),
            giving("[[1] == [1, 2], [1, 2] == [1, 3], [] == nil, [].equal?([])]", "[false, false, false, false]"));

    static final List<Form> OUTPUT = List.of(
            root(composer -> {
                String line = composer.draw().text() + "x";
                String end = composer.dice().oneOf("", "\n");
                return Term.printing(Value.NIL, "puts " + new Text(line + end).literal(), line + "\n");
            }),
            root(composer -> {
                BigInteger number = composer.draw().integer();
                return Term.printing(Value.NIL, "puts " + number + ", :a, true", number + "\na\ntrue\n");
            }),
            root(composer -> {
                List<String> shown = composer.draw()
                        .several(1, 3, () -> composer.draw().value().literal());
                return Term.printing(
                        Value.NIL, "p(" + String.join(", ", shown) + "); nil", String.join("\n", shown) + "\n");
            }),
            root(composer -> Term.printing(new Value.Truth(true), "nil == puts('a')", "a\n")),
            root(composer -> Term.printing(Value.NIL, "puts; puts ''; puts \"a\\n\"", "\n\na\n")),
            root(composer ->
                    Term.printing(Value.NIL, "p [1]; p -1; p :a; p nil; p !true; nil", "[1]\n-1\n:a\nnil\nfalse\n")),
            root(composer -> Term.printing(Value.NIL, "puts 'é 名前 😀'", "é 名前 😀\n")));

    private DataForms() {}

    /** A template that gives its two operands, one after the other. */
    private static Form joined(String template) {
        return text((composer, whole) -> {
            int cut = composer.dice().between(0, whole.text().length());
            return composer.write(
                    whole,
                    template,
                    new Text(whole.text().substring(0, cut)),
                    new Text(whole.text().substring(cut)));
        });
    }

    private static Term interpolated(Composer composer, Text whole) {
        String text = whole.text();
        int from = composer.dice().between(0, text.length());
        int to = composer.dice().between(from, text.length());
        String before = new Text(text.substring(0, from)).literal();
        String after = new Text(text.substring(to)).literal();
        String source = before.substring(0, before.length() - 1) + "#{" + singleQuoted(text.substring(from, to)) + "}"
                + after.substring(1);
        return Term.printing(whole, source, "");
    }

    private static String singleQuoted(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    private static Term listed(Composer composer, Items items) {
        return composer.write(items, holes(items.items().size()), items.items().toArray(Value[]::new));
    }

    private static Term indexed(Composer composer, Value value) {
        List<Value> items = new ArrayList<>(composer.draw().items().items());
        int index = composer.dice().between(0, items.size());
        items.add(index, value);
        Int written = Value.of(composer.dice().percent(50) ? index : index - items.size());
        return composer.write(value, "%a[%b]", new Items(items), written);
    }

    private static String holes(int count) {
        return IntStream.range(0, count).mapToObj(i -> "%" + (char) ('a' + i)).collect(joining(", ", "[", "]"));
    }
}
