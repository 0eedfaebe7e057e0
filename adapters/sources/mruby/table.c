/* The table component over mruby's Hash. It offers only the operations that a Hash has. */
#include <string.h>

#include "adapter.h"
#include "during.h"

#include <mruby/array.h>
#include <mruby/class.h>
#include <mruby/compile.h>
#include <mruby/data.h>
#include <mruby/error.h>
#include <mruby/hash.h>
#include <mruby/string.h>

/* A modulus of 0 marks a table of plain integers or strings. */
struct table {
    mrb_value hash;
    long long modulus, spread, bias;
};

/* A key of an init_table table is an object whose hash and eql? read this. */
struct key {
    long long number, residue, hash;
};

static const mrb_data_type key_type = {"Key", mrb_free};
static struct RClass *key_class, *thrown_class;

static struct key *key_data(mrb_value key) { return DATA_PTR(key); }

static long long number_of(mrb_value value) {
    return mrb_integer_p(value) ? mrb_integer(value) : key_data(value)->number;
}

static int is_stored_key(const struct wire_value *key, mrb_value stored) {
    if (key->type != WIRE_STRING) return key->integer == number_of(stored);
    return key->length == (size_t)RSTRING_LEN(stored) && !memcmp(key->text, RSTRING_PTR(stored), key->length);
}

/* The objects below this mark in the collector's arena belong to an operation that a script has interrupted. */
static int arena_in_use;

/* Each callback says which keys it is handed. */
static void handed(const char *callback, mrb_value key) {
    const struct wire_value *awaited = during_awaits(callback);
    if (!awaited || !is_stored_key(awaited, key)) return;
    arena_in_use = mrb_gc_arena_save(mrb);
    during_run_script();
}

static mrb_value key_hash(mrb_state *state, mrb_value self) {
    handed("hash", self);
    return mrb_int_value(state, key_data(self)->hash);
}

static mrb_value key_eql(mrb_state *state, mrb_value self) {
    mrb_value other = mrb_get_arg1(state);
    handed("compare", self);
    handed("compare", other);
    return mrb_bool_value(key_data(self)->residue == key_data(other)->residue);
}

static void begin_table_case(void) {
    begin_case();
    key_class = mrb_define_class(mrb, "Key", mrb->object_class);
    thrown_class = mrb_define_class(mrb, "Thrown", mrb->eStandardError_class);
    MRB_SET_INSTANCE_TT(key_class, MRB_TT_DATA);
    mrb_define_method(mrb, key_class, "hash", key_hash, MRB_ARGS_NONE());
    mrb_define_method(mrb, key_class, "eql?", key_eql, MRB_ARGS_REQ(1));
    mrb_load_string(mrb, "class Hash\n"
                         "  def reject_keys(set); reject! { |key, _| set.key?(key) }; end\n"
                         "  def select_others(set); select! { |key, _| !set.key?(key) }; end\n"
                         "end");
}

static struct key numbered(const struct table *table, long long number) {
    long long residue = number % table->modulus;
    return (struct key){number, residue, residue % table->spread + table->bias};
}

/* Makes a fresh object each time. */
static mrb_value key_of(const struct table *table, const struct wire_value *key) {
    if (key->type == WIRE_STRING) return mrb_str_new(mrb, key->text, key->length);
    if (!table->modulus) return mrb_int_value(mrb, key->integer);
    struct key *data = mrb_malloc(mrb, sizeof *data);
    *data = numbered(table, key->integer);
    return mrb_obj_value(mrb_data_object_alloc(mrb, key_class, data, &key_type));
}

static mrb_value value_of(const struct wire_value *value) {
    return value->type == WIRE_STRING ? mrb_str_new(mrb, value->text, value->length)
                                      : mrb_int_value(mrb, value->integer);
}

static void write_value(mrb_value value) {
    if (mrb_nil_p(value)) wire_raw("null");
    else if (mrb_string_p(value)) wire_string(RSTRING_PTR(value), (size_t)RSTRING_LEN(value));
    else wire_int(number_of(value));
}

static void write_entry(mrb_value key, mrb_value value) {
    wire_raw("[");
    write_value(key);
    wire_raw(",");
    write_value(value);
    wire_raw("]");
}

/* Returns the named table, or null once the error has been sent. Earlier operations' objects may now be collected. */
static struct table *use(const struct wire_value *handle) {
    void *found;
    mrb_gc_arena_restore(mrb, arena_in_use);
    return wire_handle_get(&handles, handle->text, &found) ? found : NULL;
}

static void made(const struct wire_value *handle, struct table table) {
    mrb_gc_register(mrb, table.hash);
    wire_handle_put(&handles, handle->text, memcpy(wire_case_alloc(sizeof table), &table, sizeof table));
    wire_reply_null();
}

static mrb_value new_hash(const struct wire_value *size) {
    return size->type == WIRE_NULL ? mrb_hash_new(mrb) : mrb_hash_new_capa(mrb, size->integer);
}

static void op_init_plain(struct wire_value *args) { made(args, (struct table){.hash = new_hash(args->next)}); }

static void op_init_table(struct wire_value *args) {
    made(args, (struct table){new_hash(args->next), wire_item(args, 2)->integer, wire_item(args, 3)->integer,
                              wire_item(args, 4)->integer});
}

/* mrb_hash_set returns nothing. The size tells what it did, where a lookup would tell what it should have done. */
static void op_insert(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    mrb_int before = mrb_hash_size(mrb, table->hash);
    mrb_hash_set(mrb, table->hash, key_of(table, args->next), value_of(wire_item(args, 2)));
    wire_reply_bool(mrb_hash_size(mrb, table->hash) == before);
}

static void op_lookup(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    mrb_value value = mrb_hash_get(mrb, table->hash, key_of(table, args->next));
    wire_open();
    write_value(value);
    wire_close();
}

static void op_is_member(struct wire_value *args) {
    struct table *table = use(args);
    if (table) wire_reply_bool(mrb_hash_key_p(mrb, table->hash, key_of(table, args->next)));
}

static void op_delete(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    mrb_value key = key_of(table, args->next), value = mrb_hash_delete_key(mrb, table->hash, key);
    wire_open();
    if (mrb_nil_p(value)) wire_raw("null");
    else write_entry(key, value);
    wire_close();
}

struct walk {
    mrb_value hash;
    struct wire_value *plan;
    size_t visits;
};

static int visit(mrb_state *state, mrb_value key, mrb_value value, void *argument) {
    struct walk *walk = argument;
    if (walk->visits++) wire_raw(",");
    write_entry(key, value);
    handed("visit", key);
    struct wire_value *instruction = walk->plan->first;
    while (instruction && !is_stored_key(instruction->first, key)) instruction = instruction->next;
    if (!instruction) return 0;
    if (!strcmp(instruction->first->next->text, "stop")) return 1;
    mrb_hash_delete_key(state, walk->hash, key);
    return 0;
}

static void op_foreach(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    struct walk walk = {table->hash, args->next, 0};
    wire_open();
    wire_raw("[");
    mrb_hash_foreach(mrb, mrb_hash_ptr(table->hash), visit, &walk);
    wire_raw("]");
    wire_close();
}

static void op_copy(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    struct table copy = *table;
    copy.hash = mrb_hash_dup(mrb, table->hash);
    made(args->next, copy);
}

static void op_free(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    mrb_gc_unregister(mrb, table->hash);
    mrb_full_gc(mrb);
    wire_reply_null();
}

static void op_num_entries(struct wire_value *args) {
    struct table *table = use(args);
    if (table) wire_reply_int(mrb_hash_size(mrb, table->hash));
}

static void op_clear(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    mrb_hash_clear(mrb, table->hash);
    wire_reply_null();
}

/* Writes a key, a value, or an array of the two. */
static void write_item(mrb_value item) {
    if (mrb_array_p(item)) write_entry(mrb_ary_entry(item, 0), mrb_ary_entry(item, 1));
    else write_value(item);
}

static void op_shift(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    mrb_value entry = mrb_funcall(mrb, table->hash, "shift", 0);
    wire_open();
    write_item(entry);
    wire_close();
}

static void op_has_value(struct wire_value *args) {
    struct table *table = use(args);
    if (table) wire_reply_bool(mrb_test(mrb_funcall(mrb, table->hash, "value?", 1, value_of(args->next))));
}

static void list(struct wire_value *args, const char *method) {
    struct table *table = use(args);
    if (!table) return;
    const struct wire_value *limit = args->next->next;
    mrb_value items = mrb_funcall(mrb, table->hash, method, 0);
    wire_open();
    wire_raw("[");
    for (mrb_int i = 0; i < RARRAY_LEN(items) && !(limit && limit->type == WIRE_INT && i == limit->integer); i++) {
        if (i) wire_raw(",");
        write_item(mrb_ary_entry(items, i));
    }
    wire_raw("]");
    wire_close();
}

static void op_keys(struct wire_value *args) { list(args, "keys"); }
static void op_values(struct wire_value *args) { list(args, "values"); }
static void op_entries(struct wire_value *args) { list(args, "to_a"); }

static void op_fetch(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    mrb_value value = mrb_hash_fetch(mrb, table->hash, key_of(table, args->next), mrb_nil_value());
    wire_open();
    write_value(value);
    wire_close();
}

/* Calls a method of one Hash with another, and replies with nothing or with the truth of its result. */
static void combine(struct wire_value *args, const char *method, int answers) {
    struct table *table = use(args), *other = table ? use(args->next) : NULL;
    if (!other) return;
    mrb_value result = mrb_funcall(mrb, table->hash, method, 1, other->hash);
    if (answers) wire_reply_bool(mrb_test(result));
    else wire_reply_null();
}

static void op_insert_all(struct wire_value *args) { combine(args, "update", 0); }
static void op_assign(struct wire_value *args) { combine(args, "replace", 0); }
static void op_same_entries(struct wire_value *args) { combine(args, "==", 1); }
static void op_eql(struct wire_value *args) { combine(args, "eql?", 1); }

static void delete_listed(struct wire_value *args, const char *method) {
    struct table *table = use(args);
    if (!table) return;
    mrb_value set = mrb_hash_new(mrb);
    for (struct wire_value *key = args->next->first; key; key = key->next)
        mrb_hash_set(mrb, set, key_of(table, key), mrb_true_value());
    mrb_funcall(mrb, table->hash, method, 1, set);
    wire_reply_null();
}

static void op_delete_all(struct wire_value *args) { delete_listed(args, "reject_keys"); }
static void op_select(struct wire_value *args) { delete_listed(args, "select_others"); }

static void op_rehash(struct wire_value *args) {
    struct table *table = use(args);
    if (!table) return;
    mrb_value keys = mrb_hash_keys(mrb, table->hash);
    for (mrb_int i = 0; i < RARRAY_LEN(keys); i++) {
        struct key *key = key_data(mrb_ary_entry(keys, i));
        struct wire_value *change = args->next->first;
        while (change && change->first->integer != key->number) change = change->next;
        if (change) *key = numbered(table, change->first->next->integer);
    }
    mrb_funcall(mrb, table->hash, "rehash", 0);
    wire_reply_null();
}

static void throw(void) { mrb_raise(mrb, thrown_class, "thrown by a script"); }

struct attempt {
    const struct wire_operation *operation;
    struct wire_value *args;
};

static mrb_value attempt(mrb_state *state, void *argument) {
    struct attempt *attempt = argument;
    (void)state;
    attempt->operation->perform(attempt->args);
    return mrb_nil_value();
}

/* Any other error than the script's ends the adapter, as it does elsewhere. */
static int catches(const struct wire_operation *operation, struct wire_value *args) {
    mrb_bool raised;
    mrb_value error = mrb_protect_error(mrb, attempt, &(struct attempt){operation, args}, &raised);
    if (raised && mrb_obj_class(mrb, error) != thrown_class) mrb_exc_raise(mrb, error);
    return raised;
}

static void op_during(struct wire_value *args) {
    during_perform(&(struct during_runtime){throw, catches}, args);
    arena_in_use = 0;
}

static void tidy(struct wire_value *args, const char *method) {
    struct table *table = use(args);
    if (!table) return;
    if (method) mrb_funcall(mrb, table->hash, method, 0);
    else mrb_full_gc(mrb);
    wire_reply_null();
}

static void op_tidy_rehash(struct wire_value *args) { tidy(args, "rehash"); }
static void op_collect(struct wire_value *args) { tidy(args, NULL); }

static const struct wire_operation operations[] = {
    {"insert", op_insert},
    {"lookup", op_lookup},
    {"delete", op_delete},
    {"is_member", op_is_member},
    {"foreach", op_foreach},
    {"init_numtable", op_init_plain},
    {"init_strtable", op_init_plain},
    {"init_table", op_init_table},
    {"copy", op_copy},
    {"free", op_free},
    {"num_entries", op_num_entries},
    {"clear", op_clear},
    {"shift", op_shift},
    {"has_value", op_has_value},
    {"keys", op_keys},
    {"values", op_values},
    {"entries", op_entries},
    {"insert_all", op_insert_all},
    {"delete_all", op_delete_all},
    {"assign", op_assign},
    {"same_entries", op_same_entries},
    {"rehash", op_rehash},
    {"during", op_during},
    {"delete_all:select!", op_select},
    {"same_entries:eql?", op_eql},
    {"lookup:fetch", op_fetch},
    {"tidy:rehash", op_tidy_rehash},
    {"tidy:GC.start", op_collect},
    {NULL, NULL},
};

static const char offer[] = "\"profiles\":[],\"stored_keys\":false,\"zero_values\":true,\"insertion_order\":true"
                            ",\"read_in_walk\":true,\"read_in_search\":true,\"throw_in_callback\":true"
#if MRUBY_RELEASE_NO >= 30300 /* From then on, mrb_hash_foreach raises if its callback deletes. */
                            ",\"delete_in_walk\":false"
#endif
    ;

const struct wire_component table_component = {"table", operations, offer, begin_table_case, end_case};
