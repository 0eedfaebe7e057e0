/** The reference for {@code modules}: Gauche's modules, locations and call sites. */
package org.namecheck.internal.reference.modules;
