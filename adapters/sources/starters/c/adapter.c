/* A Namecheck adapter around the table of table.h. README.md says what to change. */
#include <string.h>

#include "table.h"
#include "wire.h"

static struct wire_handles tables;

/* Returns the table that the first argument names. If there is none, the error has been sent as the reply. */
static struct table *named(struct wire_value *args) {
    void *table;
    return wire_handle_get(&tables, args->text, &table) ? table : NULL;
}

static void write_pair(long long key, long long value) {
    wire_raw("[");
    wire_int(key);
    wire_raw(",");
    wire_int(value);
    wire_raw("]");
}

static void init_numtable(struct wire_value *args) {
    wire_handle_put(&tables, args->text, table_new());
    wire_reply_null();
}

static void insert(struct wire_value *args) {
    struct table *table = named(args);
    if (table) wire_reply_bool(table_insert(table, wire_item(args, 1)->integer, wire_item(args, 2)->integer));
}

static void lookup(struct wire_value *args) {
    struct table *table = named(args);
    long long value;
    if (!table) return;
    if (table_lookup(table, wire_item(args, 1)->integer, &value)) wire_reply_int(value);
    else wire_reply_null();
}

static void delete(struct wire_value *args) {
    struct table *table = named(args);
    long long key = wire_item(args, 1)->integer, value;
    if (!table) return;
    if (table_delete(table, key, &value)) {
        wire_open();
        write_pair(key, value);
        wire_close();
    } else {
        wire_reply_null();
    }
}

struct walk {
    struct wire_value *plan;
    size_t visits;
};

static enum table_next visit(const struct entry *entry, void *context) {
    struct walk *walk = context;
    if (walk->visits++) wire_raw(",");
    write_pair(entry->key, entry->value);
    for (struct wire_value *step = walk->plan->first; step; step = step->next)
        if (step->first->integer == entry->key)
            return strcmp(step->first->next->text, "stop") == 0 ? TABLE_STOP : TABLE_DELETE;
    return TABLE_CONTINUE;
}

static void foreach(struct wire_value *args) {
    struct table *table = named(args);
    struct walk walk = {wire_item(args, 1), 0};
    if (!table) return;
    wire_open();
    wire_raw("[");
    table_foreach(table, visit, &walk);
    wire_raw("]");
    wire_close();
}

static void num_entries(struct wire_value *args) {
    struct table *table = named(args);
    if (table) wire_reply_int((long long)table->entry_count);
}

static void reserve(struct wire_value *args) {
    struct table *table = named(args);
    if (!table) return;
    table_reserve(table, (size_t)wire_item(args, 1)->integer);
    wire_reply_null();
}

static void release(void *table) { table_free(table); }

static void end(void) { wire_handles_clear(&tables, release); }

static const struct wire_operation operations[] = {
    {"init_numtable", init_numtable},
    {"insert", insert},
    {"lookup", lookup},
    {"delete", delete},
    {"foreach", foreach},
    {"num_entries", num_entries},
    /* A variant is "operation:name". Those of tidy must change no answer. */
    {"tidy:reserve", reserve},
    {NULL, NULL},
};

int main(void) {
    const struct wire_component table = {"table", operations, "\"profiles\":[]", NULL, end};
    const struct wire_component *components[] = {&table, NULL};
    return wire_serve("my-table", "0.1", components);
}
