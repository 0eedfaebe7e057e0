/* Namecheck's wire protocol for C adapters. It needs only libc, so that an adapter builds wherever its runtime does. */
#ifndef NAMECHECK_WIRE_H
#define NAMECHECK_WIRE_H

#include <stddef.h>
#include <stdio.h>

enum wire_type { WIRE_NULL, WIRE_BOOL, WIRE_INT, WIRE_STRING, WIRE_LIST, WIRE_OBJECT };

/* A JSON value of the current request. It lives until the next request is read. */
struct wire_value {
    enum wire_type type;
    long long integer;        /* of an integer; 0 or 1 for a boolean */
    char *text;               /* of a string: UTF-8 with a final NUL, and yours to overwrite */
    size_t length;            /* a string's bytes, or the number of items */
    struct wire_value *first; /* a list's items; an object's names and values in turn */
    struct wire_value *next;  /* the next item of the enclosing list or object */
};

/* An operation writes exactly one reply. Its arguments are args, args->next and so on. */
struct wire_operation {
    const char *name;                         /* a variant is "operation:name", next to that operation's others */
    void (*perform)(struct wire_value *args); /* null if it is not offered */
};

struct wire_component {
    const char *name;
    const struct wire_operation *operations; /* ends with a null name */
    const char *offer;                       /* the offer's fields after "ops", such as "\"profiles\":[]" */
    void (*begin)(void);                     /* may be null; does not reply */
    void (*end)(void);                       /* may be null; does not reply */
};

/* Answers requests until stdin closes. The list of components ends with a null pointer. */
int wire_serve(const char *name, const char *version, const struct wire_component *const *components);

/* The current request as it came, with its newline, for an adapter that hands it on to another process. */
const char *wire_request(size_t *length);

struct wire_value *wire_item(struct wire_value *first, size_t index);

/* Whole replies. */
void wire_reply_null(void);
void wire_reply_bool(int value);
void wire_reply_int(long long value);
void wire_reply_string(const char *text, size_t length);
void wire_reply_error(const char *kind, const char *message);

/* A reply in parts: wire_open, then the pieces of one JSON value, then wire_close. */
void wire_open(void);
void wire_raw(const char *json);
void wire_bytes(const char *json, size_t length);
void wire_int(long long value);
void wire_string(const char *text, size_t length);
void wire_close(void);

/* Replies are sent after hello and end, and whenever no request is waiting. Call this before a fork, too. */
void wire_flush(void);

/* Has what follows written to that stream, or for null to stdout again. Returns the stream that it replaces. */
FILE *wire_divert(FILE *stream);

/* Handles: one namespace of names for pointers or words. */
struct wire_handles {
    struct wire_handle **bins;
};

void wire_handle_put(struct wire_handles *handles, const char *name, void *thing);
/* Returns whether the name is known, and what it names. If it is not known, the error has been sent as the reply. */
int wire_handle_get(struct wire_handles *handles, const char *name, void **thing);
/* Forgets every name, after handing what it names to release, which may be null. */
void wire_handles_clear(struct wire_handles *handles, void (*release)(void *));

/* Zeroed memory that is freed at the end of the case. */
void *wire_case_alloc(size_t size);

#endif
