/* The table component over any st.h. It translates requests into calls and decides nothing itself. */
#include <string.h>

#include "during.h"
#include "st_compat.h"
#include "wire.h"

#define WORD(integer) ((word)(intptr_t)(integer))
#define INTEGER(w) ((long long)(intptr_t)(w))

struct table {
    st_table *st; /* null once freed */
    int strings;
    long long modulus, spread, bias;
};

static struct wire_handles handles;

/* A hash type's functions get no context, so they read the table of the operation in progress. */
static struct table *current;
static long long hash_calls, compare_calls;

/* Integer keys lie within 2^53 of zero. A string table may hand the sentinel to strcmp, so there it is a string. */
static word never(void) {
    static char text[] = "never";
    return current->strings ? (word)text : WORD(1LL << 62);
}

static int is_stored_key(const struct wire_value *key, word stored) {
    return current->strings ? !strcmp(key->text, (const char *)stored) : key->integer == INTEGER(stored);
}

static void run_script(void) {
    struct table *interrupted = current;
    during_run_script();
    current = interrupted;
}

/* Each callback says which keys it is handed. */
static void handed(const char *callback, word key) {
    const struct wire_value *awaited = during_awaits(callback);
    if (awaited && is_stored_key(awaited, key)) run_script();
}

/* What on_compare has left for the next comparison to insert. */
static struct {
    size_t count;
    word *keys, value;
} on_compare;

static int congruent_compare(word a, word b) {
    size_t count = on_compare.count;
    on_compare.count = 0;
    for (size_t i = 0; i < count; i++) st_insert(current->st, on_compare.keys[i], on_compare.value);
    compare_calls++;
    handed("compare", a);
    handed("compare", b);
    if (a == never() || b == never()) return a != b;
    return INTEGER(a) % current->modulus != INTEGER(b) % current->modulus;
}

static hash_value congruent_hash(word key) {
    hash_calls++;
    handed("hash", key);
    return (hash_value)(INTEGER(key) % current->modulus % current->spread + current->bias);
}

static struct st_hash_type congruent = {.compare = congruent_compare, .hash = congruent_hash};

/* A string key is a fresh copy each time, and lives to the end of the case because the table may keep it. */
static word key_of(const struct wire_value *key) {
    if (key->type != WIRE_STRING) return WORD(key->integer);
    return (word)memcpy(wire_case_alloc(key->length + 1), key->text, key->length);
}

static word value_of(const struct wire_value *value) {
    return value->type == WIRE_STRING ? never() : WORD(value->integer);
}

static void write_value(word value) {
    if (value == never()) wire_raw("\"never\"");
    else wire_int(INTEGER(value));
}

static void write_key(word key) {
    if (current->strings) wire_string((const char *)key, strlen((const char *)key));
    else write_value(key);
}

static void write_entry(word key, word value) {
    wire_raw("[");
    write_key(key);
    wire_raw(",");
    write_value(value);
    wire_raw("]");
}

static void reply_entry(int found, word key, word value) {
    wire_open();
    if (found) write_entry(key, value);
    else wire_raw("null");
    wire_close();
}

/* Makes the named table the current one. If that fails, the error has been sent. */
static int use(const struct wire_value *handle) {
    void *found;
    if (!wire_handle_get(&handles, handle->text, &found)) return 0;
    current = found;
    if (!current->st) wire_reply_error("other", "that table was freed");
    return current->st != NULL;
}

static void made(const struct wire_value *handle, struct table table) {
    wire_handle_put(&handles, handle->text, memcpy(wire_case_alloc(sizeof table), &table, sizeof table));
    wire_reply_null();
}

static void op_init_numtable(struct wire_value *args) {
    struct wire_value *size = wire_item(args, 1);
    st_table *st = size->type == WIRE_NULL ? st_init_numtable() : st_init_numtable_with_size((int)size->integer);
    made(args, (struct table){.st = st});
}

static void op_init_strtable(struct wire_value *args) {
    struct wire_value *size = wire_item(args, 1);
    st_table *st = size->type == WIRE_NULL ? st_init_strtable() : st_init_strtable_with_size((int)size->integer);
    made(args, (struct table){.st = st, .strings = 1});
}

static void op_init_table(struct wire_value *args) {
    struct wire_value *size = wire_item(args, 1);
    made(args, (struct table){.st = size->type == WIRE_NULL ? st_init_table(&congruent)
                                                            : st_init_table_with_size(&congruent, (int)size->integer),
                              .modulus = wire_item(args, 2)->integer,
                              .spread = wire_item(args, 3)->integer,
                              .bias = wire_item(args, 4)->integer});
}

static void op_insert(struct wire_value *args) {
    if (use(args)) wire_reply_bool(st_insert(current->st, key_of(wire_item(args, 1)), value_of(wire_item(args, 2))));
}

static void op_add_direct(struct wire_value *args) {
    if (!use(args)) return;
    st_add_direct(current->st, key_of(wire_item(args, 1)), value_of(wire_item(args, 2)));
    wire_reply_null();
}

static void op_lookup(struct wire_value *args) {
    word value;
    if (!use(args)) return;
    int found = st_lookup(current->st, key_of(wire_item(args, 1)), &value);
    wire_open();
    if (found) write_value(value);
    else wire_raw("null");
    wire_close();
}

static void op_is_member(struct wire_value *args) {
    if (use(args)) wire_reply_bool(st_is_member(current->st, key_of(wire_item(args, 1))));
}

static void delete_entry(struct wire_value *args, int safely) {
    if (!use(args)) return;
    word key = key_of(wire_item(args, 1)), value = 0;
    int found = safely ? st_delete_safe(current->st, &key, &value, never()) : st_delete(current->st, &key, &value);
    reply_entry(found, key, value);
}

static void op_delete(struct wire_value *args) { delete_entry(args, 0); }
static void op_delete_safe(struct wire_value *args) { delete_entry(args, 1); }

static void op_cleanup_safe(struct wire_value *args) {
    if (!use(args)) return;
    st_cleanup_safe(current->st, never());
    wire_reply_null();
}

struct walk {
    struct wire_value *plan;
    size_t visits;
    word replacement;
};

static int visit(word key, word value, word argument) {
    struct walk *walk = (struct walk *)argument;
    if (walk->visits++) wire_raw(",");
    write_entry(key, value);
    handed("visit", key);
    struct wire_value *instruction = walk->plan->first;
    while (instruction && !is_stored_key(instruction->first, key)) instruction = instruction->next;
    if (!instruction) return ST_CONTINUE;
    const char *action = instruction->first->next->text;
    struct wire_value *operand = instruction->first->next->next;
    if (!strcmp(action, "stop")) return ST_STOP;
    if (!strcmp(action, "delete")) return ST_DELETE;
    if (!strcmp(action, "delete_safe")) {
        word victim = key_of(operand), ignored;
        st_delete_safe(current->st, &victim, &ignored, never());
    }
    if (!strcmp(action, "insert")) st_insert(current->st, key_of(operand), value_of(operand->next));
    if (!strcmp(action, "replace")) walk->replacement = value_of(operand);
#if HAS_ST_CLEAR
    if (!strcmp(action, "clear")) st_clear(current->st);
#endif
    return ST_CONTINUE;
}

static void op_foreach(struct wire_value *args) {
    struct walk walk = {.plan = args->next};
    if (!use(args)) return;
    wire_open();
    wire_raw("[");
    /* Versions differ in the callback's declared result, an int or an enum; void * suits them all. */
    st_foreach(current->st, (void *)visit, (word)&walk);
    wire_raw("]");
    wire_close();
}

static void op_copy(struct wire_value *args) {
    if (!use(args)) return;
    struct table copy = *current;
    copy.st = st_copy(current->st);
    made(wire_item(args, 1), copy);
}

static void release(void *table) {
    current = table;
    if (current->st && HAS_ST_FREE_TABLE) st_free_table(current->st);
    current->st = NULL;
}

static void op_free(struct wire_value *args) {
    if (!use(args)) return;
    release(current);
    wire_reply_null();
}

static void op_num_entries(struct wire_value *args) {
    if (use(args)) wire_reply_int((long long)current->st->num_entries);
}

#ifdef ST_HAS_NUM_BINS
static void op_num_bins(struct wire_value *args) {
    if (use(args)) wire_reply_int(current->st->num_bins);
}
#endif

static void op_calls(struct wire_value *args) {
    (void)args;
    wire_open();
    wire_raw("[");
    wire_int(hash_calls);
    wire_raw(",");
    wire_int(compare_calls);
    wire_raw("]");
    wire_close();
    hash_calls = compare_calls = 0;
}

static void end_case(void) {
    wire_handles_clear(&handles, release);
    on_compare.count = 0;
    hash_calls = compare_calls = 0;
}

#include "table_extended.h"

static const struct wire_operation operations[] = {
    {"insert", OFFER_IF(HAS_ST_INSERT, op_insert)},
    {"lookup", OFFER_IF(HAS_ST_LOOKUP, op_lookup)},
    {"delete", OFFER_IF(HAS_ST_DELETE, op_delete)},
    {"add_direct", OFFER_IF(HAS_ST_ADD_DIRECT, op_add_direct)},
    {"is_member", OFFER_IF(HAS_ST_LOOKUP, op_is_member)},
    {"delete_safe", OFFER_IF(HAS_ST_DELETE_SAFE, op_delete_safe)},
    {"cleanup_safe", OFFER_IF(HAS_ST_CLEANUP_SAFE, op_cleanup_safe)},
    {"foreach", OFFER_IF(HAS_ST_FOREACH, op_foreach)},
    {"init_numtable", OFFER_IF(HAS_ST_INIT_NUMTABLE && HAS_ST_INIT_NUMTABLE_WITH_SIZE, op_init_numtable)},
    {"init_strtable", OFFER_IF(HAS_ST_INIT_STRTABLE && HAS_ST_INIT_STRTABLE_WITH_SIZE, op_init_strtable)},
    {"init_table", OFFER_IF(HAS_ST_INIT_TABLE && HAS_ST_INIT_TABLE_WITH_SIZE, op_init_table)},
    {"copy", OFFER_IF(HAS_ST_COPY, op_copy)},
    {"free", OFFER_IF(HAS_ST_FREE_TABLE, op_free)},
    {"num_entries", op_num_entries},
#ifdef ST_HAS_NUM_BINS
    {"num_bins", op_num_bins},
#endif
    {"calls", op_calls},
#if HAS_ST_INIT_STRCASETABLE && HAS_ST_INIT_STRCASETABLE_WITH_SIZE
    {"init_strcasetable", op_init_strcasetable},
#endif
#if HAS_ST_GET_KEY
    {"get_key", op_get_key},
    {"has_key", op_has_key},
#endif
#if HAS_ST_INSERT2
    {"insert2", op_insert2},
#endif
#if HAS_ST_UPDATE
    {"update", op_update},
    {"add_to", op_add_to},
#endif
#if HAS_ST_SHIFT
    {"shift", op_shift},
    {"discard_first", op_discard_first},
#endif
#if HAS_ST_CLEAR
    {"clear", op_clear},
#endif
#if HAS_ST_KEYS
    {"keys", op_keys},
#endif
#if HAS_ST_VALUES
    {"values", op_values},
#endif
#if HAS_ST_FOREACH_CHECK
    {"foreach_check", op_foreach_check},
#endif
#if HAS_ST_FOREACH_WITH_REPLACE
    {"foreach_with_replace", op_foreach_with_replace},
#endif
#ifdef ST_MODERN
    {"discard", OFFER_IF(HAS_ST_DELETE, op_discard)},
    {"on_compare", OFFER_IF(HAS_ST_INSERT, op_on_compare)},
    {"during", op_during},
#endif
    {NULL, NULL},
};

static const char offer[] = "\"profiles\":[" ST_PROFILES "],\"zero_values\":true"
#ifdef ST_MODERN
                            ",\"insertion_order\":true,\"insert_in_walk\":true"
                            ",\"read_in_walk\":true,\"read_in_search\":true,\"throw_in_callback\":true"
#endif
    ;

const struct wire_component table_component = {"table", operations, offer, NULL, end_case};
