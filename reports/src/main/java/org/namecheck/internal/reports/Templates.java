package org.namecheck.internal.reports;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.StringReader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.TextFile;

/** The Mustache templates among the resources. Whatever they insert stays text, in HTML and in XML. */
final class Templates {
    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .emptyStringIsFalse(true)
            .withEscaper(Templates::escape)
            .withLoader(name -> new StringReader(resource(name + ".mustache")));

    private static final Map<String, Template> COMPILED = new ConcurrentHashMap<>();

    private Templates() {}

    static String render(String name, Object context) {
        return COMPILED.computeIfAbsent(name, key -> COMPILER.compile(resource(key + ".mustache"))).execute(context);
    }

    static String resource(String name) {
        return TextFile.resource("reports/" + name);
    }

    /** Control characters are spelt out, because XML has no way to hold them and a page would hide them. */
    static String escape(String text) {
        return Escapers.HTML.escape(Printable.text(text.replace("\r\n", "\n")));
    }
}
