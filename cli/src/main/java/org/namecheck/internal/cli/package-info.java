/** The command line. This is the only package that sees every module. */
package org.namecheck.internal.cli;
