/** Ruby source in, node tree out: the lexer, the parser and the node dump. Nothing here runs a program. */
package org.namecheck.internal.reference.embedding.syntax;
