import java.util.List;
import java.util.function.Supplier;
import org.jruby.runtime.Constants;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.internal.spec.wire.Server;

/** The adapter to JRuby. It is compiled against the user's jar, so that building Namecheck needs no JRuby. */
public final class JRubyAdapter implements Implementation {
    public static void main(String[] arguments) {
        Server.serveAndExit(JRubyAdapter::new);
    }

    @Override
    public String name() {
        return "jruby";
    }

    @Override
    public String version() {
        return Constants.VERSION;
    }

    @Override
    public List<Supplier<? extends Component>> components() {
        return List.of(JRubySymbols::new, JRubyEmbedding::new);
    }
}
