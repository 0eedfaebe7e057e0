package org.namecheck.internal.benchmarks.bugs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.adapters.map.MapMaker.Reflection;
import org.namecheck.internal.spec.Json;

/** Jackson's symbol tables, reached as its users reach them: each name is parsed as the next field of a document. */
final class ParsedNames implements UnaryOperator<String> {
    /** How a bug's calls name this class, with the number of names in each document. */
    static final String CALLS = "json-\\d+";

    private static final Expression NEXT = new Expression("nextToken()");
    private static final Expression NAME = new Expression("getCurrentName();nextToken()");
    private static final Expression CLOSE = new Expression("close()");

    /** A document that is written while it is read. */
    private static final class Feed extends ByteArrayInputStream {
        Feed() {
            super(new byte[0]);
        }

        void offer(String text) {
            byte[] unread = readAllBytes();
            buf = (new String(unread, UTF_8) + text).getBytes(UTF_8);
            pos = 0;
            count = buf.length;
        }
    }

    private final Object factory;
    private final boolean chars;
    private final int namesInDocument;
    private Feed feed = new Feed();
    private @Nullable Object parser;
    private int names;

    ParsedNames(Class<?> factory, boolean chars, int namesInDocument) {
        this.factory = requireNonNull(new Expression("new()").on(factory));
        this.chars = chars;
        this.namesInDocument = namesInDocument;
    }

    @Override
    public String apply(String name) {
        String field = Json.text(name) + ":{}";
        if (parser == null) {
            feed = new Feed();
            feed.offer("{" + field);
            Object source = chars ? new InputStreamReader(feed, UTF_8) : feed;
            parser = requireNonNull(Reflection.result(() -> factory.getClass()
                    .getMethod("createParser", chars ? Reader.class : InputStream.class)
                    .invoke(factory, source)));
            NEXT.on(parser);
        } else {
            feed.offer("," + field);
        }
        NEXT.on(parser);
        String canonical = (String) requireNonNull(NAME.on(parser));
        NEXT.on(parser);
        if (++names % namesInDocument == 0) {
            CLOSE.on(parser);
            parser = null;
        }
        return canonical;
    }
}
