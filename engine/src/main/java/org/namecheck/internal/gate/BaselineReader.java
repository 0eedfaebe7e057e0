package org.namecheck.internal.gate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.search.KnownFailure;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.HeapLimit;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.Spelling;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/**
 * Reads a baseline. Indentation and blank lines mean nothing. A comment belongs to the target, entry or supported rule
 * that it stands above, inside or after on the same line, so that it stays with it when the file is written again.
 */
final class BaselineReader {
    private static final Pattern FIELD = Pattern.compile("([A-Za-z]+)\\s*:\\s*(.*)", Pattern.DOTALL);
    private static final Pattern BEGIN = Pattern.compile("begin\\b");
    private static final Pattern END = Pattern.compile("end\\b");
    private static final Pattern RULE = Pattern.compile("[\\w.-]+");
    private static final Pattern FAILS = Pattern.compile("(wrong\\s+reply|crash|hang)\\s+at\\s+(\\S+)");
    private static final List<String> KEYS =
            List.of("format", "target", "known", "fails", "intermittent", "reason", "also", "pattern", "supported");

    private final String file;
    private final Iterator<String> lines;
    private final List<String> comments = new ArrayList<>();
    private int number;

    /** The line being looked at: its key, which is {@code begin} for a case and empty at the end, and the rest. */
    private String key = "";

    private String value = "";

    private BaselineReader(String file, String text) {
        this.file = file;
        this.lines = HeapLimit.lines(file, text).map(String::strip).iterator();
    }

    static Baseline read(String file, String text) {
        return HeapLimit.within(file, () -> new BaselineReader(file, text).baseline());
    }

    private Baseline baseline() {
        advance();
        if (key.isEmpty()) {
            // As made by touch, before the first update.
            return comments.isEmpty() ? Baseline.EMPTY : new Baseline(takeComments(), List.of(), List.of());
        }
        format();
        List<String> header = takeComments();
        advance();
        Map<String, Integer> seen = new HashMap<>();
        List<Expectations> targets = new ArrayList<>();
        while (!key.isEmpty()) {
            if (!key.equals("target")) {
                throw mistake("expected a line such as \"target: NAME\" before this one");
            }
            String name = targetName();
            once(seen, name, number, "the target " + Json.text(name));
            targets.add(target(name));
        }
        return new Baseline(header, targets, takeComments());
    }

    private void format() {
        if (!key.equals("format")) {
            throw mistake("a baseline starts with the line \"format: " + Baseline.FORMAT + "\"");
        }
        if (!value.matches("[1-9]\\d{0,8}")) {
            throw mistake("the format is a number, as in \"format: " + Baseline.FORMAT + "\"");
        }
        if (Integer.parseInt(value) > Baseline.FORMAT) {
            throw mistake(
                    "format " + value + " was written by a newer Namecheck; this one reads format " + Baseline.FORMAT);
        }
    }

    private String targetName() {
        try {
            if (value.startsWith("\"") && Json.read(value) instanceof String quoted) {
                return quoted;
            }
        } catch (Malformed e) {
            throw mistake(e.reason());
        }
        if (value.isEmpty()) {
            throw mistake("the target's name is missing");
        }
        return value;
    }

    private Expectations target(String name) {
        List<String> above = takeComments();
        List<KnownFailure> known = new ArrayList<>();
        Map<String, List<String>> supported = new HashMap<>();
        Map<String, Integer> seen = new HashMap<>();
        for (advance(); !key.isEmpty() && !key.equals("target"); advance()) {
            switch (key) {
                case "supported" ->
                    supported.computeIfAbsent(rule(), rule -> new ArrayList<>()).addAll(takeComments());
                case "known" -> known.add(entry(seen));
                case "format" -> throw mistake("a baseline has one format line");
                default ->
                    throw mistake(
                            "this belongs to an entry, which runs from a line \"known: RULE\" to the end of one case");
            }
        }
        return new Expectations(above, name, known, supported);
    }

    private KnownFailure entry(Map<String, Integer> seen) {
        int first = number;
        String rule = rule();
        Signature signature = null;
        int fails = first;
        List<String> reason = new ArrayList<>();
        List<String> also = new ArrayList<>();
        List<FailurePattern> patterns = new ArrayList<>();
        boolean intermittent = false;
        for (advance(); !key.equals("begin"); advance()) {
            switch (key) {
                case "fails" -> {
                    if (signature != null) {
                        throw mistake("an entry has one \"fails:\" line; another way to fail needs its own entry");
                    }
                    signature = signature();
                    fails = number;
                }
                case "reason" -> reason.add(value);
                case "also" -> also.add(rule());
                case "pattern" -> patterns.add(pattern());
                case "intermittent" -> intermittent = yesOrNo();
                default -> throw new BadInput(file, first, "this entry has no case, from begin to end");
            }
        }
        if (signature == null) {
            throw new BadInput(file, first, "this entry has no line such as \"fails: wrong reply at lookup\"");
        }
        reason.removeIf(String::isEmpty);
        int begin = number;
        List<String> saved = savedCase();
        Transcript transcript =
                TranscriptReader.read(file, begin, String.join("\n", saved)).get(0);
        if (Specs.find(rule).isPresent() && !rule.startsWith(transcript.component() + ".")) {
            throw new BadInput(file, begin, "a case of " + transcript.component() + " cannot break " + rule);
        }
        once(seen, rule + " " + signature + patterns + transcript.toCase(), fails, "the " + signature + " of " + rule);
        saved.removeIf(String::isEmpty);
        return new KnownFailure(takeComments(), rule, signature, reason, intermittent, also, patterns, saved);
    }

    private FailurePattern pattern() {
        try {
            return FailurePattern.parse(value);
        } catch (IllegalArgumentException e) {
            throw mistake(String.valueOf(e.getMessage()));
        }
    }

    private List<String> savedCase() {
        int first = number;
        List<String> saved = new ArrayList<>(List.of(value));
        while (lines.hasNext() && !END.matcher(saved.get(saved.size() - 1)).lookingAt()) {
            String line = lines.next();
            number++;
            // A call by a variant has a colon too.
            Matcher field = FIELD.matcher(line);
            if (field.matches() && KEYS.contains(field.group(1).toLowerCase(Locale.ROOT))) {
                throw new BadInput(file, first, "this case has no end before line " + number);
            }
            saved.add(line);
        }
        return saved;
    }

    private String rule() {
        if (!RULE.matcher(value).matches()) {
            throw mistake("expected one rule's id, not " + quote(value));
        }
        return value;
    }

    private Signature signature() {
        Matcher fails = FAILS.matcher(value);
        if (!fails.matches()) {
            throw mistake(
                    "expected \"wrong reply\", \"crash\" or \"hang\", then \"at OPERATION\", not " + quote(value));
        }
        return new Signature(Failure.Kind.named(fails.group(1)), fails.group(2));
    }

    private boolean yesOrNo() {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "yes", "true" -> true;
            case "no", "false" -> false;
            default -> throw mistake("expected yes or no, not " + quote(value));
        };
    }

    /** Goes on to the next line that says something, and collects the comments on the way. */
    private void advance() {
        key = "";
        while (key.isEmpty() && lines.hasNext()) {
            String line = lines.next();
            number++;
            if (line.startsWith("#")) {
                comments.add(line);
            } else if (BEGIN.matcher(line).lookingAt()) {
                key = "begin";
                value = line;
            } else if (!line.isEmpty()) {
                field(line);
            }
        }
    }

    private void field(String line) {
        Matcher field = FIELD.matcher(line);
        if (line.startsWith("<<<<<<<")) {
            throw mistake("a merge conflict starts here");
        }
        if (!field.matches()) {
            throw mistake("expected \"KEY: VALUE\", not " + quote(line)
                    + "; each line of a reason starts with \"reason:\", and a comment with #");
        }
        key = field.group(1).toLowerCase(Locale.ROOT);
        if (!KEYS.contains(key)) {
            throw mistake("no key " + quote(key) + Spelling.suggestion(key, KEYS.stream()));
        }
        value = field.group(2);
        // A reason may well cite "bug #12".
        int comment = key.equals("reason") ? value.length() : commentStart(value);
        if (comment < value.length()) {
            comments.add(value.substring(comment));
            value = value.substring(0, comment).strip();
        }
    }

    /** Returns where the first {@code #} after a space and outside quotes is, or the text's length. */
    private static int commentStart(String text) {
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\' && quoted) {
                i++;
            } else if (c == '"') {
                quoted = !quoted;
            } else if (c == '#' && !quoted && i > 0 && Character.isWhitespace(text.charAt(i - 1))) {
                return i;
            }
        }
        return text.length();
    }

    private List<String> takeComments() {
        List<String> taken = List.copyOf(comments);
        comments.clear();
        return taken;
    }

    private void once(Map<String, Integer> seen, String identity, int line, String what) {
        Integer earlier = seen.putIfAbsent(identity, line);
        if (earlier != null) {
            throw new BadInput(file, line, what + " is already on line " + earlier);
        }
    }

    private BadInput mistake(String cause) {
        return new BadInput(file, number, cause);
    }

    private static String quote(String text) {
        return "\"" + Printable.line(text, 60) + "\"";
    }
}
