package org.namecheck.internal.reference.embedding.runtime;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RModule.Kind;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.syntax.Id;

/** Makes classes, metaclasses and modules, and links them ({@code class.c}). */
public class Classes extends Part {
    /** Bytes for a class's tables. */
    private static final int TABLES = 512;

    public Classes(Ruby ruby) {
        super(ruby);
    }

    /**
     * The patch in {@code Init_Object}: each of the first classes, root first, gets a metaclass that descends from the
     * one before. The root's descends from Class. This and the three steps below run before {@code ruby.core} is set.
     */
    void bootMetaclasses(List<RModule> first, RModule classClass) {
        RModule metaclass = classClass;
        for (RModule klass : first) {
            metaclass = makeSingleton(klass, klass.name, metaclass);
        }
    }

    /** {@code rb_make_metaclass}. */
    RModule makeSingleton(RObject owner, String ownerName, RModule superclass) {
        RModule singleton = new RModule(Kind.SINGLETON, "#<Class:" + ownerName + ">", null, superclass);
        owner.setKlass(singleton);
        return ruby.heap.charge(singleton, TABLES);
    }

    /** {@code rb_define_class_id}. */
    RModule newClass(String name, RModule superclass) {
        RModule klass = new RModule(Kind.CLASS, name, null, superclass);
        makeSingleton(klass, name, superMetaclass(superclass));
        return ruby.heap.charge(klass, TABLES);
    }

    /** Returns what a new subclass's metaclass descends from. This is why class methods are inherited. */
    protected RModule superMetaclass(RModule superclass) {
        return superclass.klass();
    }

    /** {@code rb_module_new}. */
    public RModule newModule(String name) {
        return ruby.heap.charge(new RModule(Kind.MODULE, name, ruby.core.module, null), TABLES);
    }

    /** {@code rb_check_inheritable}. */
    protected RModule checkInheritable(Object superclass) {
        if (superclass instanceof RModule klass && klass.kind == Kind.CLASS && !klass.equals(ruby.core.klass)) {
            return klass;
        }
        throw ruby.error(ruby.core.typeError, "a superclass must be an ordinary class other than Class");
    }

    /** {@code rb_include_module}: puts the module and its own includes right after the class, unless it has them. */
    public void includeModule(RModule klass, RModule module) {
        module.isMixedIn = true;
        RModule last = klass;
        for (RModule mixin : module.ancestors()) {
            if (!klass.isBelow(mixin)) {
                last.parent = ruby.heap.charge(new RModule(mixin, last.parent), 0);
            }
            // The rest follow this one, wherever among the class's own includes it now stands.
            for (RModule link = last.parent; link != null && link.kind == Kind.INCLUDED; link = link.parent) {
                if (link.origin.equals(mixin)) {
                    last = link;
                }
            }
        }
    }

    /** {@code CLASS_OF}. */
    public RModule classOf(Object value) {
        if (value instanceof BigInteger) {
            return ruby.core.integer;
        } else if (value instanceof RModule singleton && singleton.kind == Kind.SINGLETON) {
            // A singleton class answers to the class methods of the first real class above it.
            return singleton.real().klass();
        } else if (value instanceof RObject object) {
            return object.klass();
        } else if (value instanceof Boolean truth) {
            return truth ? ruby.core.trueClass : ruby.core.falseClass;
        }
        return value instanceof Id ? ruby.core.symbol : ruby.core.nil;
    }

    /** {@code rb_obj_class}: the class that a program is shown. */
    public RModule realClassOf(Object value) {
        return classOf(value).real();
    }

    /** {@code rb_obj_is_kind_of}. */
    public boolean isKindOf(Object value, RModule module) {
        return classOf(value).isBelow(module);
    }

    /** {@code rb_singleton_class}: made when it is first asked for, except that every class is born with one. */
    public RModule singletonClass(Object value, Frame frame) {
        if (!(value instanceof RObject object) || (value instanceof RModule module && module.kind == Kind.SINGLETON)) {
            throw frame.outside("the singleton class of an integer, symbol, nil, true, false or singleton class");
        } else if (object.klass().kind == Kind.SINGLETON) {
            return object.klass();
        }
        return makeSingleton(object, value instanceof RModule module ? module.name : anyToS(object), object.klass());
    }

    /** {@code rb_any_to_s}. */
    public String anyToS(RObject object) {
        return "#<" + realClassOf(object).name + ":0x" + HexFormat.of().toHexDigits(ruby.address(object)) + ">";
    }
}
