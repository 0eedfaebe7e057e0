import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jruby.Main;
import org.jruby.Ruby;
import org.jruby.RubyInstanceConfig;
import org.jruby.RubyNumeric;
import org.jruby.embed.LocalContextScope;
import org.jruby.embed.LocalVariableBehavior;
import org.jruby.embed.ScriptingContainer;
import org.jruby.exceptions.RaiseException;
import org.jruby.exceptions.SystemExit;
import org.namecheck.api.Embedding;
import org.namecheck.api.Profile;

/** One {@link ScriptingContainer} for each case, or for {@code run}, JRuby's own {@link Main}. */
public final class JRubyEmbedding implements Embedding {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Path folder;
    private ScriptingContainer container;

    /** Null before {@code init} and after teardown. */
    private Ruby ruby;

    JRubyEmbedding() {
        try {
            folder = Files.createTempDirectory("namecheck-jruby");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Set<Profile> profiles() {
        return Set.of(Profile.MODERN);
    }

    @Override
    public void init() {
        container = new ScriptingContainer(LocalContextScope.SINGLETHREAD, LocalVariableBehavior.TRANSIENT);
        configure(container.getProvider().getRubyInstanceConfig());
        ruby = container.getProvider().getRuntime();
    }

    @Override
    public Outcome evalString(String source) {
        return protect(() -> {
            String value = container.parse(source).run().callMethod(ruby.getCurrentContext(), "inspect").toString();
            return Outcome.evaluated(printed(), value);
        });
    }

    @Override
    public void writeFile(String name, String source) {
        try {
            Files.writeString(folder.resolve(name), source);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Outcome load(String name, boolean wrap) {
        return protect(() -> {
            ruby.getLoadService().load(name, wrap);
            return Outcome.loaded(printed());
        });
    }

    /** JRuby has one teardown, so this differs from {@link #stop} only in dropping the status. */
    @Override
    public String rubyFinalize() {
        return stop().out();
    }

    @Override
    public Exit stop() {
        Ruby stopping = ruby;
        ruby = null;
        try {
            stopping.tearDown(true);
            return new Exit(printed(), 0);
        } catch (SystemExit exit) {
            return new Exit(printed(), RubyNumeric.num2int(exit.getException().callMethod("status")));
        }
    }

    @Override
    public Exit run(String source, List<String> arguments) {
        writeFile("-main.rb", source);
        List<String> command = new ArrayList<>(List.of(folder.resolve("-main.rb").toString()));
        command.addAll(arguments);
        RubyInstanceConfig config = new RubyInstanceConfig();
        configure(config);
        try {
            int status = new Main(config).run(command.toArray(String[]::new)).getStatus();
            return new Exit(printed(), status);
        } catch (SystemExit exit) {
            return new Exit(printed(), RubyNumeric.num2int(exit.getException().callMethod("status")));
        }
    }

    /** Only teardown frees a runtime's threads and memory. What it prints now is never read. */
    @Override
    public void close() {
        if (ruby != null) {
            stop();
        }
        for (File file : folder.toFile().listFiles()) {
            file.delete();
        }
        folder.toFile().delete();
    }

    private void configure(RubyInstanceConfig config) {
        config.setDisableGems(true);
        config.setLoadPaths(List.of(folder.toString()));
        config.setExternalEncoding("UTF-8");
        config.setInput(InputStream.nullInputStream());
        config.setOutput(new PrintStream(out, true, UTF_8));
        config.setError(new PrintStream(OutputStream.nullOutputStream()));
    }

    /** The container wraps what was raised. An overflow reaches the host as the JVM's error, not as a Ruby one. */
    private Outcome protect(Supplier<Outcome> action) {
        try {
            return action.get();
        } catch (RuntimeException | StackOverflowError thrown) {
            ruby.getCurrentContext().setErrorInfo(ruby.getNil());
            for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
                if (cause instanceof RaiseException raised) {
                    return Outcome.failed(printed(), raised.getException().getType().getName());
                }
                if (cause instanceof StackOverflowError) {
                    return Outcome.failed(printed(), "SystemStackError");
                }
            }
            throw thrown;
        }
    }

    private String printed() {
        synchronized (out) {
            String text = out.toString(UTF_8);
            out.reset();
            return text;
        }
    }
}
