/** The operations of the {@code embedding} component, and their binding to {@link org.namecheck.api.Embedding}. */
package org.namecheck.internal.spec.embedding;
