package org.namecheck.internal.rules.embedding;

import static org.namecheck.internal.rules.embedding.Form.any;
import static org.namecheck.internal.rules.embedding.Form.carrying;
import static org.namecheck.internal.rules.embedding.Form.giving;
import static org.namecheck.internal.rules.embedding.Form.passingOn;
import static org.namecheck.internal.rules.embedding.Form.raising;
import static org.namecheck.internal.rules.embedding.Form.truth;
import static org.namecheck.internal.rules.embedding.Form.undefined;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.INSPECTS_ERRORS;
import static org.namecheck.internal.spec.embedding.EmbeddingOperation.PRIVATE_METHODS;

import java.util.List;

/** Variables, branches, loops, methods, blocks and errors. */
final class ControlForms {
    static final List<Form> VARIABLES = List.of(
            carrying("x_N = %v"),
            carrying("$g_N = %v"),
            carrying("@i_N = %v"),
            carrying("x_N = %a; y_N = %b; x_N = %v; y_N = %c; x_N"),
            carrying("x_N = y_N = %v; y_N = %a; x_N"),
            carrying("x_N = %v; $x_N = %a; @x_N = %b; x_N"),
            carrying("def f_N; $g_N = %v; nil; end -- $g_N = %a; f_N; $g_N"),
            carrying("def f_N; @i_N; end -- @i_N = %v; f_N"),
            carrying("def f_N; x_N = %a; end -- x_N = %v; f_N; x_N"),
            carrying("def x_N; %v; end; def f_N; y = x_N; x_N = %a; y; end -- f_N"),
            carrying("def x_N; %v; end -- x_N = %a; x_N()"),
            giving("if false; x_N = 1; end; y_N = y_N; [x_N, y_N, $g_N, @i_N]", "[nil, nil, nil, nil]"),
            undefined("x_N = 1; def f_N; x_N; end; f_N"),
            undefined("x_N = 1; class A_N; x_N; end"),
            undefined("class A_N; x_N = 1; end; x_N"));

    static final List<Form> BRANCHES = List.of(
            carrying("%m; %a; %v"),
            carrying("if %t; %v; else; %x; end"),
            carrying("if %f; %x; else; %v; end"),
            carrying("if %t then %v else %x end"),
            carrying("if %f; %x; elsif %t; %v; else; %y; end"),
            carrying("if %f; %x; elsif %f; %y; else; %v; end"),
            carrying("%v if %t", "tv"),
            carrying("%x if %f; %v"),
            carrying("if %t\nthen %v end"),
            carrying("%t && %v"),
            carrying("%f || %v"),
            carrying("%f && %x || %v"),
            carrying("%t || %x && %y; %v"),
            carrying("begin; %m; %v; end"),
            any((composer, value) -> composer.write(value, isFalse(value) ? "%v && %x" : "%v || %x")),
            truth((composer, truth) -> composer.write(truth, truth.holds() ? "!%f" : "!%t")),
            any((composer, value) -> {
                int turns = composer.draw().count(0, 4);
                String loop = "i_N = 0; while i_N < " + turns + composer.dice().oneOf("; ", " do ")
                        + "%m; i_N = i_N + 1; end; %v";
                return composer.traced(value, loop, "m".repeat(turns) + "v");
            }),
            giving("[if %f; %x; end, if %t; end, while %f; %y; end, begin; end]", "[nil, nil, nil, nil]"),
            giving("[nil == begin; while false; end; end, nil == begin; end]", "[true, true]"),
            giving("i_N = 0; while i_N < 6000; i_N += 1; end; i_N", "6000"),
            giving("[!0, !'', ![], !!nil, !nil == true, 1 == 2 || 3]", "[false, false, false, false, true, 3]"));

    static final List<Form> LAYOUT = List.of(
            carrying("# raise 'a comment'\n%v"),
            carrying("x_N = %v # end\nx_N"),
            carrying("\n\n;;\t%v;\n\n"),
            carrying("x_N =\n%v"),
            carrying("true &&\n%v"),
            carrying("[\n%a,\n%v\n][1]"),
            carrying("def f_N(a,\nb); b; end -- f_N(\n%a,\n%v\n)"),
            carrying("x_N = %v\r\nx_N\r\n"),
            carrying("ending_N = %v; if_N = ending_N; _x_N = if_N; _x_N"),
            carrying("def ok_N?; true; end; def go_N!; %v; end -- ok_N? && go_N!"),
            giving("x_N = 1 +\n2\n-3\nx_N", "3"),
            giving("x_N = 5; [x_N-1, x_N - 1, x_N*2, x_N!=5, x_N==5]", "[4, 4, 10, false, true]"),
            carrying("x_N = \\\n[%v,][0]"),
            giving("class A_N <\nObject\ndef\nf; 1; end; end -- A_N.new.f", "1"),
            carrying("def f_N(a, b); b; end -- f_N 1,\n%v"),
            giving("1.\nto_s", "\"1\""),
            giving("", "nil"),
            giving("# nothing", "nil"));

    static final List<Form> METHODS = List.of(
            carrying("def f_N; %v; end -- f_N"),
            carrying("def f_N(); %m; %v; end -- f_N()"),
            carrying("def f_N(a, b, c); b; end -- f_N(%a, %v, %b)"),
            carrying("def f_N(a, b); b; end -- f_N 1, %v"),
            carrying("def f_N(a); a = %a; end -- x_N = %v; f_N(x_N); x_N"),
            carrying("def f_N; return %v; %x; end -- f_N"),
            carrying("def f_N; begin; nil || true && %v; end; end -- f_N"),
            carrying("def f_N; while true; if true; return %v; end; %x; end; %y; end -- f_N"),
            carrying("def f_N; %x; end; def f_N; %v; end -- f_N"),
            carrying("def f_N; return %a; end; def g_N; f_N; %v; end -- g_N"),
            any((composer, value) -> {
                int depth = composer.draw().count(1, 5);
                return composer.traced(
                        value,
                        "def f_N(n, v); if n > 0; %m; f_N(n - 1, nil); %n; end; v; end -- f_N(" + depth + ", %v)",
                        "v" + "m".repeat(depth) + "n".repeat(depth));
            }),
            carrying("def f_N(a); a; end; def g_N(a); return f_N a; end -- x_N = g_N f_N %v"),
            giving("def f_N(a); a; end; def g_N; return -1; end -- x_N = f_N -2; [x_N, g_N - 2]", "[-2, -3]"),
            giving("def f_N; end; def g_N; return; %x; end -- [f_N, g_N]", "[nil, nil]"),
            raising("def f_N(a); %x; end -- f_N", "ArgumentError"),
            raising("def f_N(a); %x; end -- f_N(%a, %b)", "ArgumentError"),
            undefined("f_N"),
            raising("f_N()", "NoMethodError"),
            raising("f_N(%a)", "NoMethodError"),
            raising("%a.f_N", "NoMethodError"),
            raising("1.puts", "NoMethodError").needing(PRIVATE_METHODS));

    static final List<Form> BLOCKS = List.of(
            carrying("proc { %v }.call"),
            carrying("b_N = proc do; %v; end; %m; b_N.call", "mv"),
            carrying("proc { |a_N, b_N| b_N }.call(%a, %v)"),
            carrying("b_N = proc { %x }; %v"),
            carrying("b_N = proc { %m }; b_N.call; b_N.call; %v", "mmv"),
            carrying("x_N = %a; b_N = proc { x_N }; x_N = %v; b_N.call"),
            carrying("x_N = %a; proc { proc { x_N = %v }.call }.call; x_N"),
            carrying("@i_N = %v; proc { @i_N }.call"),
            carrying("def f_N(a); proc { a }; end -- b_N = f_N(%v); f_N(%a); b_N.call"),
            carrying("def f_N; %v; end -- f_N { %x }"),
            carrying("def f_N(a); a; end; def g_N; %v; end -- f_N g_N do %x end"),
            carrying("def f_N(a); a; end -- f_N f_N(proc do %v end).call"),
            carrying("def f_N; $g_N = !$g_N; end -- $g_N = nil; while f_N do %m end; %v"),
            giving(
                    "def f_N; n = 0; proc { n = n + 1 }; end -- a_N = f_N; b_N = f_N; [a_N.call, a_N.call, b_N.call]",
                    "[1, 2, 1]"),
            giving("b_N = proc { |s_N| if s_N; x_N = 1; end; x_N }; [b_N.call(true), b_N.call(false)]", "[1, nil]"),
            giving("[proc { }.call, proc { self }.call, proc { }.class]", "[nil, main, Proc]"),
            undefined("proc { x_N = 1 }.call; x_N"),
            undefined("proc { |x_N| }.call(1); x_N"));

    static final List<Form> ERRORS = List.of(
            carrying("begin; %r; %x; rescue; %v; end"),
            carrying("begin; %r; rescue %E; %v; end"),
            carrying("begin; %r; rescue LoadError; %x; rescue StandardError; %v; rescue %E; %y; end"),
            carrying("begin; %r; rescue LoadError, %E => e_N; e_N.instance_of?(%E) && %v; end"),
            carrying("begin; %r; rescue => e_N; e_N.kind_of?(%E) && %v; end"),
            carrying("begin; %v; rescue; %x; end"),
            carrying("begin; %v; ensure; %m; end"),
            carrying("begin; %r; rescue; %v; ensure; %m; end"),
            carrying("begin; begin; %r; ensure; %m; end; %x; rescue; %v; end"),
            carrying("def f_N; begin; return %v; ensure; %m; end; %x; end -- f_N"),
            carrying("def f_N; begin; %r; ensure; return %v; end; end -- f_N"),
            carrying("def f_N; begin; return %v; rescue Exception; %x; end; end -- f_N"),
            carrying("def f_N; %r; rescue %E; %v; ensure; %m; end -- f_N"),
            carrying("class E_N < StandardError; end; class F_N < E_N; end -- begin; raise F_N; rescue E_N; %v; end"),
            carrying("begin; exit; rescue StandardError; %x; rescue SystemExit; %v; end"),
            carrying("begin; nope_N(); rescue NameError; %v; end"),
            carrying("begin; load 'none_N.rb'; rescue StandardError; %x; rescue ScriptError; %v; end"),
            passingOn("%m; %v; %x"),
            passingOn("[%a, %v, %x]"),
            passingOn("raise %E, 'why'"),
            passingOn("raise %E.new('why')"),
            passingOn("def f_N; %v; %x; end -- f_N"),
            passingOn("while true; proc { %v }.call; end"),
            passingOn("begin; %v; rescue LoadError; %x; ensure; %m; end"),
            passingOn("begin; raise 'first'; rescue; %v; rescue %E; %x; ensure; %m; end"),
            passingOn("begin; raise LoadError; ensure; %v; end"),
            passingOn("begin; %v; rescue => e_N; %m; raise e_N; end"),
            giving("begin; raise 'why'; rescue => e_N; [e_N.class, e_N.message]; end", "[RuntimeError, \"why\"]"),
            giving("begin; raise TypeError, 'why'; rescue => e_N; [e_N.message, e_N.to_s]; end", "[\"why\", \"why\"]"),
            giving("[TypeError.new('why').message, TypeError.new.message]", "[\"why\", \"TypeError\"]"),
            raising("class E_N < Exception; end -- begin; raise E_N; rescue; %x; end", "E_N"),
            raising("module M_N; class E < StandardError; end; end -- raise M_N::E", "M_N::E"),
            giving("[TypeError.new('why'), TypeError.new('')]", "[#<TypeError: why>, TypeError]")
                    .needing(INSPECTS_ERRORS),
            giving("class A_N; raise 'why'; rescue then :rescued; end", ":rescued"),
            raising("raise 1", "TypeError"),
            raising("raise Object", "TypeError"),
            raising("begin; raise 'why'; rescue 1; %x; end", "TypeError"));

    private ControlForms() {}

    private static boolean isFalse(Value value) {
        return value.equals(Value.NIL) || value.equals(new Value.Truth(false));
    }
}
