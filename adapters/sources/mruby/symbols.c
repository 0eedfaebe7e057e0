/* The symbols component over mrb_sym. An mruby symbol has no scope, and no setter. */
#include <string.h>

#include "adapter.h"

#include <mruby/string.h>

static struct wire_handles strings;

/* Finds the symbol that a handle names. If that fails, the error has been sent. */
static int held(const struct wire_value *handle, mrb_sym *symbol) {
    void *found;
    if (!wire_handle_get(&handles, handle->text, &found)) return 0;
    *symbol = (mrb_sym)(uintptr_t)found;
    return 1;
}

static void made(const struct wire_value *handle, mrb_sym symbol) {
    wire_handle_put(&handles, handle->text, (void *)(uintptr_t)symbol);
    wire_reply_int(symbol);
}

/* The string is then left to the collector. */
static void overwrite(mrb_value string) {
    mrb_str_modify(mrb, mrb_str_ptr(string));
    memset(RSTRING_PTR(string), '#', (size_t)RSTRING_LEN(string));
    mrb_gc_arena_restore(mrb, 0);
}

static void op_intern(struct wire_value *args) {
    struct wire_value *name = args->next;
    mrb_sym symbol = mrb_intern(mrb, name->text, name->length);
    memset(name->text, '#', name->length);
    made(args, symbol);
}

static void op_id2name(struct wire_value *args) {
    mrb_sym symbol;
    mrb_int length;
    if (!held(args, &symbol)) return;
    const char *name = mrb_sym_name_len(mrb, symbol, &length);
    if (name) wire_reply_string(name, (size_t)length);
    else wire_reply_null();
}

static void op_same(struct wire_value *args) {
    mrb_sym a, b;
    if (held(args, &a) && held(args->next, &b)) wire_reply_bool(a == b);
}

static void op_str_intern(struct wire_value *args) {
    mrb_value string = mrb_str_new(mrb, args->next->text, args->next->length);
    mrb_sym symbol = mrb_symbol(mrb_str_intern(mrb, string));
    overwrite(string);
    made(args, symbol);
}

static void op_sym_to_s(struct wire_value *args) {
    mrb_sym symbol;
    if (!held(args, &symbol)) return;
    mrb_value string = mrb_funcall(mrb, mrb_symbol_value(symbol), "to_s", 0);
    wire_reply_string(RSTRING_PTR(string), (size_t)RSTRING_LEN(string));
    overwrite(string);
}

static void op_keep_string(struct wire_value *args) {
    mrb_sym symbol;
    if (!held(args->next, &symbol)) return;
    mrb_value string = mrb_funcall(mrb, mrb_symbol_value(symbol), "to_s", 0);
    mrb_gc_register(mrb, string);
    mrb_gc_arena_restore(mrb, 0);
    wire_handle_put(&strings, args->text, mrb_str_ptr(string));
    wire_reply_null();
}

static void op_read_string(struct wire_value *args) {
    void *found;
    if (!wire_handle_get(&strings, args->text, &found)) return;
    mrb_value string = mrb_obj_value(found);
    wire_reply_string(RSTRING_PTR(string), (size_t)RSTRING_LEN(string));
}

static void end_symbols(void) {
    wire_handles_clear(&strings, NULL);
    end_case();
}

static const struct wire_operation operations[] = {
    {"intern", op_intern},
    {"id2name", op_id2name},
    {"same", op_same},
    {"str_intern", op_str_intern},
    {"sym_to_s", op_sym_to_s},
    {"keep_string", op_keep_string},
    {"read_string", op_read_string},
    {NULL, NULL},
};

const struct wire_component symbols_component = {
    "symbols", operations, "\"profiles\":[\"modern\"],\"limits\":{\"name_bytes\":65534}", begin_case, end_symbols};
