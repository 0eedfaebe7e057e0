package org.namecheck.internal.repro;

import static java.util.Map.entry;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/**
 * Writes the program for a case.
 *
 * @param language null for the first language of the target that can express the case
 * @param target the name of a shipped target, or empty
 * @param map the class of {@code java.util.Map} that a Java program tests, or empty for the target's
 */
public record Reproducer(@Nullable Language language, String target, String map) {
    private static final Pattern MARK = Pattern.compile("\\s*# ((?:received|crash|hang): .*?)\\s*", Pattern.DOTALL);

    public Reproducer {
        if (!map.isEmpty() && !SourceVersion.isName(map.replace('$', '.'))) {
            throw new BadInput(Json.text(map) + " is not the name of a class");
        }
        if (!map.isEmpty() && language != Language.JAVA && language != Language.WIRE) {
            throw new BadInput("a program for --map is in java or wire, not in " + language);
        }
    }

    /** Returns the program for the one case in that file, or throws {@link BadInput} naming what stands in the way. */
    public String write(Path file, RuleBook rules) {
        List<Transcript> cases = TranscriptReader.read(file);
        if (cases.size() != 1) {
            throw new BadInput(file + ": holds " + cases.size() + " cases, and a program is written for one");
        }
        Transcript transcript = cases.get(0);
        List<String> lines = TextFile.read(file).lines().toList();
        String mark = mark(lines.stream().skip(transcript.line()));
        Optional<Rule> rule = Optional.ofNullable(transcript.rule())
                .flatMap(rules::find)
                .filter(named -> named.component().equals(transcript.component()));
        List<Assertion> assertions = Assertions.of(transcript, rule, mark);
        Map<String, Object> facts = new HashMap<>(keyFacts(transcript));
        List<String> preface = Preface.of(transcript, rule, lines, mark);
        facts.put("hangs", mark.startsWith("hang"));
        facts.put("for", Map.of(target, true));
        BadInput refusal = null;
        for (Platform platform : Platform.toTry(language, target, transcript.component())) {
            facts.put("report", preface.stream().map(platform.language::comment).toList());
            try {
                return new Program(platform, transcript, facts).write(assertions);
            } catch (BadInput e) {
                refusal = e;
            }
        }
        throw refusal != null
                ? refusal
                : new BadInput(
                        transcript.file(),
                        transcript.line(),
                        language + " cannot express a case of " + transcript.component()
                                + (target.isEmpty() ? "" : " for " + target) + "; wire can");
    }

    /** Returns the comment that tells how a counterexample failed, or empty. */
    static String mark(Stream<String> lines) {
        return lines.map(MARK::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
    }

    /** Returns what the keys are. Libraries of primitive maps tell that in the names of their classes. */
    private Map<String, Object> keyFacts(Transcript transcript) {
        List<Call> made = transcript.toCase().calls().stream()
                .filter(call -> call.operation().wireName().matches("init_.*table"))
                .toList();
        String init = made.isEmpty() ? "" : made.get(0).operation().wireName();
        boolean fastutil = map.isEmpty() ? target.equals("fastutil") : map.startsWith("it.unimi.dsi.fastutil.longs.");
        boolean strategy = map.contains("Custom") || (map.isEmpty() && fastutil);
        String name = map.replaceFirst(".*[.$]", "");
        long kinds = made.stream()
                .map(call -> List.of(
                        call.operation(),
                        call.arguments().subList(2, call.arguments().size())))
                .distinct()
                .count();
        return Map.ofEntries(
                entry("map", map.isEmpty() ? false : map.replace('$', '.')),
                entry("intKeys", name.startsWith("Int")),
                entry("intValues", name.matches("[A-Z][a-z]+2?Int.*")),
                entry("strategy", strategy),
                entry("fastutilMap", fastutil),
                entry("custom", init.equals("init_table") && !strategy),
                entry("strings", init.startsWith("init_str")),
                // A program has one kind of key.
                entry("mixed", kinds > 1));
    }
}
