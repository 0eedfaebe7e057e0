package org.namecheck.internal.reference.embedding.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of the compiled tree ({@code NODE}). A node holds a line if running it can meet the edge of the subset. */
public sealed interface Node {
    /** Statements in order. Its value is that of the last, or nil. */
    record Block(List<Node> statements) implements Node {}

    /** A value that needs no evaluating. In source, an integer or a symbol. */
    record Literal(Object value) implements Node {}

    /** The keywords that are values. */
    enum Keyword implements Node {
        NIL,
        TRUE,
        FALSE,
        SELF
    }

    record Text(String text) implements Node {}

    record Interpolation(int line, List<Node> parts) implements Node {}

    record ArrayLiteral(List<Node> items) implements Node {}

    /** Something that can be read and assigned to. */
    sealed interface Variable extends Node {}

    /**
     * A local variable.
     *
     * @param hops how many blocks outward it lives
     */
    record Local(Id name, int hops) implements Variable {}

    record Global(Id name) implements Variable {}

    record Field(int line, Id name) implements Variable {}

    record Constant(int line, Id name) implements Variable {}

    /** {@code scope::Name}. */
    record Scoped(int line, Node scope, Id name) implements Node {}

    record Assign(Variable target, Node value) implements Node {}

    record Not(Node operand) implements Node {}

    /** {@code &&}, or else {@code ||}. */
    record Logical(boolean isAnd, Node left, Node right) implements Node {}

    record If(Node condition, Node then, Node otherwise) implements Node {}

    record While(Node condition, Node body) implements Node {}

    /** {@code begin} to {@code end}. */
    record Begin(Node body) implements Node {}

    record Rescue(Node body, List<Clause> clauses) implements Node {}

    /** {@code rescue Classes => target}. No classes means StandardError. */
    record Clause(List<Node> classes, @Nullable Variable target, Node body) {}

    record Ensure(Node body, Node cleanup) implements Node {}

    /**
     * A method call or an operator.
     *
     * @param bare whether it is a name alone, which could have been a variable ({@code VCALL})
     */
    record Call(
            int line,
            @Nullable Node receiver,
            Id name,
            List<Node> arguments,
            @Nullable Body block,
            boolean bare) implements Node {}

    /** {@code super}. Where the source gives no arguments, they are the method's parameters. */
    record Super(int line, List<Node> arguments, boolean implicit) implements Node {}

    record Return(Node value) implements Node {}

    /** {@code END { body }}. The body shares the variables around it. */
    record PostExe(Node body) implements Node {}

    /**
     * The code of a method or a block.
     *
     * @param locals how many variables it has, parameters included
     */
    record Body(List<Id> parameters, int locals, Node code) {}

    /** {@code def name}, or {@code def receiver.name}. */
    record Def(int line, @Nullable Node receiver, Id name, Body body) implements Node {}

    record ClassDef(int line, Id name, @Nullable Node superclass, Node body) implements Node {}

    record ModuleDef(int line, Id name, Node body) implements Node {}

    /** {@code class << receiver}. */
    record SingletonDef(int line, Node receiver, Node body) implements Node {}

    /** Returns whether every way through the node's last statement is a {@code return}. */
    static boolean alwaysReturns(Node node) {
        if (node instanceof Block block && !block.statements().isEmpty()) {
            return alwaysReturns(block.statements().get(block.statements().size() - 1));
        } else if (node instanceof If branch) {
            return alwaysReturns(branch.otherwise()) && alwaysReturns(branch.then());
        } else if (node instanceof Begin begin) {
            return alwaysReturns(begin.body());
        }
        return node instanceof Return;
    }

    /** No statements: what stands for an absent branch or value. */
    static Block empty() {
        return new Block(List.of());
    }
}
