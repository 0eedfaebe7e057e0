import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jcodings.specific.UTF8Encoding;
import org.jruby.Ruby;
import org.jruby.RubyInstanceConfig;
import org.jruby.RubyString;
import org.jruby.RubySymbol;
import org.jruby.exceptions.EncodingError;
import org.jruby.util.ByteList;
import org.namecheck.api.ExtendedSymbols;
import org.namecheck.api.Profile;
import org.namecheck.api.Refusal;

/** The symbols of one JRuby runtime, which all cases share. Its IDs have no scope. */
public final class JRubySymbols implements ExtendedSymbols {
    private static final Ruby RUBY = boot();

    /** JRuby cannot go from an ID to its symbol, and collects a symbol that nothing holds. */
    private final Map<Long, RubySymbol> held = new ConcurrentHashMap<>();

    private final Set<Long> pinned = ConcurrentHashMap.newKeySet();
    private boolean collected;

    @Override
    public Set<Profile> profiles() {
        return Set.of(Profile.MODERN);
    }

    @Override
    public boolean threadSafe() {
        return true;
    }

    @Override
    public long intern(byte[] name) {
        return pin(hold(RUBY.newSymbol(new ByteList(name, UTF8Encoding.INSTANCE, false))));
    }

    @Override
    public String id2name(long id) {
        return new String(held.get(id).getBytes().bytes(), UTF_8);
    }

    @Override
    public long attrset(long id) {
        return pin(hold(held.get(id).asWriter()));
    }

    @Override
    public long strIntern(byte[] bytes) {
        return pin(toSym(bytes));
    }

    @Override
    public long toSym(byte[] bytes) {
        return symbolOf(bytes, "UTF-8");
    }

    /** An earlier case's symbol would decide the encoding of these bytes, so it is collected first. */
    @Override
    public long bytesToSym(byte[] bytes, String encoding) {
        if (!collected) {
            collectSymbols();
        }
        return symbolOf(bytes, encoding);
    }

    private long symbolOf(byte[] bytes, String encoding) {
        RubyString string =
                RUBY.newString(new ByteList(bytes, RUBY.getEncodingService().getEncodingFromString(encoding), true));
        try {
            return hold((RubySymbol) string.callMethod("intern"));
        } catch (EncodingError e) {
            throw new Refusal("invalid", e.getMessage());
        } finally {
            overwrite(string);
        }
    }

    @Override
    public byte[] symToS(long id) {
        RubyString string = (RubyString) held.get(id).callMethod("to_s");
        byte[] bytes = string.getBytes();
        overwrite(string);
        return bytes;
    }

    @Override
    public byte[] symToBytes(long id) {
        return symToS(id);
    }

    @Override
    public String symEncoding(long id) {
        return held.get(id).callMethod("encoding").toString();
    }

    @Override
    public Supplier<byte[]> keepString(long id) {
        return ((RubyString) held.get(id).callMethod("to_s"))::getBytes;
    }

    @Override
    public void dropSymbol(long id) {
        if (!pinned.contains(id)) {
            held.remove(id);
        }
    }

    /** JRuby's {@code GC.start} does nothing. */
    @Override
    public void collectSymbols() {
        System.gc();
        collected = true;
    }

    private long pin(long id) {
        pinned.add(id);
        return id;
    }

    private long hold(RubySymbol symbol) {
        held.put((long) symbol.getId(), symbol);
        return symbol.getId();
    }

    private static void overwrite(RubyString string) {
        string.modifyAndClearCodeRange();
        ByteList bytes = string.getByteList();
        Arrays.fill(bytes.unsafeBytes(), bytes.begin(), bytes.begin() + bytes.length(), (byte) '#');
    }

    private static Ruby boot() {
        RubyInstanceConfig config = new RubyInstanceConfig();
        config.setDisableGems(true);
        return Ruby.newInstance(config);
    }
}
