/**
 * The running interpreter. {@link org.namecheck.internal.reference.embedding.runtime.Ruby} holds its state and its
 * parts; each part is a few steps named after the C functions that do the same job.
 */
package org.namecheck.internal.reference.embedding.runtime;
