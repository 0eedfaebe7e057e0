/** Runs Namecheck's rules as JUnit 5 tests. Extend {@link org.namecheck.junit.Conformance}. */
package org.namecheck.junit;
