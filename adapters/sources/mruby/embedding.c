/* The embedding component over mrb_open and mrb_load_nstring. mruby has no teardown to run, and cannot load a file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "adapter.h"

#include <mruby/compile.h>
#include <mruby/string.h>

/* While Ruby runs, its standard output is this file, and the wire is kept under another descriptor. */
static FILE *output;
static int wire;

static void capture(void) {
    if (!output) {
        output = tmpfile();
        wire = dup(STDOUT_FILENO);
    }
    wire_flush();
    if (!output || dup2(fileno(output), STDOUT_FILENO) < 0) abort();
}

/* Ends the capture, and opens a reply object with what was printed. */
static void open_with_output(void) {
    fflush(stdout);
    size_t length = (size_t)lseek(STDOUT_FILENO, 0, SEEK_CUR);
    char *text = wire_case_alloc(length + 1);
    if (pread(STDOUT_FILENO, text, length, 0) != (ssize_t)length) abort();
    lseek(STDOUT_FILENO, 0, SEEK_SET);
    dup2(wire, STDOUT_FILENO);
    wire_open();
    wire_raw("{\"out\":");
    wire_string(text, length);
}

static void evaluate(mrb_state *state, const struct wire_value *source) {
    int arena = mrb_gc_arena_save(state);
    capture();
    mrb_value value = mrb_load_nstring(state, source->text, source->length);
    if (!state->exc) value = mrb_funcall(state, value, "inspect", 0);
    open_with_output();
    if (state->exc) {
        const char *name = mrb_obj_classname(state, mrb_obj_value(state->exc));
        wire_raw(",\"raised\":");
        wire_string(name, strlen(name));
        state->exc = NULL;
    } else if (mrb_string_p(value)) {
        wire_raw(",\"value\":");
        wire_string(RSTRING_PTR(value), (size_t)RSTRING_LEN(value));
    }
    wire_raw("}");
    wire_close();
    mrb_gc_arena_restore(state, arena);
}

/* The case's own interpreter was opened by begin_case. */
static void op_init(struct wire_value *args) {
    (void)args;
    wire_reply_null();
}

static void op_eval_string(struct wire_value *args) { evaluate(mrb, args); }

static void op_collect_garbage(struct wire_value *args) {
    (void)args;
    capture();
    mrb_full_gc(mrb);
    open_with_output();
    wire_raw("}");
    wire_close();
}

static void op_tidy(struct wire_value *args) {
    (void)args;
    mrb_incremental_gc(mrb);
    wire_reply_null();
}

/* A handle names a cell, which is null once its interpreter is closed. */
static void op_open_interpreter(struct wire_value *args) {
    mrb_state **cell = wire_case_alloc(sizeof *cell);
    if (!(*cell = mrb_open())) abort();
    wire_handle_put(&handles, args->text, cell);
    wire_reply_null();
}

static void op_eval_in(struct wire_value *args) {
    void *cell;
    if (!wire_handle_get(&handles, args->text, &cell)) return;
    if (*(mrb_state **)cell) evaluate(*(mrb_state **)cell, args->next);
    else wire_reply_error("other", "that interpreter is closed");
}

static void close_interpreter(void *cell) {
    mrb_close(*(mrb_state **)cell);
    *(mrb_state **)cell = NULL;
}

static void op_close_interpreter(struct wire_value *args) {
    void *cell;
    if (!wire_handle_get(&handles, args->text, &cell)) return;
    close_interpreter(cell);
    wire_reply_null();
}

static void end_embedding(void) {
    wire_handles_clear(&handles, close_interpreter);
    end_case();
}

static const struct wire_operation operations[] = {
    {"init", op_init},
    {"eval_string", op_eval_string},
    {"collect_garbage", op_collect_garbage},
    {"open_interpreter", op_open_interpreter},
    {"eval_in", op_eval_in},
    {"close_interpreter", op_close_interpreter},
    {"tidy:mrb_incremental_gc", op_tidy},
    {NULL, NULL},
};

#ifdef MRB_USE_BIGINT
#define BIG_INTEGERS "true"
#else
#define BIG_INTEGERS "false"
#endif

#if MRUBY_RELEASE_NO >= 40000
#define BY_VERSION ""
#elif MRUBY_RELEASE_NO >= 30400
#define BY_VERSION "\"inspects_errors\":false,"
#else
#define BY_VERSION "\"inspects_errors\":false,\"private_methods\":false,"
#endif

const struct wire_component embedding_component = {
    "embedding", operations,
    BY_VERSION "\"big_integers\":" BIG_INTEGERS ",\"deep_stack\":false,\"threads\":false,\"exits\":false,"
               "\"finalizers\":false,\"loads\":false,\"bare_name_errors\":false,"
               "\"limits\":{\"locals\":200,\"parameters\":30,\"nesting\":200}",
    begin_case, end_embedding};
