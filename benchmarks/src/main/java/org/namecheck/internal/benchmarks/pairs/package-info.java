/** Faults that are made mechanically: each gives a wrong answer only when two conditions hold at once. */
package org.namecheck.internal.benchmarks.pairs;
