/**
 * What a Java implementer writes against. This package is public API: code that compiles against it keeps working in
 * every later release. Packages under {@code org.namecheck.internal} carry no such promise.
 */
package org.namecheck.api;
