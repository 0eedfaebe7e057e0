#include "table.h"

#include <stdlib.h>

static void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) abort();
    return memory;
}

/* Returns the link that points at the key's entry, or else the null link at the end of its chain. */
static struct entry **find(struct table *table, long long key) {
    struct entry **link = &table->bins[(unsigned long long)key % table->bin_count];
    while (*link && (*link)->key != key) link = &(*link)->next;
    return link;
}

static void unlink_entry(struct table *table, struct entry **link) {
    struct entry *entry = *link;
    *link = entry->next;
    free(entry);
    table->entry_count--;
}

static void grow(struct table *table) {
    struct table old = *table;
    table->bin_count = 2 * old.bin_count + 1;
    table->bins = zeroed(table->bin_count, sizeof *table->bins);
    for (size_t i = 0; i < old.bin_count; i++) {
        for (struct entry *entry = old.bins[i], *next; entry; entry = next) {
            next = entry->next;
            entry->next = NULL;
            *find(table, entry->key) = entry;
        }
    }
    free(old.bins);
}

struct table *table_new(void) {
    struct table *table = zeroed(1, sizeof *table);
    table->bin_count = 4;
    table->bins = zeroed(table->bin_count, sizeof *table->bins);
    return table;
}

void table_free(struct table *table) {
    for (size_t i = 0; i < table->bin_count; i++)
        while (table->bins[i]) unlink_entry(table, &table->bins[i]);
    free(table->bins);
    free(table);
}

int table_insert(struct table *table, long long key, long long value) {
    struct entry *entry = *find(table, key);
    if (entry) {
        entry->value = value;
        return 1;
    }
    if (table->entry_count >= table->bin_count) grow(table);
    entry = zeroed(1, sizeof *entry);
    entry->key = key;
    entry->value = value;
    *find(table, key) = entry;
    table->entry_count++;
    return 0;
}

int table_lookup(struct table *table, long long key, long long *value) {
    struct entry *entry = *find(table, key);
    if (entry) *value = entry->value;
    return entry != NULL;
}

int table_delete(struct table *table, long long key, long long *value) {
    struct entry **link = find(table, key);
    if (!*link) return 0;
    *value = (*link)->value;
    unlink_entry(table, link);
    return 1;
}

void table_reserve(struct table *table, size_t capacity) {
    while (table->bin_count < capacity) grow(table);
}

void table_foreach(struct table *table, enum table_next (*visit)(const struct entry *, void *), void *context) {
    for (size_t i = 0; i < table->bin_count; i++) {
        for (struct entry **link = &table->bins[i]; *link;) {
            enum table_next next = visit(*link, context);
            if (next == TABLE_STOP) return;
            if (next == TABLE_DELETE) unlink_entry(table, link);
            else link = &(*link)->next;
        }
    }
}
