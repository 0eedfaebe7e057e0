/** A small Ruby interpreter, and the life cycle through which a host drives it. {@code docs/interpreter.md} is its map. */
package org.namecheck.internal.reference.embedding;
