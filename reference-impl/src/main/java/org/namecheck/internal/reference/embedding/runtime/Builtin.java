package org.namecheck.internal.reference.embedding.runtime;

import java.util.List;
import java.util.function.Function;
import org.namecheck.internal.reference.embedding.object.RModule;

/** A method written in Java ({@code NODE_CFUNC}). Real Ruby may take arguments beyond its range; it refuses them. */
public record Builtin(int least, int most, Function<Args, Object> function) implements RModule.Code {
    /** What a built-in is called with. */
    public record Args(Ruby ruby, Calls.Invocation call, Frame frame) {
        public Object self() {
            return call.receiver();
        }

        public <T> T self(Class<T> type) {
            return as(type, self());
        }

        public List<Object> all() {
            return call.arguments();
        }

        public Object get(int index) {
            return all().get(index);
        }

        /** Returns an argument of the only type that the subset allows there. */
        public <T> T get(int index, Class<T> type) {
            return as(type, get(index));
        }

        public RProc block() {
            if (call.block() == null) {
                throw outside("without a block");
            }
            return call.block();
        }

        /** {@code rb_funcall}. */
        public Object send(Object receiver, String name, Object... arguments) {
            return ruby.calls.send(receiver, ruby.intern(name), List.of(arguments), null, frame);
        }

        /** Returns the refusal of this use of the method. */
        public Abort outside(String use) {
            return frame.outside("`" + call.name() + "` " + use);
        }

        private <T> T as(Class<T> type, Object value) {
            if (!type.isInstance(value)) {
                throw outside("with an instance of " + ruby.classes.realClassOf(value).name);
            }
            return type.cast(value);
        }
    }
}
