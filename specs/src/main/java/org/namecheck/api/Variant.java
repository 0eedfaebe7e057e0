package org.namecheck.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a public method of a {@link Component} as another way to do one of its operations. Namecheck mixes it into the
 * cases of every rule, under the method's name. It has the parameters and the result of the operation's own method:
 *
 * <pre>
 * &#64;Variant("delete")
 * public Entry extract(MyTable table, Object key) { return table.extract(key); }
 * </pre>
 *
 * <p>A variant of {@code tidy} is a method that must change no answer, such as a collection. It has no parameters,
 * except in {@link Tables}. There it takes the table, and if it likes an {@code int} to use as a capacity. If it returns
 * a table, as after writing one out and reading it back, the case goes on with that.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Variant {
    /** Returns the operation's name in the protocol, such as {@code is_member}, or {@code tidy}. */
    String value();
}
