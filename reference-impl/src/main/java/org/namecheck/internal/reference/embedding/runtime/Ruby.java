package org.namecheck.internal.reference.embedding.runtime;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.embedding.object.IdTable;
import org.namecheck.internal.reference.embedding.object.RArray;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.object.RString;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.reference.symbols.SymbolTable;

/** One interpreter: its parts, and the state that C Ruby keeps in global variables. */
public final class Ruby {
    public final Dialect dialect;
    public final boolean tailCalls;
    public final IdTable<Object> globals = new IdTable<>();
    public final Classes classes;
    public final Evaluator evaluator;
    public final Calls calls;
    public final Definitions definitions;
    public final Loader loader;
    public final Teardown teardown;
    public final Threads threads;
    public final Collector collector;
    public final Core core;

    /** The encoding that {@code -K} chose for all source. */
    public @Nullable Charset kcode;

    final Heap heap = new Heap();

    private final SymbolTable symbols = new SymbolTable();
    private final StringBuilder out = new StringBuilder();

    /** {@code ruby_init}, but for the built-in methods. */
    @SuppressWarnings("NullAway") // The parts use nothing of this before it is whole; Core uses only what precedes it.
    public Ruby(Dialect dialect, boolean tailCalls, Function<Ruby, List<Part>> replacements, Host host) {
        this.dialect = dialect;
        this.tailCalls = tailCalls;
        List<Part> given = replacements.apply(this);
        classes = part(given, Classes.class, new Classes(this));
        evaluator = part(given, Evaluator.class, new Evaluator(this));
        calls = part(given, Calls.class, new Calls(this));
        definitions = part(given, Definitions.class, new Definitions(this));
        loader = part(given, Loader.class, new Loader(this));
        teardown = part(given, Teardown.class, new Teardown(this));
        threads = new Threads(this, host);
        collector = part(given, Collector.class, new Collector(this));
        core = new Core(this);
    }

    private static <P extends Part> P part(List<Part> given, Class<P> kind, P usual) {
        return given.stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst()
                .orElse(usual);
    }

    /** {@code rb_intern}. */
    public Id intern(String name) {
        return new Id(symbols.intern(name), name);
    }

    /** {@code rb_id2name}. */
    public String id2name(Id id) {
        return requireNonNull(symbols.id2name(id.number()));
    }

    public RString string(String text) {
        return heap.charge(new RString(core.string, text), 2L * text.length());
    }

    public RArray array(List<?> items) {
        return heap.charge(new RArray(core.array, items), Heap.SLOT * items.size());
    }

    /** Accounts for the result of arithmetic. */
    public BigInteger integer(BigInteger value) {
        return heap.integer(value);
    }

    /** {@code rb_obj_alloc}. */
    public RObject allocate(RModule klass) {
        return heap.charge(new RObject(klass), 0);
    }

    /** {@code rb_ivar_set}. */
    public void setField(RObject object, Id name, Object value) {
        if (object.fields.get(name) == null) {
            heap.charge(object, 0);
        }
        object.fields.put(name, value);
    }

    /** Returns an error of a built-in class, ready to throw. */
    public Jump.Raise error(RModule klass, String message) {
        RObject error = allocate(klass);
        error.fields.put(core.message, string(message));
        return new Jump.Raise(error);
    }

    /** Returns a number that stands in for the object's address. */
    public long address(RObject object) {
        return heap.address(object);
    }

    /** Writes to standard output. */
    public void print(String text) {
        out.append(Heap.checkLength(out, text));
    }

    /** Returns what was printed since the last call. */
    public String takeOutput() {
        String printed = out.toString();
        out.setLength(0);
        return printed;
    }
}
