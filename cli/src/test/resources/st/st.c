/* A table that is one list. It is right by the core rules, and nothing like the classic layout. */
#include "st.h"

#include <stdlib.h>
#include <string.h>

struct node {
    char *key, *value;
    int dead;
    struct node *next;
};

static int differ(char *a, char *b) { return a != b; }
static int texts_differ(char *a, char *b) { return strcmp(a, b); }
static struct st_hash_type numbers = {differ, NULL}, strings = {texts_differ, NULL};

st_table *st_init_table(struct st_hash_type *type) {
    st_table *table = calloc(1, sizeof *table);
    table->type = type;
    table->num_bins = 1;
    return table;
}

st_table *st_init_table_with_size(struct st_hash_type *type, int size) { return (void)size, st_init_table(type); }
st_table *st_init_numtable(void) { return st_init_table(&numbers); }
st_table *st_init_numtable_with_size(int size) { return st_init_table_with_size(&numbers, size); }
st_table *st_init_strtable(void) { return st_init_table(&strings); }
st_table *st_init_strtable_with_size(int size) { return st_init_table_with_size(&strings, size); }

static struct node *find(st_table *table, char *key) {
    struct node *node = table->first;
    while (node && (node->dead || table->type->compare(key, node->key))) node = node->next;
    return node;
}

void st_add_direct(st_table *table, char *key, char *value) {
    struct node *node = malloc(sizeof *node);
    *node = (struct node){key, value, 0, table->first};
    table->first = node;
    table->num_entries++;
}

int st_insert(st_table *table, char *key, char *value) {
    struct node *node = find(table, key);
    if (node) node->value = value;
    else st_add_direct(table, key, value);
    return node != NULL;
}

int st_lookup(st_table *table, char *key, char **value) {
    struct node *node = find(table, key);
    if (node && value) *value = node->value;
    return node != NULL;
}

int st_delete(st_table *table, char **key, char **value) {
    struct node *node = find(table, *key);
    if (!node) return 0;
    *key = node->key;
    *value = node->value;
    node->dead = 1;
    table->num_entries--;
    return 1;
}

int st_delete_safe(st_table *table, char **key, char **value, char *never) {
    return (void)never, st_delete(table, key, value);
}

void st_cleanup_safe(st_table *table, char *never) { (void)table, (void)never; }

void st_foreach(st_table *table, enum st_retval (*visit)(), char *argument) {
    for (struct node *node = table->first; node; node = node->next) {
        enum st_retval next = node->dead ? ST_CONTINUE : visit(node->key, node->value, argument);
        if (next == ST_STOP) return;
        if (next == ST_DELETE) node->dead = 1, table->num_entries--;
    }
}

st_table *st_copy(st_table *table) {
    st_table *copy = st_init_table(table->type);
    for (struct node *node = table->first; node; node = node->next)
        if (!node->dead) st_add_direct(copy, node->key, node->value);
    return copy;
}

void st_free_table(st_table *table) {
    for (struct node *node = table->first, *next; node; node = next) {
        next = node->next;
        free(node);
    }
    free(table);
}
