package org.namecheck.internal.reference.embedding.runtime;

import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.runtime.Dialect.Trait;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.reference.embedding.syntax.Parser;
import org.namecheck.internal.reference.embedding.syntax.SyntaxError;

/** Compiles a source, then runs it at a top level: as a string, as the script or as a loaded file. */
public class Loader extends Part {
    /** Bytes of tree for one character of source. */
    private static final int TREE = 24;

    /** The top-level variables of evaluations, where they persist. */
    final Frame.Locals topLocals = new Frame.Locals();

    private Set<Id> topNames = Set.of();
    private Function<String, @Nullable String> loadPath = name -> null;
    private Consumer<String> warnings = warning -> {};

    public Loader(Ruby ruby) {
        super(ruby);
    }

    /** {@code ruby_init_loadpath}: says where sources come from, and who hears of those that leave the subset. */
    public void connect(Function<String, @Nullable String> loadPath, Consumer<String> warnings) {
        this.loadPath = loadPath;
        this.warnings = warnings;
    }

    /** Returns the frame from which the host calls into Ruby. */
    public Frame hostFrame() {
        return topFrame(mainTop(), new Frame.Unit("(host)"), new Frame.Locals(), 0);
    }

    /** {@code rb_compile_string}: runs nothing, and raises SyntaxError unless all of the source is good. */
    public Parser.Program compile(String file, String source, Set<Id> locals) {
        try {
            return Parser.parse(source, locals, ruby::intern, !ruby.dialect.has(Trait.NO_END_IN_METHODS));
        } catch (SyntaxError e) {
            String message = file + ", " + e.getMessage();
            if (e.isOutsideSubset()) {
                warnings.accept(message);
            }
            throw ruby.error(ruby.core.syntaxError, message);
        }
    }

    /** {@code rb_eval_string}. */
    public Object evalString(String source) {
        boolean persist = ruby.dialect.has(Trait.LOCALS_PERSIST);
        Parser.Program program = compile("(eval)", source, topNames);
        if (persist) {
            topNames = program.locals();
        }
        return evalNode(
                program, topFrame(mainTop(), unit("(eval)", source), persist ? topLocals : new Frame.Locals(), 0));
    }

    /** {@code rb_load}. */
    public void load(String file, boolean wrap, Frame caller) {
        runFile(file, source(file), wrap ? wrap() : plainTop(caller), caller);
    }

    /** Returns what a file holds, or raises LoadError. */
    public String source(String file) {
        String source = findFile(file);
        if (source == null) {
            throw ruby.error(ruby.core.loadError, "no such file to load -- " + file);
        }
        return source;
    }

    /** Compiles and runs a file's source, with local variables of its own. */
    public void runFile(String file, String source, Frame.Top top, Frame caller) {
        Parser.Program program = compile(file, source, Set.of());
        int depth = caller.depth + Calls.CALL + program.locals().size();
        evalNode(program, topFrame(top, unit(file, source), new Frame.Locals(), depth));
    }

    /** {@code rb_find_file}: returns the source, or null. */
    public @Nullable String findFile(String file) {
        return loadPath.apply(file);
    }

    /** {@code eval_node}. */
    protected Object evalNode(Parser.Program program, Frame frame) {
        return ruby.evaluator.eval(program.tree(), frame);
    }

    /** Returns the real top level: self is main, and definitions go to Object. */
    public Frame.Top mainTop() {
        return new Frame.Top(ruby.core.main, new Frame.Cref(ruby.core.object, null));
    }

    /** Returns the top level of a load without wrap. */
    private Frame.Top plainTop(Frame caller) {
        return ruby.dialect.has(Trait.PLAIN_LOAD_UNWRAPS) ? mainTop() : caller.top;
    }

    /** Returns the top level of a wrapped load. */
    protected Frame.Top wrap() {
        RModule wrapper = newWrapper();
        RObject self = cloneMain();
        extend(self, wrapper);
        return new Frame.Top(self, new Frame.Cref(wrapper, mainTop().cref()));
    }

    /** {@code rb_module_new}: the anonymous module that takes a wrapped file's definitions. */
    protected RModule newWrapper() {
        return ruby.classes.newModule(ruby.classes.anyToS(new RObject(ruby.core.module)));
    }

    /** {@code rb_obj_clone}: main's instance variables and singleton methods are copied, not shared. */
    protected RObject cloneMain() {
        RObject main = ruby.core.main;
        RObject clone = new RObject(main.klass().cloneSingleton());
        clone.fields = main.fields.copy();
        return ruby.heap.charge(
                clone, Heap.SLOT * (main.fields.size() + main.klass().methods.size()));
    }

    /** {@code rb_extend_object}: lets a wrapped file call its own top-level methods. */
    protected void extend(RObject self, RModule wrapper) {
        ruby.classes.includeModule(self.klass(), wrapper);
    }

    private Frame.Unit unit(String file, String source) {
        return ruby.heap.charge(new Frame.Unit(file), (long) TREE * source.length());
    }

    private static Frame topFrame(Frame.Top top, Frame.Unit unit, Frame.Locals locals, int depth) {
        return new Frame(new Frame.Context(top.self(), top.cref(), unit, true, null), locals, top, depth);
    }
}
