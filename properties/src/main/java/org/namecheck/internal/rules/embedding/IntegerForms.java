package org.namecheck.internal.rules.embedding;

import static org.namecheck.internal.rules.embedding.Form.giving;
import static org.namecheck.internal.rules.embedding.Form.integer;
import static org.namecheck.internal.rules.embedding.Form.raising;
import static org.namecheck.internal.rules.embedding.Form.root;
import static org.namecheck.internal.rules.embedding.Form.truth;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.rules.embedding.Value.Int;

/** Arithmetic, worked backwards from the result: a dividend is built from its quotient, so nothing here divides. */
final class IntegerForms {
    private static final List<Comparison> COMPARISONS = List.of(
            new Comparison("<", true, false, false),
            new Comparison("<=", true, true, false),
            new Comparison(">", false, false, true),
            new Comparison(">=", false, true, true),
            new Comparison("==", false, true, false),
            new Comparison("!=", true, false, true));

    static final List<Form> ALL = Stream.of(
                    Stream.of(
                            solved("%a + %b", (v, b, c) -> v.subtract(b)),
                            solved("%a - %b", (v, b, c) -> v.add(b)),
                            solved("%a + %b * %c", (v, b, c) -> v.subtract(b.multiply(c))),
                            solved("%b * %c - %a", (v, b, c) -> b.multiply(c).subtract(v)),
                            solved("%a - %b - %c", (v, b, c) -> v.add(b).add(c)),
                            solved("%a - %b + %c", (v, b, c) -> v.add(b).subtract(c)),
                            solved("%a - (%b - %c)", (v, b, c) -> v.add(b).subtract(c)),
                            solved("x_N = %a; -x_N + %b", (v, b, c) -> b.subtract(v)),
                            solved("x_N = %a; x_N -1", (v, b, c) -> v.add(BigInteger.ONE)),
                            solved("%a + %b.abs", (v, b, c) -> v.subtract(b.abs())),
                            solved(
                                    "x_N = %a; x_N += %b; x_N -= %c",
                                    (v, b, c) -> v.subtract(b).add(c)),
                            solved("%a.to_i", (v, b, c) -> v),
                            integer(IntegerForms::quotient),
                            integer(IntegerForms::remainder),
                            truth(IntegerForms::comparison),
                            giving("[-7 / 2, 7 / -2, -7 / -2, -6 / 2, 0 / -2]", "[-4, -4, 3, -3, 0]"),
                            giving("[-7 % 2, 7 % -2, -7 % -2, -6 % 2, 6 % -2]", "[1, -1, -1, 0, 0]"),
                            giving("[7 * 3 / 2, 12 / 3 / 2, 1 + 7 % 4, 9 - 8 / 2, 2 * 7 % 4]", "[10, 2, 4, 5, 2]"),
                            giving("[-5.abs, -(5.abs), 1 + 1 < 3, 1 < 2 == true]", "[5, -5, true, true]"),
                            giving("[1 == '1', 1 != nil, 0 == false, 7.equal?(3 + 4)]", "[false, true, false, true]"),
                            giving("x_N = 1_000; x_N *= 3; x_N /= 7; x_N %= 100; [x_N, - 2 * 3, 0]", "[28, -6, 0]"),
                            raising("7 / 0", "ZeroDivisionError"),
                            raising("7 % 0", "ZeroDivisionError"),
                            raising("7 + nil", "TypeError"),
                            raising("7 * 'a'", "TypeError")),
                    COMPARISONS.stream().map(comparison -> root(comparison::atItsBoundary)),
                    Draw.EDGES.stream().map(bits -> root(composer -> acrossEdge(composer, bits))))
            .flatMap(forms -> forms)
            .toList();

    private IntegerForms() {}

    /** Given the result and the operands b and c, returns the operand a. */
    private interface Solution {
        BigInteger operand(BigInteger result, BigInteger b, BigInteger c);
    }

    private static Form solved(String template, Solution solution) {
        return integer((composer, value) -> {
            BigInteger b = composer.draw().integer();
            BigInteger c = composer.draw().integer();
            return composer.write(
                    value, template, new Int(solution.operand(value.number(), b, c)), new Int(b), new Int(c));
        });
    }

    /** Steps just outside the range of a signed word, by each of the operators that can leave it. */
    private static Term acrossEdge(Composer composer, int bits) {
        BigInteger edge = BigInteger.ONE.shiftLeft(bits);
        Int above = new Int(edge);
        Int least = new Int(edge.negate());
        return composer.write(
                new Value.Items(List.of(above, new Int(edge.not()), above, above, above)),
                "[%a + 1, %b - 1, %c * 2, %b.abs, %b / -1]",
                new Int(edge.subtract(BigInteger.ONE)),
                least,
                new Int(edge.shiftRight(1)));
    }

    /** A remainder has the sign of the divisor. It is not 0, as old versions divide big integers wrongly then. */
    private static Term quotient(Composer composer, Int quotient) {
        BigInteger remainder = nonZero(composer.draw());
        BigInteger divisor = beyond(remainder, composer.draw());
        return composer.write(
                quotient, "%a / %b", new Int(quotient.number().multiply(divisor).add(remainder)), new Int(divisor));
    }

    private static Term remainder(Composer composer, Int remainder) {
        BigInteger divisor = beyond(remainder.number(), composer.draw());
        BigInteger any = composer.draw().integer();
        BigInteger quotient = remainder.number().signum() == 0 ? any.abs() : any;
        return composer.write(
                remainder, "%a % %b", new Int(quotient.multiply(divisor).add(remainder.number())), new Int(divisor));
    }

    /** Returns a number of the same sign that is further from 0. */
    private static BigInteger beyond(BigInteger number, Draw draw) {
        BigInteger gap = nonZero(draw).abs();
        return number.signum() < 0 ? number.subtract(gap) : number.add(gap);
    }

    private static BigInteger nonZero(Draw draw) {
        BigInteger number = draw.integer();
        return number.signum() == 0 ? BigInteger.ONE : number;
    }

    private static Term comparison(Composer composer, Value.Truth truth) {
        Comparison comparison = composer.dice().pick(COMPARISONS);
        int side = composer.dice()
                .pick(Stream.of(-1, 0, 1)
                        .filter(sign -> comparison.holds(sign) == truth.holds())
                        .toList());
        BigInteger right = composer.draw().integer();
        BigInteger left = right.add(nonZero(composer.draw()).abs().multiply(BigInteger.valueOf(side)));
        return composer.write(truth, "%a " + comparison.operator() + " %b", new Int(left), new Int(right));
    }

    /** An operator, and whether it holds when its left side is below, at and above its right side. */
    private record Comparison(String operator, boolean below, boolean at, boolean above) {
        boolean holds(int sign) {
            return sign < 0 ? below : sign == 0 ? at : above;
        }

        Term atItsBoundary(Composer composer) {
            BigInteger right = composer.draw().integer();
            return composer.write(
                    new Value.Word(List.of(below, at, above).toString()),
                    "[%a OP %d, %b OP %d, %c OP %d]".replace("OP", operator),
                    new Int(right.subtract(BigInteger.ONE)),
                    new Int(right),
                    new Int(right.add(BigInteger.ONE)),
                    new Int(right));
        }
    }
}
