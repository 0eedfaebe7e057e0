package org.namecheck.api;

/** The {@code modules} component. */
public interface Modules extends Component {}
