package org.namecheck.internal.reference.modules;

import org.namecheck.api.Modules;

/** The reference for {@code modules}. */
public class ReferenceModules implements Modules {}
