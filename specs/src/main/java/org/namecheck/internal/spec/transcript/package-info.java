/** The notation shared by spec examples, counterexamples, baselines and recordings. */
package org.namecheck.internal.spec.transcript;
