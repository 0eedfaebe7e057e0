package org.namecheck.api;

/** The {@code symbols} component. */
public interface Symbols extends Component {}
