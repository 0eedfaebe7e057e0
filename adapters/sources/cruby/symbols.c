/* The symbols component over C Ruby's IDs. Its table cannot be reset, so symbols outlive their case. */
#include <ruby.h>
#include <ruby/encoding.h>
#include <ruby/version.h>
#include <string.h>

#include "cruby.h"

static struct wire_handles handles;

/* Finds the ID that a handle names. If that fails, the error has been sent. */
static int held(const struct wire_value *handle, ID *id) {
    void *found;
    if (!wire_handle_get(&handles, handle->text, &found)) return 0;
    *id = (ID)found;
    return 1;
}

static void made(const struct wire_value *handle, ID id) {
    wire_handle_put(&handles, handle->text, (void *)id);
    wire_reply_int((long long)id);
}

static void overwrite(VALUE string) {
    rb_str_modify(string);
    memset(RSTRING_PTR(string), '#', (size_t)RSTRING_LEN(string));
}

static void reply_name(ID id) {
    const char *name = rb_id2name(id);
    if (name) wire_reply_string(name, strlen(name));
    else wire_reply_null();
}

static void op_intern(struct wire_value *args) {
    struct wire_value *name = args->next;
    ID id = rb_intern3(name->text, (long)name->length, rb_utf8_encoding());
    memset(name->text, '#', name->length);
    made(args, id);
}

static void op_id2name(struct wire_value *args) {
    ID id;
    if (held(args, &id)) reply_name(id);
}

static void op_name_of(struct wire_value *args) { reply_name((ID)args->integer); }

static void op_same(struct wire_value *args) {
    ID a, b;
    if (held(args, &a) && held(args->next, &b)) wire_reply_bool(a == b);
}

/* No public function asks for an operator: it is an ID of no other scope. */
static const char *scope_of(ID id) {
    if (rb_is_local_id(id)) return "local";
    if (rb_is_instance_id(id)) return "instance";
    if (rb_is_global_id(id)) return "global";
    if (rb_is_attrset_id(id)) return "attrset";
    if (rb_is_const_id(id)) return "const";
    if (rb_is_class_id(id)) return "class";
    return rb_is_junk_id(id) ? "junk" : "operator";
}

static void op_scope(struct wire_value *args) {
    ID id;
    if (held(args, &id)) wire_reply_string(scope_of(id), strlen(scope_of(id)));
}

static void op_attrset(struct wire_value *args) {
    ID id;
    if (held(args->next, &id)) made(args, rb_id_attrset(id));
}

/* SYM2ID pins the symbol, so the collector leaves it alone. */
static void op_str_intern(struct wire_value *args) {
    VALUE string = rb_enc_str_new(args->next->text, (long)args->next->length, rb_utf8_encoding());
    ID id = SYM2ID(rb_str_intern(string));
    overwrite(string);
    made(args, id);
}

static void op_sym_to_s(struct wire_value *args) {
    ID id;
    if (!held(args, &id)) return;
    VALUE string = rb_sym_to_s(ID2SYM(id));
    wire_reply_string(RSTRING_PTR(string), (size_t)RSTRING_LEN(string));
    overwrite(string);
}

static void end_case(void) { wire_handles_clear(&handles, NULL); }

static const struct wire_operation operations[] = {
    {"intern", op_intern},
    {"id2name", op_id2name},
    {"name_of", op_name_of},
    {"same", op_same},
    {"scope", op_scope},
    {"attrset", op_attrset},
    {"str_intern", op_str_intern},
    {"sym_to_s", op_sym_to_s},
    {NULL, NULL},
};

/* The newest thing that the modern rules pin, a constant that starts with a non-ASCII capital, came with 2.6. */
#if RUBY_API_VERSION_CODE >= 20600
#define OFFER "\"profiles\":[\"modern\"]"
#else
#define OFFER "\"profiles\":[]"
#endif

const struct wire_component symbols_component = {"symbols", operations, OFFER, NULL, end_case};
