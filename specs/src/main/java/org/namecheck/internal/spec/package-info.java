/** The vocabulary that every component shares: operations, calls, replies, cases, and the rules' text. */
package org.namecheck.internal.spec;
