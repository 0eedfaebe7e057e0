package org.namecheck.internal.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.assertj.core.api.Assertions;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;

/** What is written can be read back: JSON, replies, hello, transcripts, and requests through the server. */
@PropertyDefaults(tries = 200)
class FormatProperties {
    @Property(seed = "1")
    void jsonComesBack(@ForAll("values") Object value) throws Malformed {
        assertThat(Json.read(Json.text(value))).isEqualTo(value);
        byte[] bytes = Json.text(value).getBytes(UTF_8);
        assertThat(Json.read(bytes, 0, bytes.length)).isEqualTo(value);
    }

    @Property(seed = "2")
    void replyComesBack(@ForAll("replies") Reply reply) throws Malformed {
        assertThat(Reply.fromJson(Json.read(Json.text(reply.toJson())))).isEqualTo(reply);
    }

    @Property(seed = "3")
    void helloComesBack(@ForAll("texts") String name, @ForAll("texts") String operation, @ForAll boolean flag)
            throws Malformed {
        Offer offer = new Offer(List.of(operation), List.of("modern"), Map.of("stored_keys", flag));
        Hello hello = new Hello("x" + name, name, Map.of(name, offer), List.of(name));
        assertThat(Hello.fromJson(Json.read(Json.text(hello.toJson())))).isEqualTo(hello);
    }

    @Property(seed = "4")
    void transcriptComesBack(@ForAll("transcripts") Transcript written) {
        assertThat(TranscriptReader.read("", 1, written.toString()))
                .singleElement()
                .satisfies(read -> {
                    assertThat(read.toCase()).isEqualTo(written.toCase());
                    assertThat(read).hasToString(written.toString());
                });
    }

    @Property(seed = "5")
    void anyExpectedValueComesBack(@ForAll("replies") Reply reply, @ForAll("texts") String key) {
        Call call = TableOperation.LOOKUP.call("t", "=>" + key.replace("\0", ""));
        Transcript.Step step = new Transcript.Step(2, call, reply);
        Transcript written = new Transcript("", 1, null, TableOperation.COMPONENT, List.of(step));
        assertThat(TranscriptReader.read("", 1, written.toString())).containsExactly(written);
    }

    @Property(seed = "6")
    void mangledTranscriptIsReadOrRefusedWithItsLine(
            @ForAll("transcripts") Transcript written, @ForAll Random random, @ForAll("texts") String noise) {
        StringBuilder text = new StringBuilder(written.toString());
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(4), noise);
        Throwable refusal = Assertions.catchThrowable(() -> TranscriptReader.read("f", 1, text.toString()));
        if (refusal != null) {
            assertThat(refusal).isInstanceOf(BadInput.class).hasMessageFindingMatch("^f:\\d+: \\S");
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "a",
                        " ",
                        "\"",
                        "\\",
                        "=>",
                        "#",
                        "\n",
                        "\r",
                        "\0",
                        "\033",
                        "é",
                        "\u2028",
                        "\uD83D\uDE00",
                        "error")
                .list()
                .ofMaxSize(6)
                .map(pieces -> String.join("", pieces));
    }

    @Provide
    Arbitrary<Object> values() {
        Arbitrary<Object> atoms = Arbitraries.<Object>oneOf(texts(), Arbitraries.longs(), Arbitraries.of(true, false));
        return Arbitraries.recursive(
                () -> atoms.injectNull(0.1),
                inner -> Arbitraries.<Object>oneOf(
                        inner.list().ofMaxSize(3),
                        Arbitraries.maps(texts(), inner).ofMaxSize(3)),
                0,
                3);
    }

    @Provide
    Arbitrary<Reply> replies() {
        return Arbitraries.oneOf(values().map(Reply::ok), texts().map(Reply::error));
    }

    /** The start of a case of any rule of any component. */
    @Provide
    Arbitrary<Transcript> transcripts() {
        return Arbitraries.of(Rules.BOOK.all())
                .flatMap(rule -> rule.trials(
                                new JavaAdapter(References.CLASSIC).hello().offer(rule.component()))
                        .map(trial -> trial.prefix(Math.min(200, trial.calls().size()))
                                .transcript(rule.id())));
    }
}
