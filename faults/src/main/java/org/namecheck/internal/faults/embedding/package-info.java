/** Wrong interpreters. Each overrides one step of the reference, wraps one built-in, or flips one trait of a dialect. */
package org.namecheck.internal.faults.embedding;
