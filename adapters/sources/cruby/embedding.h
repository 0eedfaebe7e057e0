/* What the parts of the embedding component share. The adapter answers the harness; each case's Ruby lives in a child. */
#ifndef NAMECHECK_EMBEDDING_H
#define NAMECHECK_EMBEDDING_H

#include <stdio.h>

/* The adapter starts its own program again with one of these as the first argument. The rest is Ruby's command line. */
#define AS_INTERPRETER "--interpreter"
#define AS_MAIN "--main"

/* The child's end of a socket. A request is an operation's name and then its arguments, a reply a kind and a text. */
enum { CHANNEL = 3 };

/* Messages are made of strings, each ended by NUL, which no source holds. */
void channel_put(FILE *channel, const char *text);
/* Returns a string to free, or null if the other side has gone. */
char *channel_get(FILE *channel);

/* Runs in the child, and never returns. */
void interpreter_main(int argc, char **argv);

/* Returns the folder on the load path, or null. It is made at the first call, and is gone once the adapter is. */
const char *folder_path(void);
void folder_empty(void);

#endif
