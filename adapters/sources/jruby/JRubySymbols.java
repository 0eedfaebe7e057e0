import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jcodings.specific.UTF8Encoding;
import org.jruby.Ruby;
import org.jruby.RubyInstanceConfig;
import org.jruby.RubyString;
import org.jruby.RubySymbol;
import org.jruby.util.ByteList;
import org.namecheck.api.Profile;
import org.namecheck.api.Symbols;

/** The symbols of one JRuby runtime, which all cases share. Its IDs have no scope. */
public final class JRubySymbols implements Symbols {
    private static final Ruby RUBY = boot();

    /** JRuby cannot go from an ID to its symbol, and collects a symbol that nothing holds. */
    private final Map<Long, RubySymbol> held = new HashMap<>();

    @Override
    public Set<Profile> profiles() {
        return Set.of(Profile.MODERN);
    }

    @Override
    public long intern(byte[] name) {
        return hold(RUBY.newSymbol(new ByteList(name, UTF8Encoding.INSTANCE, false)));
    }

    @Override
    public String id2name(long id) {
        return new String(held.get(id).getBytes().bytes(), UTF_8);
    }

    @Override
    public long attrset(long id) {
        return hold(held.get(id).asWriter());
    }

    @Override
    public long strIntern(byte[] bytes) {
        RubyString string = RUBY.newString(new ByteList(bytes, UTF8Encoding.INSTANCE, true));
        RubySymbol symbol = (RubySymbol) string.callMethod("intern");
        overwrite(string);
        return hold(symbol);
    }

    @Override
    public byte[] symToS(long id) {
        RubyString string = (RubyString) held.get(id).callMethod("to_s");
        byte[] bytes = string.getBytes();
        overwrite(string);
        return bytes;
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
