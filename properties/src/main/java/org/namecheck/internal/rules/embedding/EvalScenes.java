package org.namecheck.internal.rules.embedding;

import static org.namecheck.internal.rules.embedding.Definition.ALL;
import static org.namecheck.internal.rules.embedding.Definition.each;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.embedding.Scene.Recipe;
import org.namecheck.internal.rules.embedding.Value.Raised;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** What one evaluation leaves for the next: after success, after an error, and after a syntax error. */
final class EvalScenes {
    /** Endings that no Ruby compiles. */
    static final List<String> BROKEN = List.of(
            "1 + )",
            "1 +",
            "1 2",
            "1 == 2 == 3",
            "x = ",
            "f(1",
            "f(1 2)",
            "[1, 2",
            "[1 2]",
            "(1",
            "x[1",
            "x.",
            "Object::",
            "'open",
            "\"open",
            "\"#{1",
            "\"#{1 +}\"",
            "@",
            "@1",
            "\\ 1",
            "end",
            "else",
            "}",
            "if true",
            "if",
            "if true 1 end",
            "if true; else; else; end",
            "while true",
            "begin",
            "while true 1 end",
            "class A < self 1 end",
            "def f 1 end",
            "[1\n, 2]",
            "begin; rescue => 1; end",
            "proc {",
            "proc do 1 }",
            "proc { |a 1 }",
            "END",
            "END { 1",
            "def",
            "def f",
            "def f(1); end",
            "def f(A); end",
            "def f(a b); end",
            "class a; end",
            "class A",
            "class A <; end",
            "module m; end",
            "def f; K = 1; end",
            "def f; class A; end; end",
            "def f; module M; end; end",
            "def f; proc { K = 1 }; end");

    private static final List<Failure> FAILURES = List.of(
            new Failure("raise 'boom'", "RuntimeError"),
            new Failure("1 / 0", "ZeroDivisionError"),
            new Failure("nope", Value.UNDEFINED_NAME),
            new Failure("Nope", "NameError"),
            new Failure("1.nope", "NoMethodError"),
            new Failure("raise Exception", "Exception"),
            new Failure("exit 3", "SystemExit"),
            new Failure("exit", "SystemExit"),
            new Failure("load 'none.rb'", "LoadError"),
            new Failure("def deep_N; proc { raise TypeError }.call; end; deep_N", "TypeError"),
            new Failure("class Half_N; raise ArgumentError; end", "ArgumentError"));

    static final List<Recipe> PERSISTENCE = each(
            ALL,
            (stage, definition, value) ->
                    stage.does(definition.of(value)).later().sees(definition.probe, value));

    static final List<Recipe> SYNTAX_ERRORS = each(ALL, (stage, definition, value) -> {
        String broken = stage.draw.dice.pick(BROKEN);
        String source = "puts 'ran'; " + definition.of(value) + "\n" + broken;
        Raised error = new Raised("SyntaxError");
        stage.assumes(broken, error);
        if (stage.draw.dice.offers(EmbeddingOperation.WRITE_FILE) && stage.draw.dice.percent(30)) {
            stage.writes("bad_N.rb", source).loads("bad_N.rb", false, "", error);
        } else {
            stage.eval(source, "", error);
        }
        stage.later().sees(definition.probe, definition.absent);
    });

    static final List<Recipe> BAD_SOURCE = BROKEN.stream()
            .<Recipe>map(broken -> stage -> stage.raises(broken, "SyntaxError"))
            .toList();

    static final List<Recipe> RUN_TIME = Series.joined(
            each(
                    ALL,
                    (stage, definition, value) -> stage.does(stage.draw.dice.oneOf("if false; ", "while false; ")
                                    + definition.of(value) + "; end")
                            .sees(definition.probe, definition.absent)),
            each(
                    Definition.WRAPPED,
                    (stage, definition, value) ->
                            stage.eval(definition.probe + "; " + definition.of(value), "", definition.absent)),
            each(
                    List.of(Definition.METHOD, Definition.CLASS_METHOD),
                    (stage, definition, value) -> stage.does("def outer_N; " + definition.of(value) + "; end")
                            .sees(definition.probe, definition.absent)
                            .does("outer_N")
                            .sees(definition.probe, value)),
            each(
                    List.of(Definition.METHOD, Definition.CLASS),
                    (stage, definition, value) -> stage.eval(
                            definition.of(value) + "; x_N = " + definition.probe + "; " + definition.of(Value.NIL)
                                    + "; [x_N, " + definition.probe + "]",
                            "",
                            new Value.Items(List.of(value, Value.NIL)))));

    static final List<Recipe> ERRORS_REACH_HOST = FAILURES.stream()
            .<Recipe>map(failure -> stage -> stage.eval(
                            "puts 'before'; " + failure.source() + "; puts 'after'", "before\n", failure.error())
                    .sees("self", "main"))
            .toList();

    static final List<Recipe> EFFECTS_STAY = each(ALL, (stage, definition, value) -> {
        Failure failure = stage.draw.dice.pick(FAILURES);
        stage.eval(
                        definition.of(value) + "; " + failure.source() + "; " + definition.of(Value.NIL),
                        "",
                        failure.error())
                .then()
                .later()
                .sees(definition.probe, value);
    });

    static final List<Recipe> THREADS = List.of(
            stage -> stage.does("$t_N = Thread.new { $g_N = 7 }; while $t_N.alive?; Thread.pass; end")
                    .sees("[$g_N, $t_N.class]", "[7, Thread]"),
            stage -> stage.does("$t_N = Thread.new { $g_N = 1; sleep; $g_N = 2 }; while !$g_N; Thread.pass; end")
                    .later()
                    .sees("[nil == Thread.pass, $t_N.alive?, $g_N]", "[true, true, 1]"),
            stage -> stage.does("$t_N = Thread.new { while !$go_N; Thread.pass; end; $g_N = $go_N }")
                    .sees("$t_N.alive?", "true")
                    .does("$go_N = :go; while $t_N.alive?; Thread.pass; end")
                    .sees("$g_N", ":go"),
            stage -> stage.does("$t_N = Thread.new { while !$go_N; Thread.pass; end; $g_N = 1 }")
                    .eval("$go_N = true; while !$g_N; end; $g_N", "", Value.of(1)),
            stage -> stage.does("$t_N = Thread.new { begin; raise 'boom'; ensure; $g_N = 1; end }"
                            + "; while $t_N.alive?; Thread.pass; end")
                    .sees("$g_N", "1"));

    static final Recipe FACTORIAL = stage -> factorial(stage, stage.draw.dice.skewed(1, 1700));

    static final Recipe DEEPEST_FACTORIAL = stage -> factorial(stage, 1700);

    /** None is a tail call, which core lets an interpreter eliminate. */
    static final Recipe OVERFLOW = stage -> {
        String endless = stage.draw.dice.oneOf(
                "$b_N = proc { 1 + $b_N.call }; def f_N; $b_N.call; end",
                "def f_N; 1 + f_N; end",
                "def f_N; [g_N]; end; def g_N; [f_N]; end",
                "def f_N; 1 + proc { 1 + f_N }.call; end",
                "class A_N; def initialize; @a = [A_N.new]; end; end; def f_N; A_N.new; end");
        int depth = stage.draw.count(1, stage.draw.dice.offers(EmbeddingOperation.DEEP_STACK) ? 500 : 20);
        stage.does(endless + "; def depth_N(n); if n == 0; 0; else; 1 + depth_N(n - 1); end; end")
                .raises("$g_N = 1; f_N", "SystemStackError")
                .sees("[$g_N, depth_N(" + depth + ")]", "[1, " + depth + "]");
    };

    /** C Ruby overflows at about 10,000 frames. */
    static final List<Recipe> TAIL_CALLS = Stream.of(
                    "def f_N(n); if n == 0; return :done; else; return f_N(n - 1); end; end",
                    "def f_N(n); if n > 0; g_N(n); else; :done; end; end; def g_N(n); f_N(n - 2); end")
            .<Recipe>map(down ->
                    stage -> stage.does(down).sees("f_N(" + stage.draw.count(15_000, 16_000) + ")", ":done"))
            .toList();

    /** Calls that look like tail calls, but after which there is still work to do. */
    static final List<Recipe> NOT_TAIL_CALLS = List.of(
            stage -> stage.does("def g_N; raise 'boom'; end; def f_N; begin; return g_N; rescue; :rescued; end; end")
                    .sees("f_N", ":rescued"),
            stage -> stage.does(
                            "def g_N; puts 'call'; end; def f_N; begin; return g_N(); ensure; puts 'ensure'; end; end")
                    .eval("f_N", "call\nensure\n", Value.NIL),
            stage -> stage.does("def g_N(n); n; end; def f_N(n); g_N(0); 1 + g_N(n); end")
                    .sees("f_N(2)", "3"));

    static final List<Recipe> TREES = each(ALL, (stage, definition, value) -> {
        if (stage.draw.dice.percent(30)) {
            stage.compiles(stage.draw.dice.pick(BROKEN), Expected.error("syntax"));
        }
        stage.compiles("puts 'ran'; " + definition.of(value), Expected.success())
                .sees(definition.probe, definition.absent);
    });

    private EvalScenes() {}

    /** Maeda's List1. The remainder is worked out without big integers, so it is no copy of the program. */
    private static void factorial(Stage stage, int n) {
        long modulus = 1_000_000_007;
        long remainder = LongStream.rangeClosed(1, n).reduce(1, (product, factor) -> product * factor % modulus);
        stage.does("def fact_N(n); if n == 1; return 1; else; return n * fact_N(n - 1); end; end")
                .sees("fact_N(" + n + ") % " + modulus, Value.of(remainder));
    }

    private record Failure(String source, Raised error) {
        Failure(String source, String errorClass) {
            this(source, new Raised(errorClass));
        }
    }
}
