package org.namecheck.internal.rules.embedding;

import static org.namecheck.internal.rules.embedding.Syntax.Phrase.of;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.namecheck.internal.rules.embedding.Syntax.Body;
import org.namecheck.internal.rules.embedding.Syntax.Phrase;

/**
 * Draws programs with their node trees. It writes no parentheses, no literal as a statement and no negated condition,
 * because Ruby 1.7.3 rewrites those in ways that the protocol does not pin.
 */
record Grammar(Draw draw) {
    private static final List<Phrase> LEAVES = List.of(
            Phrase.NAME,
            of("1", "(LIT)"),
            of(":s", "(LIT)"),
            of("'s'", "(STR)"),
            of("\"s\"", "(STR)"),
            of("nil", "(NIL)"),
            of("true", "(TRUE)"),
            of("false", "(FALSE)"),
            of("self", "(SELF)"),
            of("[]", "(ZARRAY)"),
            of("$g", "(GVAR)"),
            of("@i", "(IVAR)"),
            of("K", "(CONST)"),
            of("A::B", "(COLON2 (CONST))"),
            of("f()", "(FCALL)"));

    static Session trees(Draw draw) {
        Grammar grammar = new Grammar(draw);
        List<Body> programs = new ArrayList<>(draw.several(6, 10, () -> grammar.body(false, false, 2)));
        programs.add(new Body(
                false,
                grammar.everyStatement(false, 1).stream().map(Supplier::get).toList()));
        return Session.of(new Script<>(
                programs, chosen -> chosen.stream().map(Syntax::step).toList(), Body::simpler));
    }

    private Body body(boolean ofMethod, boolean inMethod, int depth) {
        return new Body(
                ofMethod,
                draw.several(
                        0,
                        depth < 0 ? 0 : 3,
                        () -> draw.dice
                                .pick(everyStatement(inMethod, depth - 1))
                                .get()));
    }

    private List<Supplier<Phrase>> everyStatement(boolean inMethod, int depth) {
        Supplier<Body> body = () -> body(false, inMethod, depth);
        List<Supplier<Phrase>> statements = new ArrayList<>(List.of(
                () -> of("x = %a", "(LASGN %a)", expression()),
                () -> of("x = [x, %a]", "(LASGN (ARRAY (LVAR) %a))", expression()),
                () -> of("$g = %a", "(GASGN %a)", expression()),
                () -> of("@i = %a", "(IASGN %a)", expression()),
                () -> of("puts 1, %a", "(FCALL (ARRAY (LIT) %a))", operand(1)),
                () -> of("if v\n%aend", "(IF (VCALL) %a)", body.get()),
                () -> of("if v\n%aelse\n%bend", "(IF (VCALL) %a %b)", body.get(), body.get()),
                () -> of(
                        "if v\n%aelsif w\n%belse\n%cend",
                        "(IF (VCALL) %a (IF (VCALL) %b %c))", body.get(), body.get(), body.get()),
                () -> of("while v < %a\n%bend", "(WHILE (CALL (VCALL) (ARRAY %a)) %b)", operand(1), body.get()),
                () -> of("at_exit {\nf(%a)\n}", "(ITER (FCALL) (NEWLINE (FCALL (ARRAY %a))))", expression()),
                () -> of("v.m(%a) do\nend", "(ITER (CALL (VCALL) (ARRAY %a)))", operand(1))));
        if (!inMethod) {
            statements.addAll(List.of(
                    () -> of("K = %a", "(CDECL %a)", expression()),
                    () -> of("END {\n%a}", "(ITER (POSTEXE) %a)", body(false, true, depth)),
                    () -> of("def m\n%aend", "(DEFN (SCOPE %a))", body(true, true, depth)),
                    () -> of("def self.m(a)\n%aend", "(DEFS (SELF) (SCOPE %a))", body(true, true, depth)),
                    () -> of(
                            "def m(a)\nreturn super(a, %a)\nend",
                            "(DEFN (SCOPE (BLOCK (ARGS) (NEWLINE (RETURN (ARRAY (SUPER (ARRAY (LVAR) %a))))))))",
                            expression()),
                    () -> of("class A\n%aend", "(CLASS (SCOPE %a))", body.get()),
                    () -> of("class B < A\n%aend", "(CLASS (CONST) (SCOPE %a))", body.get()),
                    () -> of("module M\n%aend", "(MODULE (SCOPE %a))", body.get()),
                    () -> of("class << v\n%aend", "(SCLASS (VCALL) (SCOPE %a))", body.get())));
        }
        return statements;
    }

    private Phrase expression() {
        return switch (draw.dice.below(6)) {
            case 0 -> of("%a + %b * %c", "(CALL %a (ARRAY (CALL %b (ARRAY %c))))", operand(1), operand(1), operand(1));
            case 1 -> of("v - %a == %b", "(CALL (CALL (VCALL) (ARRAY %a)) (ARRAY %b))", operand(1), operand(1));
            case 2 -> of("v && w || !f(%a)", "(OR (AND (VCALL) (VCALL)) (NOT (FCALL (ARRAY %a))))", operand(1));
            default -> operand(2);
        };
    }

    private Phrase operand(int depth) {
        return switch (depth == 0 ? 0 : draw.dice.below(7)) {
            case 1 -> of("[%a, %b]", "(ARRAY %a %b)", operand(depth - 1), operand(depth - 1));
            case 2 -> of("f(%a)", "(FCALL (ARRAY %a))", operand(depth - 1));
            case 3 -> of("%a.m", "(CALL %a)", operand(depth - 1));
            case 4 -> of("%a.m(%b)", "(CALL %a (ARRAY %b))", operand(depth - 1), operand(depth - 1));
            default -> draw.dice.pick(LEAVES);
        };
    }
}
