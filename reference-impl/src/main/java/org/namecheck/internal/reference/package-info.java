/** The two reference implementations. They are made of small steps named after the C functions they follow. */
package org.namecheck.internal.reference;
