package org.namecheck.api;

/** The {@code slots} component. */
public interface Slots extends Component {}
