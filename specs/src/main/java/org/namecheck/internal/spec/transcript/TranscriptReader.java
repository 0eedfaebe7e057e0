package org.namecheck.internal.spec.transcript;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.HeapLimit;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.transcript.Transcript.Step;

/** Reads transcripts. Any mistake is a {@link BadInput} that names the file, the line and the cause. */
public final class TranscriptReader {
    private static final Pattern RULE = Pattern.compile("#\\s*rule:\\s*(\\S+)");
    private static final Pattern NAME = Pattern.compile("[^\\s\"\\[{=]*");
    private static final Pattern ERROR = Pattern.compile("error\\b(.*)", Pattern.DOTALL);

    private final String file;
    private final List<Transcript> cases = new ArrayList<>();
    private @Nullable String rule;
    private @Nullable Transcript open;

    private TranscriptReader(String file) {
        this.file = file;
    }

    public static List<Transcript> read(Path file) {
        return read(file.toString(), 1, TextFile.read(file));
    }

    /** Reads text that starts on that line of that file. */
    public static List<Transcript> read(String file, int firstLine, String text) {
        return HeapLimit.within(file, () -> cases(file, firstLine, text));
    }

    private static List<Transcript> cases(String file, int firstLine, String text) {
        TranscriptReader reader = new TranscriptReader(file);
        int number = firstLine;
        for (Iterator<String> lines = HeapLimit.lines(file, text).iterator(); lines.hasNext(); number++) {
            try {
                reader.line(number, lines.next().strip());
            } catch (Malformed e) {
                throw new BadInput(file, number, e.reason());
            }
        }
        if (reader.open != null) {
            throw new BadInput(file, reader.open.line(), "this case has no end");
        }
        return reader.cases;
    }

    private void line(int number, String line) throws Malformed {
        if (line.isEmpty() || line.startsWith("#")) {
            Matcher comment = RULE.matcher(line);
            if (comment.matches()) {
                rule = comment.group(1);
            }
            return;
        }
        Matcher word = NAME.matcher(line);
        String name = word.lookingAt() ? word.group() : "";
        int arrow = arrow(line);
        List<@Nullable Object> arguments = Json.readAll(line.substring(name.length(), arrow));
        Reply expected =
                arrow == line.length() ? null : reply(line.substring(arrow + 2).strip());
        if (name.equals("begin") || name.equals("end")) {
            if (expected != null && !expected.agreesWith(Reply.NULL)) {
                throw new Malformed(name + " always replies null");
            }
            if (name.equals("begin")) {
                begin(number, arguments);
            } else {
                end(arguments);
            }
        } else if (open == null) {
            throw new Malformed("expected a line such as begin \"table\" before any operation");
        } else {
            open.steps().add(new Step(number, open.component().call(name, arguments), expected));
        }
    }

    private void begin(int number, List<@Nullable Object> arguments) throws Malformed {
        if (open != null) {
            throw new Malformed("the case that begins on line " + open.line() + " has no end");
        }
        if (arguments.size() != 1 || !(arguments.get(0) instanceof String component)) {
            throw new Malformed("begin takes a component's name, as in begin \"table\"");
        }
        open = new Transcript(file, number, rule, Components.named(component), new ArrayList<>());
    }

    private void end(List<@Nullable Object> arguments) throws Malformed {
        if (open == null || !arguments.isEmpty()) {
            throw new Malformed(open == null ? "end without begin" : "end takes no arguments");
        }
        cases.add(open);
        open = null;
    }

    private static Reply reply(String text) throws Malformed {
        Matcher error = ERROR.matcher(text);
        if (!error.matches()) {
            return Reply.ok(Json.read(text));
        }
        if (Json.read(error.group(1)) instanceof String kind) {
            return Reply.error(kind);
        }
        throw new Malformed("an error's kind is a string, as in error \"unbound\"");
    }

    /** Returns where the first {@code =>} outside a string is, or the line's length. */
    private static int arrow(String line) {
        boolean inString = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '\\' && inString) {
                i++;
            } else if (c == '"') {
                inString = !inString;
            } else if (!inString && line.startsWith("=>", i)) {
                return i;
            }
        }
        return line.length();
    }
}
