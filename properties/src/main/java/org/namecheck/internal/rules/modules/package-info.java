/** The model, generators and rules of {@code modules}. */
package org.namecheck.internal.rules.modules;
