package org.namecheck.internal.reference.embedding;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Embedding;
import org.namecheck.api.ExtendedEmbedding;
import org.namecheck.api.MultipleEmbedding;
import org.namecheck.api.Profile;
import org.namecheck.api.Refusal;
import org.namecheck.internal.reference.embedding.library.Library;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.runtime.Abort;
import org.namecheck.internal.reference.embedding.runtime.Dialect;
import org.namecheck.internal.reference.embedding.runtime.Frame;
import org.namecheck.internal.reference.embedding.runtime.Host;
import org.namecheck.internal.reference.embedding.runtime.Jump;
import org.namecheck.internal.reference.embedding.runtime.Part;
import org.namecheck.internal.reference.embedding.runtime.Ruby;
import org.namecheck.internal.reference.embedding.syntax.NodeDump;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** The reference for {@code embedding}: the host's side of the C API. Making one is free; {@code init} boots it. */
public class ReferenceEmbedding implements ExtendedEmbedding, MultipleEmbedding {
    /** Only a line feed ends a line of a template. */
    private static final Pattern PLACEHOLDER = Pattern.compile("@([^@\n]*+)@");

    private static final int MAX_FILLED = 1 << 22;

    private final Dialect dialect;
    private final Host host = new Host();
    private final Map<String, String> files = new HashMap<>();
    private final List<Embedding> others = new ArrayList<>();
    private @Nullable Ruby ruby;
    private boolean ended;

    public ReferenceEmbedding(Dialect dialect) {
        this.dialect = dialect;
    }

    public static ReferenceEmbedding classic() {
        return new ReferenceEmbedding(Dialect.CLASSIC);
    }

    public static ReferenceEmbedding modern() {
        return new ReferenceEmbedding(Dialect.MODERN);
    }

    @Override
    public Set<Profile> profiles() {
        return Set.of(dialect.profile());
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        return Map.of(EmbeddingOperation.HARD_EXIT.wireName(), true);
    }

    @Override
    public void init() {
        start(false);
    }

    @Override
    public void initTailCalls() {
        start(true);
    }

    @Override
    public Outcome evalString(String source) {
        return protect(
                running(), ruby -> ruby.calls.show(ruby.loader.evalString(source), "inspect", ruby.loader.hostFrame()));
    }

    @Override
    public void writeFile(String name, String source) {
        files.put(name, source);
    }

    @Override
    public Outcome load(String name, boolean wrap) {
        return protect(running(), ruby -> {
            ruby.loader.load(name, wrap, ruby.loader.hostFrame());
            return null;
        });
    }

    @Override
    public String rubyFinalize() {
        return end(ruby -> {
            ruby.teardown.rubyFinalize();
            return ruby.takeOutput();
        });
    }

    @Override
    public Exit stop() {
        return end(ruby -> exit(ruby, null));
    }

    @Override
    public Exit run(String source, List<String> arguments) {
        return runCommandLine(
                Stream.concat(Stream.of("-e", source, "--"), arguments.stream()).toList());
    }

    @Override
    public Exit runCommandLine(List<String> words) {
        RubyOptions options = RubyOptions.parse(words);
        init();
        return end(ruby -> {
            try {
                return exit(ruby, rubyRun(ruby, options));
            } catch (Abort.HardExit exit) {
                return hardExit(ruby, exit.status);
            } catch (Abort abort) {
                warn(requireNonNull(abort.getMessage()));
                return new Exit(ruby.takeOutput(), 1);
            }
        });
    }

    @Override
    public String collectGarbage() {
        Outcome outcome = protect(running(), ruby -> {
            ruby.collector.collect();
            return null;
        });
        if (outcome.raised() != null) {
            throw new Refusal("other", "the collection ended in " + outcome.raised());
        }
        return outcome.out();
    }

    @Override
    public @Nullable Tree nodeTree(String source) {
        Ruby ruby = running();
        return host.run(() -> {
                    try {
                        return Optional.ofNullable(newNodeDump()
                                .dump(ruby.loader
                                        .compile("(eval)", source, Set.of())
                                        .tree()));
                    } catch (Jump.Raise raise) {
                        throw new Refusal("syntax", ruby.calls.asString(raise.error, ruby.loader.hostFrame()));
                    } catch (NodeDump.Undumpable e) {
                        throw new Refusal("syntax", requireNonNull(e.getMessage()));
                    }
                })
                .orElse(null);
    }

    @Override
    public String fillTemplate(String text, Map<String, String> values) {
        StringBuilder filled = new StringBuilder();
        Matcher placeholder = placeholder().matcher(text);
        while (placeholder.find()) {
            String value = values.getOrDefault(placeholder.group(1), "");
            placeholder.appendReplacement(filled, Matcher.quoteReplacement(value));
            if (filled.length() > MAX_FILLED) {
                throw new Refusal("other", "the filled template passed " + MAX_FILLED + " characters");
            }
        }
        return placeholder.appendTail(filled).toString();
    }

    @Override
    public Embedding openInterpreter() {
        Embedding other = new ReferenceEmbedding(dialect);
        others.add(other);
        other.init();
        return other;
    }

    @Override
    public void close() {
        others.forEach(Embedding::close);
        host.close();
    }

    /** {@code ruby_init}. */
    protected Ruby boot(boolean tailCalls) {
        Ruby booted = new Ruby(dialect, tailCalls, this::replacements, host);
        Library.install(booted);
        booted.loader.connect(files::get, this::warn);
        return booted;
    }

    /** Returns the parts that take the place of the usual ones of their kinds. */
    protected List<Part> replacements(Ruby ruby) {
        return List.of();
    }

    /** {@code ruby_set_argv}. */
    protected void setArgv(Ruby ruby, List<String> arguments) {
        ruby.core.object.constants.put(
                ruby.intern("ARGV"),
                ruby.array(arguments.stream().map(ruby::string).toList()));
    }

    /** {@code ruby_stop}, after the script's error if it had one. */
    protected Exit exit(Ruby ruby, @Nullable RObject error) {
        int status = ruby.teardown.rubyStop(error);
        return new Exit(ruby.takeOutput(), status);
    }

    /** {@code _exit}: there is no teardown. */
    protected Exit hardExit(Ruby ruby, int status) {
        return new Exit(ruby.takeOutput(), status);
    }

    /** Returns the program that the {@code -e} options make. */
    protected String script(List<String> lines) {
        return String.join("\n", lines);
    }

    /** {@code require_libraries}: each file runs once, however often it was named. */
    protected void requireLibraries(Ruby ruby, List<String> files) {
        files.stream().distinct().forEach(file -> ruby.loader.load(file, false, ruby.loader.hostFrame()));
    }

    protected NodeDump newNodeDump() {
        return new NodeDump();
    }

    /** Returns the pattern of a template's placeholder, whose first group is the key. */
    protected Pattern placeholder() {
        return PLACEHOLDER;
    }

    /** Says where a program left the subset or passed a limit, since a reply holds only the error's class. */
    protected void warn(String message) {
        System.err.println("reference: " + Json.text(message));
    }

    /** Returns the interpreter, if it has started and not ended. */
    private Ruby running() {
        if (ruby == null || ended) {
            throw new Refusal("other", ended ? "the interpreter has ended" : "the interpreter needs init first");
        }
        return ruby;
    }

    private void start(boolean tailCalls) {
        if (ruby != null) {
            throw new Refusal("other", "the interpreter has already started");
        }
        ruby = boot(tailCalls);
    }

    /** {@code ruby_run}: the libraries run before the script is even compiled. Returns the error that ended it. */
    private @Nullable RObject rubyRun(Ruby ruby, RubyOptions options) {
        Frame host = ruby.loader.hostFrame();
        setArgv(ruby, options.argv());
        ruby.kcode = options.kcode();
        try {
            String file = options.lines().isEmpty() ? options.operands().get(0) : "-e";
            String source = options.lines().isEmpty() ? ruby.loader.source(file) : script(options.lines());
            requireLibraries(ruby, options.libraries());
            ruby.loader.runFile(file, source, host.top, host);
            return null;
        } catch (Jump.Raise raise) {
            return raise.error;
        }
    }

    /** {@code rb_protect}: an error reaches the host, and is gone once it is reported. */
    private Outcome protect(Ruby ruby, Function<Ruby, @Nullable String> work) {
        return host.run(() -> {
            try {
                String value = work.apply(ruby);
                return new Outcome(ruby.takeOutput(), value, null);
            } catch (Jump.Raise raise) {
                return Outcome.failed(ruby.takeOutput(), ruby.classes.realClassOf(raise.error).name);
            } catch (Abort abort) {
                warn(requireNonNull(abort.getMessage()));
                return Outcome.failed(ruby.takeOutput(), abort.raised);
            }
        });
    }

    /** Does the last thing that an interpreter does. Its reply has no room for an error's class. */
    private <T> T end(Function<Ruby, T> teardown) {
        Ruby last = running();
        ended = true;
        try {
            return host.run(() -> teardown.apply(last));
        } catch (Abort abort) {
            throw new Refusal("other", abort.raised + ": " + abort.getMessage());
        }
    }
}
