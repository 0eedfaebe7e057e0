/**
 * Results in, documents out. Nothing here runs a target or reads the specs, and every string in the results is
 * untrusted text.
 */
package org.namecheck.internal.reports;
