package org.namecheck.internal.smoke;

import java.util.List;

/**
 * One thing that is wrong with an adapter.
 *
 * @param seen what happened, in one sentence
 * @param exchange lines that show it
 * @param stderr the end of what the adapter logged, where that may help
 */
public record Mistake(Kind kind, String seen, List<String> exchange, String stderr) {
    /** The usual mistakes, each with its cure. */
    public enum Kind {
        NO_FLUSH(
                "no flush",
                "Flush stdout after each reply, or at least after the replies to hello and end. Read stdin a line at a"
                        + " time, without waiting for its end."),
        MISSING_NEWLINE("missing newline", "End each reply with a newline."),
        STRAY_OUTPUT(
                "debug output on stdout",
                "Write one line to stdout for each request, and nothing else. Send banners, logs and debug output to"
                        + " stderr."),
        MISSING_REPLY(
                "missing reply",
                "Reply to every request. begin, end and operations without a result reply {\"ok\":null}."),
        NOT_A_REPLY(
                "wrong reply shape",
                "Write each reply as JSON on a single line: {\"ok\": VALUE}, or {\"error\": \"KIND\"}."),
        WRONG_RESULT("wrong reply shape", "Convert the result as docs/protocol.md defines it for that operation."),
        BAD_HELLO(
                "wrong reply shape in hello",
                "Reply as in {\"ok\":{\"protocol\":1,\"name\":\"mine\",\"components\":{\"table\":{\"ops\":[...]}}}}"),
        MISSPELT(
                "misspelt name in hello",
                "Spell it as docs/protocol.md does. check ignores a name that it does not know, and the rules that"
                        + " need the right one do not run."),
        TOO_LITTLE(
                "too little offered",
                "List more operations in hello. A rule runs only if all that it needs are listed."),
        UNSUPPORTED(
                "offered but unsupported", "Implement it, under the name that hello lists, or take it out of hello."),
        FAILS(
                "an operation fails",
                "Check how the adapter takes that operation's arguments apart, and what it calls. If the error comes"
                        + " from the implementation, it is a bug there, and check will report it too."),
        NOT_UTF_8("not UTF-8", "Read stdin and write stdout as UTF-8, whatever the locale, and encode text only once."),
        SURROGATE_PAIRS(
                "surrogate pairs",
                "In JSON a character above U+FFFF is two escapes, as in \\uD83D\\uDE00. Join them into one character,"
                        + " which is four bytes of UTF-8, and write it back whole or as the same two escapes."
                        + " If it is the implementation that refuses such characters, check will report that too."),
        SURVIVING_STATE(
                "state survives end",
                "Drop every handle and all that the case made on end. If your runtime cannot be reset, add"
                        + " \"one_case_per_process\": true to the component in hello."),
        NO_EXIT("no exit when stdin closes", "Leave the loop at the end of stdin, and exit."),
        FATAL_END(
                "dies at exit",
                "Read the report on its stderr. check will find the case that causes it, and shrink it."),
        FAILING_STATUS("failing exit status", "Exit with 0 when stdin ends. check only warns of this."),
        CRASH(
                "exits too early",
                "Keep answering until stdin closes. If it is the implementation that crashed and not the adapter, check"
                        + " will shrink the case."),
        HANG(
                "no reply",
                "Reply to each line as it arrives, and flush. If it is the implementation that hangs and not the"
                        + " adapter, check will shrink the case; if it is only slow, raise --timeout.");

        private final String title;
        private final String cure;

        Kind(String title, String cure) {
            this.title = title;
            this.cure = cure;
        }

        public String title() {
            return title;
        }

        public String cure() {
            return cure;
        }

        Mistake seen(String what, String... exchange) {
            return new Mistake(this, what, List.of(exchange), "");
        }
    }

    /** Returns whether a check goes on as if it were not there. */
    public boolean isHarmless() {
        return kind == Kind.FAILING_STATUS;
    }

    Mistake showing(List<String> lines) {
        return new Mistake(kind, seen, lines, stderr);
    }

    Mistake logging(String log) {
        return new Mistake(kind, seen, exchange, log);
    }
}
