/** What Ruby values are made of. An integer is a BigInteger, a symbol an Id, true and false are Booleans. */
package org.namecheck.internal.reference.embedding.object;
