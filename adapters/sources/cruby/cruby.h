/* The components of the adapter to C Ruby. */
#ifndef NAMECHECK_CRUBY_H
#define NAMECHECK_CRUBY_H

#include "wire.h"

/* These run in the adapter's own process, after main has booted Ruby. */
extern const struct wire_component table_component, symbols_component;

/* Ruby starts once in a process, so each embedding case needs another. */
extern const struct wire_component embedding_component;

/* Called first of all, before Ruby is booted, since a case of embedding is this program run again. */
void embedding_prepare(int argc, char **argv);

#endif
