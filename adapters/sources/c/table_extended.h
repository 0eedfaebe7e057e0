/*
 * The part of table.c for what Ruby 1.7.3 did not have. Each block calls the one function that its macro names, and is
 * left out unless that macro is 1.
 */

#if HAS_ST_INIT_STRCASETABLE && HAS_ST_INIT_STRCASETABLE_WITH_SIZE
static void op_init_strcasetable(struct wire_value *args) {
    struct wire_value *size = args->next;
    st_table *st = size->type == WIRE_NULL ? st_init_strcasetable() : st_init_strcasetable_with_size(size->integer);
    made(args, (struct table){.st = st, .strings = 1});
}
#endif

#if HAS_ST_GET_KEY
static void op_get_key(struct wire_value *args) {
    word stored;
    if (!use(args)) return;
    int found = st_get_key(current->st, key_of(args->next), &stored);
    wire_open();
    if (found) write_key(stored);
    else wire_raw("null");
    wire_close();
}

static void op_has_key(struct wire_value *args) {
    if (use(args)) wire_reply_bool(st_get_key(current->st, key_of(args->next), NULL));
}
#endif

#if HAS_ST_INSERT2
/* The function of st_insert2 gets no context. */
static struct conversion {
    word handed, result;
    int calls;
} conversion;

static word convert(word key) {
    conversion.handed = key;
    conversion.calls++;
    return conversion.result;
}

static void op_insert2(struct wire_value *args) {
    if (!use(args)) return;
    struct wire_value *equal = wire_item(args, 3);
    conversion = (struct conversion){.result = key_of(equal->type == WIRE_NULL ? args->next : equal)};
    int found = st_insert2(current->st, key_of(args->next), value_of(wire_item(args, 2)), convert);
    wire_open();
    wire_raw(found ? "[true,[" : "[false,[");
    for (int i = 0; i < conversion.calls; i++) {
        if (i) wire_raw(",");
        write_key(conversion.handed);
    }
    wire_raw("]]");
    wire_close();
}
#endif

#if HAS_ST_UPDATE
struct update {
    const struct wire_value *change;
    word key, value;
    int existing, calls;
};

static int change(word *key, word *value, word argument, int existing) {
    struct update *update = (struct update *)argument;
    if (during_awaits("update")) run_script(); /* It gets the stored key, which may be only equal to the one awaited. */
    *update = (struct update){update->change, *key, existing ? *value : 0, existing, update->calls + 1};
    if (update->change->type == WIRE_STRING) return strcmp(update->change->text, "keep") ? ST_DELETE : ST_STOP;
    *value = value_of(update->change);
    return ST_CONTINUE;
}

static void op_update(struct wire_value *args) {
    struct update update = {.change = wire_item(args, 2)};
    if (!use(args)) return;
    int found = st_update(current->st, key_of(args->next), change, (word)&update);
    wire_open();
    wire_raw(found ? "[true,[" : "[false,[");
    for (int i = 0; i < update.calls; i++) {
        wire_raw(i ? ",[" : "[");
        write_key(update.key);
        wire_raw(",");
        if (update.existing) write_value(update.value);
        else wire_raw("null");
        wire_raw("]");
    }
    wire_raw("]]");
    wire_close();
}

static int add(word *key, word *value, word argument, int existing) {
    long long *sum = (long long *)argument;
    (void)key;
    *sum += existing ? INTEGER(*value) : 0;
    *value = WORD(*sum);
    return ST_CONTINUE;
}

static void op_add_to(struct wire_value *args) {
    long long sum = wire_item(args, 2)->integer;
    if (!use(args)) return;
    st_update(current->st, key_of(args->next), add, (word)&sum);
    wire_reply_int(sum);
}
#endif

#if HAS_ST_SHIFT
static void op_shift(struct wire_value *args) {
    word key = 0, value = 0;
    if (!use(args)) return;
    int found = st_shift(current->st, &key, &value);
    reply_entry(found, key, value);
}

static void op_discard_first(struct wire_value *args) {
    word key;
    if (use(args)) wire_reply_bool(st_shift(current->st, &key, NULL));
}
#endif

#if HAS_ST_CLEAR
static void op_clear(struct wire_value *args) {
    if (!use(args)) return;
    st_clear(current->st);
    wire_reply_null();
}
#endif

#if HAS_ST_KEYS || HAS_ST_VALUES
/* The array has room for every entry and more, so that a list that passes its limit is reported and harms nothing. */
static void list(struct wire_value *args, size_t (*fill)(word *, size_t, int), void (*write)(word)) {
    if (!use(args)) return;
    struct wire_value *limit = wire_item(args, 2);
    size_t room = (size_t)current->st->num_entries + 8;
    size_t size = limit->type == WIRE_NULL ? room : (size_t)limit->integer;
    word *items = calloc(room + size, sizeof *items);
    if (!items) abort();
    size_t count = fill(items, size, args->next->integer % 2);
    wire_open();
    wire_raw("[");
    for (size_t i = 0; i < count; i++) {
        if (i) wire_raw(",");
        write(items[i]);
    }
    wire_raw("]");
    wire_close();
    free(items);
}
#endif

#if HAS_ST_KEYS
static size_t fill_keys(word *keys, size_t size, int checked) {
    (void)checked;
#if HAS_ST_KEYS_CHECK
    if (checked) return st_keys_check(current->st, keys, size, never());
#endif
    return st_keys(current->st, keys, size);
}

static void op_keys(struct wire_value *args) { list(args, fill_keys, write_key); }
#endif

#if HAS_ST_VALUES
static size_t fill_values(word *values, size_t size, int checked) {
    (void)checked;
#if HAS_ST_VALUES_CHECK
    if (checked) return st_values_check(current->st, values, size, never());
#endif
    return st_values(current->st, values, size);
}

static void op_values(struct wire_value *args) { list(args, fill_values, write_value); }
#endif

#if HAS_ST_FOREACH_CHECK
static int visit_checking(word key, word value, word walk, int error) {
    int next = error ? ST_STOP : visit(key, value, walk);
    return next == ST_CONTINUE ? ST_CHECK : next;
}

static void op_foreach_check(struct wire_value *args) {
    struct walk walk = {.plan = args->next};
    if (!use(args)) return;
    wire_open();
    wire_raw("[");
    int lost = st_foreach_check(current->st, (void *)visit_checking, (word)&walk, never());
    if (lost) wire_raw(walk.visits ? ",null" : "null");
    wire_raw("]");
    wire_close();
}
#endif

#if HAS_ST_FOREACH_WITH_REPLACE
static int visit_replacing(word key, word value, word argument, int error) {
    struct walk *walk = (struct walk *)argument;
    (void)error;
    walk->replacement = 0;
    visit(key, value, argument);
    return walk->replacement ? ST_REPLACE : ST_CONTINUE;
}

static int replace(word *key, word *value, word walk, int existing) {
    (void)key;
    (void)existing;
    *value = ((struct walk *)walk)->replacement;
    return ST_CONTINUE;
}

static void op_foreach_with_replace(struct wire_value *args) {
    struct walk walk = {.plan = args->next};
    if (!use(args)) return;
    wire_open();
    wire_raw("[");
    st_foreach_with_replace(current->st, visit_replacing, replace, (word)&walk);
    wire_raw("]");
    wire_close();
}
#endif

/* These need no further function, but what they do is documented only from Ruby 2.4 on. */
#ifdef ST_MODERN
#include <setjmp.h>

static void op_discard(struct wire_value *args) {
    if (!use(args)) return;
    word key = key_of(args->next);
    wire_reply_bool(st_delete(current->st, &key, NULL));
}

static void op_on_compare(struct wire_value *args) {
    if (!use(args)) return;
    on_compare.keys = wire_case_alloc((args->next->length + 1) * sizeof(word));
    on_compare.count = 0;
    for (struct wire_value *key = args->next->first; key; key = key->next) {
        on_compare.keys[on_compare.count++] = key_of(key);
    }
    on_compare.value = value_of(wire_item(args, 2));
    wire_reply_null();
}

/* Ruby raises by longjmp, so st.c must be whole whenever it calls back. */
static jmp_buf rescue;

static void throw(void) { longjmp(rescue, 1); }

static int catches(const struct wire_operation *operation, struct wire_value *args) {
    if (setjmp(rescue)) return 1;
    operation->perform(args);
    return 0;
}

static void op_during(struct wire_value *args) { during_perform(&(struct during_runtime){throw, catches}, args); }
#endif
