package org.namecheck.api;

/** The {@code embedding} component. */
public interface Embedding extends Component {}
