/** A toy component, on which the engine is tested. It is also the example of how to add a component. */
package org.namecheck.internal.toy;
