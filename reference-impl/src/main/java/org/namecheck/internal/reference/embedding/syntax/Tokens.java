package org.namecheck.internal.reference.embedding.syntax;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.namecheck.internal.reference.embedding.syntax.Token.Kind;

/** The parser's view of the lexer: one token of lookahead, and the words for what was not expected. */
final class Tokens {
    /** Keeps the parser well within the stack of the interpreter's thread. */
    private static final int MAX_NESTING = 250;

    /** What a sign or keyword begins in full Ruby, when it turns up where the subset has no use for it. */
    private static final Map<String, String> CONSTRUCTS = constructs("""
            {: a hash literal
            =>: a hash
            ?: the conditional operator or a character literal
            :: a label, or a symbol that is not a plain name,
            /: a regular expression
            %: a percent literal
            `: a shell command
            ..: a range
            ->: a lambda
            *: a splat
            &: a block argument or the operator &
            <<: a here document or the operator <<
            ::: a name that starts or is defined with ::
            $: a special global variable
            @@: a class variable
            ,: multiple assignment
            =: this kind of assignment, default value or =begin comment
            .: a leading dot
            while: the while modifier
            rescue: the rescue modifier""");

    private static final Set<String> FOREIGN = Set.of(("_1 _2 _3 _4 _5 _6 _7 _8 _9"
                    + " BEGIN __END__ __ENCODING__ __FILE__ __LINE__ alias and break"
                    + " case defined? for in next not or redo retry undef unless until when yield"
                    + " <=> === &&= ||= >> ** =~ !~ &. | ^ ~ + += -= *= /= %=")
            .split(" "));

    final Lexer lexer;
    private Token current;
    private int nesting;

    Tokens(String source) {
        lexer = new Lexer(source);
        current = lexer.next();
    }

    Token peek() {
        return current;
    }

    int line() {
        return current.line();
    }

    Token advance() {
        Token taken = current;
        current = lexer.next();
        return taken;
    }

    boolean at(String word) {
        return current.is(word);
    }

    boolean at(Kind kind) {
        return current.kind() == kind;
    }

    boolean accept(String word) {
        boolean found = at(word);
        if (found) {
            advance();
        }
        return found;
    }

    void expect(String word) {
        if (!accept(word)) {
            throw unexpected();
        }
    }

    Token expect(Kind kind) {
        if (!at(kind)) {
            throw unexpected();
        }
        return advance();
    }

    /** Skips line ends, as after an operator or a comma. */
    void skipLines() {
        while (at("\n")) {
            advance();
        }
    }

    /** Skips whatever separates statements, and returns whether there was any. */
    boolean acceptSeparators() {
        boolean found = false;
        while (accept("\n") || accept(";")) {
            found = true;
        }
        return found;
    }

    void expectSeparator() {
        if (!acceptSeparators()) {
            throw unexpected();
        }
    }

    /** Parses something one level deeper. */
    Node nested(Supplier<Node> parse) {
        if (++nesting > MAX_NESTING) {
            throw outside("nesting deeper than " + MAX_NESTING + " levels");
        }
        Node node = parse.get();
        nesting--;
        return node;
    }

    SyntaxError outside(String construct) {
        return SyntaxError.outside(line(), construct);
    }

    SyntaxError error(String problem) {
        return new SyntaxError(line(), problem);
    }

    SyntaxError unexpected() {
        if (current.isAny(CONSTRUCTS.keySet())) {
            return outside(requireNonNull(CONSTRUCTS.get(current.text())));
        } else if (current.isAny(FOREIGN)) {
            return outside("`" + current.text() + "`");
        } else if (at(Kind.END_OF_INPUT)) {
            return error("unexpected end of input");
        }
        return error(at("\n") ? "unexpected end of line" : "unexpected `" + current.text() + "`");
    }

    private static Map<String, String> constructs(String table) {
        return table.lines().map(row -> row.split(": ", 2)).collect(Collectors.toMap(row -> row[0], row -> row[1]));
    }
}
