/** The measurements of {@code docs/figures.md}. Each compares two things in one run, and prints their ratio. */
package org.namecheck.internal.benchmarks;
