/** The built-in methods. Each does what both Ruby 1.7.3 and Ruby 3.1 do, and refuses a use on which they differ. */
package org.namecheck.internal.reference.embedding.library;
