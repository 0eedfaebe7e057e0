package org.namecheck.internal.repro;

import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Loop;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.Shape;
import org.namecheck.internal.spec.table.During;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.transcript.Transcript;

/** One case being written for one platform. */
final class Program {
    /** From this many handles of a sort on, they are kept in an array, so that a loop can reach them. */
    private static final int MANY = 6;

    private static final Pattern WORD = Pattern.compile("[A-Za-z_]+!?");

    final Language language;
    final Phrasebook book;

    private final Transcript transcript;
    private final Map<String, Object> context = new HashMap<>();
    private final Map<List<Object>, Variable> variables = new HashMap<>();
    private final Map<Object, List<String>> groups = new LinkedHashMap<>();
    private final Set<Object> used = new HashSet<>();
    private @Nullable String refusal;

    /** @param facts what every phrase can ask about, besides the case */
    Program(Platform platform, Transcript transcript, Map<String, Object> facts) {
        this.language = platform.language;
        this.book = platform.book(transcript.component());
        this.transcript = transcript;
        Map<String, Operand> first = new HashMap<>();
        Map<String, Boolean> uses = new HashMap<>();
        Map<String, Boolean> says = new HashMap<>();
        for (Call call : transcript.toCase().calls()) {
            uses.put(call.operation().wireName(), true);
            first.putIfAbsent(call.operation().wireName(), new Operand(this, call.arguments(), ""));
            WORD.matcher(call.arguments().toString()).results().forEach(word -> says.put(word.group(), true));
        }
        Mustache.Lambda refuse = (reason, out) -> refuse(reason.execute());
        context.putAll(facts);
        context.putAll(Map.of(
                "case",
                new Operand(this, null, ""),
                "first",
                first,
                "uses",
                uses,
                "says",
                says,
                "refuse",
                refuse,
                "component",
                transcript.component().name()));
    }

    /** Returns the program's text, or throws {@link BadInput} for the first line that the platform cannot express. */
    String write(List<Assertion> assertions) {
        context.put("variables", declare(assertions));
        List<Assertion> named = assertions.stream().map(this::withVariables).toList();
        List<String> body = new ArrayList<>();
        int next = 0;
        // What is gathered elsewhere cannot stand in a loop.
        List<Loop> loops = book.has("loop")
                ? Loop.in(named.stream()
                        .map(each -> each.call().name() + " " + each.call().arguments() + each.kind() + each.value())
                        .toList())
                : List.of();
        for (Loop loop : loops) {
            named.subList(next, loop.start()).forEach(assertion -> body.add(require(assertion)));
            Optional<String> rolled = roll(named.subList(loop.start(), loop.end()), loop);
            rolled.ifPresent(body::add);
            next = rolled.isPresent() ? loop.end() : loop.start();
        }
        named.subList(next, named.size()).forEach(assertion -> body.add(require(assertion)));
        context.put(
                "groups",
                groups.entrySet().stream()
                        .map(group -> Map.of("name", new Operand(this, group.getKey(), ""), "lines", group.getValue()))
                        .toList());
        String text = lines(body);
        Map<String, Object> parts =
                Map.of("body", indent(text, "body indent"), "helpers", indent(helpers(text), "helpers indent"));
        String whole = say("program", parts);
        if (refusal != null) {
            throw refused(transcript.line(), "this case");
        }
        return whole.replaceAll("(?m) +$", "").replaceAll("\n{3,}", "\n\n") + "\n";
    }

    /** Renders a phrase. One that the book lacks is a refusal. */
    String say(String phrase, Object operands) {
        return book.has(phrase) ? book.say(phrase, operands, context) : refuse("it has no " + phrase);
    }

    /** Notes why the line at hand cannot be written, and returns text that will never be shown. */
    String refuse(String reason) {
        refusal = refusal == null ? reason : refusal;
        return "";
    }

    private List<Map<String, Object>> declare(List<Assertion> assertions) {
        Map<String, List<Object>> handles = new LinkedHashMap<>();
        for (Assertion assertion : assertions) {
            List<Parameter> parameters = assertion.call().operation().parameters();
            IntStream.range(0, parameters.size())
                    .filter(i -> parameters.get(i).isNew()
                            && book.has("variable " + parameters.get(i).sort()))
                    .forEach(i -> handles.computeIfAbsent(parameters.get(i).sort(), sort -> new ArrayList<>())
                            .add(assertion.call().value(i)));
        }
        List<Map<String, Object>> declared = new ArrayList<>();
        handles.forEach((sort, all) -> {
            String stem = book.text("variable " + sort);
            boolean many = all.size() >= MANY;
            for (int i = 0; i < all.size(); i++) {
                Variable variable = many
                        ? new Variable(stem, (long) i)
                        : new Variable(all.size() == 1 ? stem : stem + (i + 1), null);
                variables.put(List.of(sort, all.get(i)), variable);
                if (!many || i == 0) {
                    declared.add(Map.of("name", variable.name(), "many", many, "count", all.size(), sort, true));
                }
            }
        });
        return declared;
    }

    private Assertion withVariables(Assertion assertion) {
        Call call = assertion.call();
        for (int i = 0; i < call.arguments().size(); i++) {
            String sort = call.operation().parameters().get(i).sort();
            if (book.has("variable " + sort)) {
                Variable variable = variables.get(List.of(sort, call.value(i)));
                if (variable == null) {
                    throw new BadInput(
                            transcript.file(),
                            assertion.line(),
                            "no line makes the " + sort + " " + Json.text(call.value(i)));
                }
                call = call.with(i, variable);
            }
        }
        return new Assertion(assertion.line(), call, assertion.kind(), assertion.value());
    }

    /** Returns the stretch as a loop, unless something moves in it that the language cannot compute. */
    private Optional<String> roll(List<Assertion> stretch, Loop loop) {
        List<String> turn = new ArrayList<>();
        for (int place = 0; place < loop.period(); place++) {
            Assertion first = stretch.get(place);
            List<Assertion> turns = IntStream.iterate(place, i -> i < stretch.size(), i -> i + loop.period())
                    .mapToObj(stretch::get)
                    .toList();
            Object value = Progression.across(
                    turns.stream().<@Nullable Object>map(Assertion::value).toList());
            if (!(Progression.across(turns.stream()
                                    .map(each -> each.call().arguments())
                                    .toList())
                            instanceof List<?> arguments)
                    || Progression.IRREGULAR.equals(value)) {
                refuse("it follows no pattern");
            } else {
                turn.add(statement(new Assertion(
                        first.line(),
                        new Call(
                                first.call().operation(),
                                new ArrayList<>(arguments),
                                first.call().variant()),
                        first.kind(),
                        value)));
            }
        }
        boolean written = refusal == null;
        refusal = null;
        return written
                ? Optional.of(say("loop", Map.of("turns", loop.turns(), "body", indent(lines(turn), "indent"))))
                : Optional.empty();
    }

    private String require(Assertion assertion) {
        String statement = statement(assertion);
        if (refusal != null) {
            throw refused(assertion.line(), "this " + assertion.call().name());
        }
        return statement;
    }

    private BadInput refused(int line, String what) {
        return new BadInput(transcript.file(), line, language + " cannot express " + what + ": " + refusal);
    }

    private String statement(Assertion assertion) {
        Call call = assertion.call();
        String name = call.name().replace(":", " by ");
        Map<String, Object> operands = operands(assertion);
        gather(call, operands);
        if (assertion.kind() == Assertion.Kind.NONE && book.has(name + " unchecked")) {
            String text = say(name + " unchecked", operands);
            return text.isEmpty() ? "" : say("statement", Map.of("actual", text));
        }
        operands.put(
                "actual",
                book.first(name, "*")
                        .map(phrase -> say(phrase, operands))
                        .orElseGet(() -> refuse(
                                book.has(name + " unchecked")
                                        ? "it cannot see the reply"
                                        : call.isPlain()
                                                ? "it has no such operation"
                                                : "it does not know that variant")));
        Shape shape = call.operation().declaration().result();
        String check = "check " + assertion.kind();
        return assertion.kind() == Assertion.Kind.NONE
                ? say("statement", operands)
                : book.first(
                                check + " " + call.operation().wireName(),
                                shape.equals(Shape.BOOLEAN) || shape.equals(Shape.INTEGER) ? check + " number" : check,
                                check)
                        .map(phrase -> say(phrase, operands))
                        .orElseGet(() -> refuse("it cannot check for this "
                                + (assertion.kind() == Assertion.Kind.ERROR_KIND ? "kind of error" : "reply")));
    }

    private Map<String, Object> operands(Assertion assertion) {
        Call call = assertion.call();
        Map<String, Object> operands = new HashMap<>(Map.of(
                "operation",
                call.name(),
                "line",
                assertion.line(),
                "arguments",
                new Operand(this, call.arguments(), ""),
                "expected",
                new Operand(this, assertion.value(), ""),
                "fails",
                assertion.kind() == Assertion.Kind.ERROR,
                "storedKey",
                namesStoredKey(assertion)));
        for (int i = 0; i < call.arguments().size(); i++) {
            operands.put(
                    Integer.toString(i),
                    new Operand(
                            this,
                            call.arguments().get(i),
                            call.operation().parameters().get(i).sort()));
        }
        if (call.operation() == TableOperation.DURING
                && book.has(call.operation().wireName())) {
            operands.putAll(nested(call.with(0, "t"), assertion.line()));
        } else if (Race.repeats(call.operation()) && book.has(Race.RACE)) {
            Race race = Race.of(call);
            operands.put(
                    "threads",
                    race.threads().stream()
                            .map(thread -> Map.of("calls", expressions(thread, assertion.line())))
                            .toList());
            operands.put("after", Map.of("calls", expressions(race.after(), assertion.line())));
        }
        return operands;
    }

    /** Returns the requests inside a {@code during} as expressions. In a loop they are no requests, but patterns. */
    private Map<String, Object> nested(Call call, int line) {
        if (call.flaw().isPresent()) {
            return Map.of("request", refuse("it needs a constant here"), "script", List.of());
        }
        During during = During.of(call);
        return Map.of(
                "request",
                expressions(List.of(during.request()), line).get(0),
                "script",
                expressions(during.script(), line));
    }

    private List<String> expressions(List<Call> requests, int line) {
        return requests.stream()
                .map(request -> say(
                        request.operation().wireName(),
                        operands(withVariables(new Assertion(line, request, Assertion.Kind.NONE, null)))))
                .toList();
    }

    /** Adds to the group of the call's first argument. Groups stand in the order in which they were completed. */
    private void gather(Call call, Map<String, Object> operands) {
        String name = call.operation().wireName();
        if (book.has(name + " gathered")) {
            Object owner =
                    call.value(call.operation().parameters().get(0).sort().equals("site") ? 1 : 0);
            boolean declares = book.has(name + " unchecked")
                    && book.text(name + " unchecked").isEmpty();
            if (declares && used.contains(owner)) {
                refuse("a library is declared whole, before it is used");
            }
            List<String> lines = declares ? groups.remove(owner) : groups.get(owner);
            lines = lines == null ? new ArrayList<>() : lines;
            lines.addAll(say(name + " gathered", operands).lines().toList());
            groups.put(owner, lines);
            used.add(!declares ? owner : name.startsWith("import") ? call.value(1) : "");
        }
    }

    /** Returns whether the right reply holds a stored key that is not the one given, which few maps can tell. */
    private static boolean namesStoredKey(Assertion assertion) {
        Object entry = assertion.value();
        if (assertion.call().operation().wireName().equals("update")
                && entry instanceof List<?> reply
                && reply.size() == 2
                && reply.get(1) instanceof List<?> calls
                && !calls.isEmpty()) {
            entry = calls.get(0);
        }
        return assertion.kind() == Assertion.Kind.EQUAL
                && assertion.call().arguments().size() > 1
                && entry instanceof List<?> pair
                && !pair.isEmpty()
                && !Objects.equals(pair.get(0), assertion.call().arguments().get(1));
    }

    /** Returns the helpers that the text names, and those that they name. Each stands after those that it uses. */
    private String helpers(String text) {
        List<String> names = new ArrayList<>(book.after("helper "));
        Collections.reverse(names);
        String helpers = "";
        for (String name : names) {
            if (Pattern.compile("(?<![\\w.-])" + Pattern.quote(name) + "(?![\\w-])")
                    .matcher(helpers + text)
                    .find()) {
                helpers = say("helper " + name, Map.of()) + "\n\n" + helpers;
            }
        }
        return helpers;
    }

    private String indent(String text, String phrase) {
        return book.has(phrase)
                ? text.indent(Integer.parseInt(book.text(phrase))).stripTrailing()
                : text;
    }

    private static String lines(List<String> statements) {
        return statements.stream().filter(statement -> !statement.isEmpty()).collect(joining("\n"));
    }
}
