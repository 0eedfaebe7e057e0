package org.namecheck.internal.spec;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.commonmark.node.BulletList;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.namecheck.api.Profile;

/**
 * The rules as the Markdown specs state them. A rule is a heading that is its id, a paragraph that is its statement, a
 * list with the items {@code Profile:}, {@code Why:}, {@code Source:} and {@code If this fails:}, and a fenced example.
 */
public final class Specs {
    private static final Pattern ID = Pattern.compile("[a-z]+(\\.[a-z0-9-]+){2}");
    private static final Map<String, RuleText> RULES = load();

    private static final Map<String, Integer> PLACES = new HashMap<>();

    static {
        RULES.keySet().forEach(id -> PLACES.put(id, PLACES.size()));
    }

    private Specs() {}

    /** Returns a rule's place in the order of the specs. One that is no longer specified comes last. */
    public static int place(String id) {
        return PLACES.getOrDefault(id, PLACES.size());
    }

    /** Returns every rule of the shipped components, in the order of the specs. */
    public static List<RuleText> rules() {
        List<String> shipped = Components.ALL.stream().map(ComponentType::name).toList();
        return RULES.values().stream()
                .filter(rule -> shipped.contains(rule.component()))
                .toList();
    }

    public static Optional<RuleText> find(String id) {
        return Optional.ofNullable(RULES.get(id));
    }

    /** Returns the rule with that id, or throws {@link BadInput}. */
    public static RuleText rule(String id) {
        return find(id).orElseThrow(() -> new BadInput(noSuchRule(id)));
    }

    public static String noSuchRule(String id) {
        return "no rule " + Json.text(id) + Spelling.suggestion(id, RULES.keySet().stream());
    }

    private static Map<String, RuleText> load() {
        Parser parser =
                Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
        Map<String, RuleText> rules = new LinkedHashMap<>();
        for (ComponentType<?> component : Components.KNOWN) {
            String markdown = TextFile.resource("rules/" + component.name() + ".md");
            for (Node node = parser.parse(markdown).getFirstChild(); node != null; node = node.getNext()) {
                String title = node instanceof Heading ? source(markdown, node).replaceFirst("#+ ", "") : "";
                if (ID.matcher(title).matches() && rules.put(title, section(markdown, title, node)) != null) {
                    throw new IllegalStateException(title + " is specified twice");
                }
            }
        }
        return rules;
    }

    private static RuleText section(String markdown, String id, Node heading) {
        if (!(heading.getNext() instanceof Paragraph statement
                && statement.getNext() instanceof BulletList list
                && list.getNext() instanceof FencedCodeBlock example)) {
            throw new IllegalStateException(id + " needs a statement, a list and an example, in that order");
        }
        Map<String, String> items = new HashMap<>();
        for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
            String[] labelAndText = source(markdown, item.getFirstChild()).split(": ", 2);
            items.put(labelAndText[0], labelAndText[1]);
        }
        UnaryOperator<String> item = label -> requireNonNull(items.get(label), id + " lacks the item " + label);
        return new RuleText(
                id,
                Profile.valueOf(item.apply("Profile").toUpperCase(Locale.ROOT)),
                source(markdown, statement),
                item.apply("Why"),
                item.apply("Source"),
                item.apply("If this fails"),
                example.getLiteral());
    }

    private static String source(String markdown, Node block) {
        return block.getSourceSpans().stream()
                .map(span -> markdown.substring(span.getInputIndex(), span.getInputIndex() + span.getLength()))
                .map(String::strip)
                .collect(joining(" "));
    }
}
