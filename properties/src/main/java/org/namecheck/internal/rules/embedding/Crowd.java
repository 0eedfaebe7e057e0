package org.namecheck.internal.rules.embedding;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.embedding.Exchange.Act;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** Many things of one kind, numbered from 1. A sum over them shows if one is lost, or taken for another. */
record Crowd(Kind kind, int size) {
    /** In a template, what stands between backquotes is repeated with each number for {@code #}. */
    enum Kind {
        LOCALS("def f; `v# = #; `$s = 0; `$s = $s + v#; `$s; end; f"),
        CAPTURED_LOCALS("def g; `v# = #; `proc { $s = 0; `$s = $s + v#; `$s }; end; g.call"),
        PARAMETERS("def h(v0`, v#`); $s = v0; `$s = $s + v#; `$s; end; h(0`, #`)"),
        ELEMENTS("$a = [0`, #`]; $s = 0; `$s = $s + $a[#]; `$s"),
        /** The other sums are written as statements, so that only this one nests. */
        TERMS("0` + #`"),
        GLOBALS("`$g# = #; `$s = 0; `$s = $s + $g#; `$s"),
        INSTANCE_VARIABLES("`@i# = #; `$s = 0; `$s = $s + @i#; `$s"),
        CONSTANTS("`K# = #; `$s = 0; `$s = $s + K#; `$s"),
        METHODS("`def m#; #; end; `$s = 0; `$s = $s + m#; `$s"),
        ANCESTORS(
                "class A; def f; 0; end; end; `module M#; def f; super() + #; end; end; `class B < A; `include M#; `end; B.new.f"),
        /** Each file is written and loaded by itself. */
        FILES("$files"),
        /** These are registered from the highest number down, so they must run from 1 up. */
        HANDLERS(
                "$h = 0; END { p $h }; def on(n); at_exit { $h = $h + 1 if $h + 1 == n }; end; $n = SIZE; while $n > 0; on($n); $n = $n - 1; end; nil"),
        FINALIZERS(
                "$f = 0; $all = nil; $count = proc { $f = $f + 1; p $f if $f >= SIZE }; "
                        + "$n = SIZE; while $n > 0; $all = [Object.new, $all]; ObjectSpace.define_finalizer($all[0], $count); $n = $n - 1; end; nil");

        final String template;

        Kind(String template) {
            this.template = template;
        }

        /** Returns the limits that its members count towards. */
        List<Limit> limits() {
            return switch (this) {
                case LOCALS, CAPTURED_LOCALS -> List.of(Limit.LOCALS);
                case PARAMETERS -> List.of(Limit.LOCALS, Limit.PARAMETERS);
                case TERMS -> List.of(Limit.NESTING);
                default -> List.of();
            };
        }

        boolean runsAtStop() {
            return this == HANDLERS || this == FINALIZERS;
        }
    }

    private static final Pattern REPEATED = Pattern.compile("`(.*?)`");

    static Session session(Draw draw, int size) {
        boolean loads = draw.dice.offers(EmbeddingOperation.WRITE_FILE) && draw.dice.offers(EmbeddingOperation.LOAD);
        Set<Limit> trimmedBy = EnumSet.noneOf(Limit.class);
        List<Crowd> crowds = Stream.of(Kind.values())
                .filter(kind ->
                        kind == Kind.FILES ? loads : !kind.runsAtStop() || draw.dice.offers(EmbeddingOperation.STOP))
                .filter(kind -> draw.mayUse(kind.template))
                .map(kind -> new Crowd(kind, size).within(draw.dice.offer().limits(), trimmedBy))
                .toList();
        return Session.of(new Series<>(crowds, Crowd::layout, Crowd::smaller)
                        .about(chosen -> chosen.stream().anyMatch(crowd -> crowd.size > 2)))
                .trimmedBy(trimmedBy);
    }

    private Crowd within(Limits limits, Set<Limit> trimmedBy) {
        long fitting = size;
        for (Limit limit : kind.limits()) {
            long most = limits.of(limit) - (kind == Kind.PARAMETERS ? 1 : 0); // Its v0 counts too.
            if (most < size) {
                trimmedBy.add(limit);
                fitting = Math.min(fitting, most);
            }
        }
        return new Crowd(kind, (int) fitting);
    }

    private static List<Exchange> layout(List<Crowd> crowds) {
        List<Exchange> exchanges = new ArrayList<>();
        crowds.forEach(crowd -> exchanges.addAll(crowd.exchanges()));
        String out = crowds.stream()
                .filter(crowd -> crowd.kind.runsAtStop())
                .map(crowd -> crowd.size + "\n")
                .collect(joining());
        if (!out.isEmpty()) {
            exchanges.add(Exchange.stop(out, 0));
        }
        return exchanges;
    }

    private List<Exchange> exchanges() {
        List<Exchange> exchanges = new ArrayList<>();
        for (int i = 1; i <= size && kind == Kind.FILES; i++) {
            exchanges.add(Exchange.write(Act.FIRST, "f" + i + ".rb", "$files = ($files || 0) + " + i + "\n"));
            exchanges.add(Exchange.load(Act.FIRST, "f" + i + ".rb", i % 2 == 0, "", Value.NIL));
        }
        String source = REPEATED.matcher(kind.template.replace("SIZE", String.valueOf(size)))
                .replaceAll(part -> Matcher.quoteReplacement(IntStream.rangeClosed(1, size)
                        .mapToObj(i -> part.group(1).replace("#", String.valueOf(i)))
                        .collect(joining())));
        exchanges.add(
                Exchange.eval(Act.FIRST, source, "", kind.runsAtStop() ? Value.NIL : Value.of(size * (size + 1L) / 2)));
        return exchanges;
    }

    private Stream<Crowd> smaller() {
        return Stream.iterate(size / 2, cut -> cut > 0, cut -> cut / 2).map(cut -> new Crowd(kind, size - cut));
    }
}
