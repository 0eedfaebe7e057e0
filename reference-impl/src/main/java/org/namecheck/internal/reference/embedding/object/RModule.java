package org.namecheck.internal.reference.embedding.object;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.embedding.syntax.Id;

/** {@code struct RClass}: a class or a module, and a link of the chain along which methods are sought. */
public final class RModule extends RObject {
    public enum Kind {
        MODULE,
        CLASS,
        SINGLETON,
        /** {@code T_ICLASS}: a module's stand-in within the chain of what includes it. It shares the module's tables. */
        INCLUDED
    }

    /** The body of a method: Ruby code or a built-in. */
    public interface Code {}

    public record Method(Code code, boolean isPrivate) {}

    public final Kind kind;

    /** As {@code inspect} shows it. Something without a real name has one that starts with {@code #}. */
    public final String name;

    public IdTable<Method> methods;
    public IdTable<Object> constants;

    /** The module that this link stands in for, or else itself. */
    public final RModule origin;

    /** The next link ({@code super}). */
    public @Nullable RModule parent;

    /** The methods that real Ruby has here and this interpreter lacks. */
    public Set<String> absent = Set.of();

    /** Whether some class or module has included this one. */
    public boolean isMixedIn;

    public RModule(Kind kind, String name, @Nullable RModule klass, @Nullable RModule parent) {
        super(klass);
        this.kind = kind;
        this.name = name;
        this.parent = parent;
        this.methods = new IdTable<>();
        this.constants = new IdTable<>();
        this.origin = this;
    }

    /** {@code include_class_new}. */
    public RModule(RModule origin, @Nullable RModule parent) {
        super(origin.klass());
        this.kind = Kind.INCLUDED;
        this.name = origin.name;
        this.parent = parent;
        this.methods = origin.methods;
        this.constants = origin.constants;
        this.origin = origin;
        this.absent = origin.absent;
    }

    /** {@code rb_singleton_class_clone}. */
    public RModule cloneSingleton() {
        RModule clone = new RModule(kind, name, null, parent);
        clone.methods = methods.copy();
        clone.constants = constants.copy();
        clone.absent = absent;
        return clone;
    }

    /** Returns the classes and modules of the chain, this one first. */
    public List<RModule> ancestors() {
        List<RModule> ancestors = new ArrayList<>();
        for (RModule link = this; link != null; link = link.parent) {
            ancestors.add(link.origin);
        }
        return ancestors;
    }

    /** Returns whether this is the other, descends from it or includes it. */
    public boolean isBelow(RModule other) {
        return ancestors().contains(other);
    }

    public @Nullable RModule superclass() {
        RModule link = parent;
        while (link != null && link.kind == Kind.INCLUDED) {
            link = link.parent;
        }
        return link;
    }

    /** {@code rb_class_real}: the first link that is an ordinary class. */
    public RModule real() {
        RModule link = this;
        while (link.kind != Kind.CLASS) {
            link = requireNonNull(link.parent);
        }
        return link;
    }

    /** Returns the constant of this module or of an ancestor. */
    public @Nullable Object findConstant(Id name) {
        for (RModule link = this; link != null; link = link.parent) {
            Object value = link.constants.get(name);
            if (value != null) {
                return value;
            }
        }
        return null;
    }
}
