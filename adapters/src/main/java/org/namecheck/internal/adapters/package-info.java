/** Builds and starts the adapters to real runtimes that ship in the jar. */
package org.namecheck.internal.adapters;
