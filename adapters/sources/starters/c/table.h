/* The table under test, from 64-bit integers to 64-bit integers. Put yours in its place. */
#ifndef TABLE_H
#define TABLE_H

#include <stddef.h>

struct entry {
    long long key, value;
    struct entry *next;
};

struct table {
    struct entry **bins;
    size_t bin_count, entry_count;
};

enum table_next { TABLE_CONTINUE, TABLE_STOP, TABLE_DELETE };

struct table *table_new(void);
void table_free(struct table *table);
/* Returns whether the key was already there. */
int table_insert(struct table *table, long long key, long long value);
/* These two return whether the key was there, and if so hand back its value. */
int table_lookup(struct table *table, long long key, long long *value);
int table_delete(struct table *table, long long key, long long *value);
void table_reserve(struct table *table, size_t capacity);
void table_foreach(struct table *table, enum table_next (*visit)(const struct entry *, void *), void *context);

#endif
