/** The rules of {@code slots}: a model of CLOS that has no storage at all, and generators aimed at each rule. */
package org.namecheck.internal.rules.slots;
