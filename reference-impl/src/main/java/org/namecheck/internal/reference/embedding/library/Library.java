package org.namecheck.internal.reference.embedding.library;

import java.util.function.Function;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.runtime.Builtin;
import org.namecheck.internal.reference.embedding.runtime.Ruby;

/** Gives the built-in classes their methods ({@code rb_call_inits}). */
public final class Library {
    /** Defines methods on one class. */
    record On(Ruby ruby, RModule owner) {
        /** {@code rb_define_method}. */
        On method(String name, int arity, Function<Builtin.Args, Object> function) {
            return define(name, new Builtin(arity, arity, function), false);
        }

        /** {@code rb_define_private_method}. */
        On function(String name, int least, int most, Function<Builtin.Args, Object> function) {
            return define(name, new Builtin(least, most, function), true);
        }

        On define(String name, Builtin builtin, boolean isPrivate) {
            owner.methods.put(ruby.intern(name), new RModule.Method(builtin, isPrivate));
            return this;
        }
    }

    /** The most arguments of a method that takes any number. */
    static final int MANY = Integer.MAX_VALUE;

    private Library() {}

    public static void install(Ruby ruby) {
        ObjectMethods.install(ruby);
        ValueMethods.install(ruby);
        ProcessMethods.install(ruby);
    }
}
