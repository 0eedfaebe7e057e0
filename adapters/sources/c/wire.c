/* The harness is the only writer of requests, so the parser trusts them to be JSON and gives up on anything else. */
#include "wire.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK = 1 << 16, HANDLE_BINS = 1024 };

static void fail(const char *cause) {
    fprintf(stderr, "adapter: %s\n", cause);
    exit(2);
}

static void *checked(void *memory) {
    if (!memory) fail("out of memory");
    return memory;
}

/* ---- Arenas: one for a request, one for a case ---- */

struct block {
    struct block *next;
    size_t used, size;
    long long memory[];
};

static struct block *request_arena, *case_arena;

static void *arena_alloc(struct block **arena, size_t size) {
    size = (size + 7) & ~(size_t)7;
    if (!*arena || (*arena)->used + size > (*arena)->size) {
        size_t room = size > BLOCK ? size : BLOCK;
        struct block *block = checked(malloc(sizeof *block + room));
        block->next = *arena;
        block->used = 0;
        block->size = room;
        *arena = block;
    }
    char *memory = (char *)(*arena)->memory + (*arena)->used;
    (*arena)->used += size;
    return memset(memory, 0, size);
}

/* Keeps the oldest block for the next use. */
static void arena_reset(struct block **arena) {
    while (*arena && (*arena)->next) {
        struct block *next = (*arena)->next;
        free(*arena);
        *arena = next;
    }
    if (*arena) (*arena)->used = 0;
}

void *wire_case_alloc(size_t size) { return arena_alloc(&case_arena, size); }

/* ---- Replies ---- */

static char output[BLOCK];
static size_t output_length;
static FILE *diversion;

void wire_flush(void) {
    if (diversion && fwrite(output, 1, output_length, diversion) < output_length) fail("out of memory");
    for (size_t sent = 0; !diversion && sent < output_length;) {
        ssize_t count = write(STDOUT_FILENO, output + sent, output_length - sent);
        if (count < 0 && errno != EINTR) exit(2);
        if (count > 0) sent += (size_t)count;
    }
    output_length = 0;
}

FILE *wire_divert(FILE *stream) {
    FILE *replaced = diversion;
    wire_flush();
    diversion = stream;
    return replaced;
}

static void put(char c) {
    if (output_length == sizeof output) wire_flush();
    output[output_length++] = c;
}

void wire_bytes(const char *json, size_t length) {
    if (length <= sizeof output - output_length) {
        memcpy(output + output_length, json, length);
        output_length += length;
    } else {
        while (length--) put(*json++);
    }
}

void wire_raw(const char *json) { wire_bytes(json, strlen(json)); }

void wire_int(long long value) {
    char digits[20], *at = digits + sizeof digits;
    unsigned long long rest = value < 0 ? -(unsigned long long)value : (unsigned long long)value;
    do *--at = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0) put('-');
    wire_bytes(at, (size_t)(digits + sizeof digits - at));
}

void wire_string(const char *text, size_t length) {
    put('"');
    for (size_t i = 0; i < length; i++) {
        unsigned char c = (unsigned char)text[i];
        if (c < ' ' || c == '"' || c == '\\') {
            char escape[7];
            snprintf(escape, sizeof escape, "\\u%04x", c);
            wire_raw(escape);
        } else {
            put((char)c);
        }
    }
    put('"');
}

void wire_open(void) { wire_raw("{\"ok\":"); }
void wire_close(void) { wire_raw("}\n"); }
void wire_reply_null(void) { wire_raw("{\"ok\":null}\n"); }
void wire_reply_bool(int value) { wire_raw(value ? "{\"ok\":true}\n" : "{\"ok\":false}\n"); }

void wire_reply_int(long long value) {
    wire_open();
    wire_int(value);
    wire_close();
}

void wire_reply_string(const char *text, size_t length) {
    wire_open();
    wire_string(text, length);
    wire_close();
}

void wire_reply_error(const char *kind, const char *message) {
    wire_raw("{\"error\":");
    wire_string(kind, strlen(kind));
    wire_raw(",\"message\":");
    wire_string(message, strlen(message));
    wire_close();
}

/* ---- Requests ---- */

static char *input;
static size_t input_size, input_filled, line_start, line_end;
static const char *cursor;

static int next_line(void) {
    line_start = line_end;
    for (;;) {
        char *newline = input ? memchr(input + line_start, '\n', input_filled - line_start) : NULL;
        if (newline) {
            line_end = (size_t)(newline - input) + 1;
            return 1;
        }
        if (input) memmove(input, input + line_start, input_filled -= line_start);
        line_start = 0;
        if (input_filled == input_size) input = checked(realloc(input, input_size = 2 * input_size + BLOCK));
        wire_flush();
        ssize_t count = read(STDIN_FILENO, input + input_filled, input_size - input_filled);
        if (count == 0 || (count < 0 && errno != EINTR)) return 0;
        if (count > 0) input_filled += (size_t)count;
    }
}

const char *wire_request(size_t *length) {
    *length = line_end - line_start;
    return input + line_start;
}

static unsigned long hex4(void) {
    char digits[5] = {0};
    memcpy(digits, cursor, 4);
    cursor += 4;
    return strtoul(digits, NULL, 16);
}

/* Reads what follows \u, a surrogate pair included, and writes it as UTF-8. */
static char *parse_code_point(char *out) {
    unsigned long point = hex4();
    if (point >= 0xD800 && point < 0xDC00 && cursor[0] == '\\' && cursor[1] == 'u') {
        cursor += 2;
        point = 0x10000 + ((point - 0xD800) << 10) + (hex4() - 0xDC00);
    }
    static const unsigned char lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    *out++ = (char)(lead[more] | point >> 6 * more);
    while (more--) *out++ = (char)(0x80 | (point >> 6 * more & 0x3F));
    return out;
}

static void parse_string(struct wire_value *value) {
    static const char escaped[] = "bfnrt", meant[] = "\b\f\n\r\t";
    const char *end = ++cursor;
    for (; *end != '"'; end += *end == '\\' && end[1] != '\n' ? 2 : 1)
        if (*end == '\n') fail("a string in a request has no end");
    char *out = value->text = arena_alloc(&request_arena, (size_t)(end - cursor) + 1);
    while (cursor < end) {
        char c = *cursor++;
        if (c != '\\') {
            *out++ = c;
        } else if ((c = *cursor++) == 'u') {
            out = parse_code_point(out);
        } else {
            const char *known = strchr(escaped, c);
            *out++ = known ? meant[known - escaped] : c;
        }
    }
    cursor = end + 1;
    value->type = WIRE_STRING;
    value->length = (size_t)(out - value->text);
}

static void skip_separators(void) {
    while (*cursor == ',' || *cursor == ' ' || *cursor == ':') cursor++;
}

static struct wire_value *parse(void) {
    struct wire_value *value = arena_alloc(&request_arena, sizeof *value);
    if (*cursor == '"') {
        parse_string(value);
    } else if (*cursor == '[' || *cursor == '{') {
        value->type = *cursor++ == '[' ? WIRE_LIST : WIRE_OBJECT;
        struct wire_value **link = &value->first;
        for (skip_separators(); *cursor != ']' && *cursor != '}'; skip_separators()) {
            *link = parse();
            link = &(*link)->next;
            value->length++;
        }
        cursor++;
    } else if (*cursor == '-' || (*cursor >= '0' && *cursor <= '9')) {
        int negative = *cursor == '-';
        for (cursor += negative; *cursor >= '0' && *cursor <= '9'; cursor++)
            value->integer = value->integer * 10 + (*cursor - '0');
        if (negative) value->integer = -value->integer;
        value->type = WIRE_INT;
    } else if (*cursor == 'n' || *cursor == 't' || *cursor == 'f') {
        value->type = *cursor == 'n' ? WIRE_NULL : WIRE_BOOL;
        value->integer = *cursor == 't';
        while (*cursor >= 'a' && *cursor <= 'z') cursor++;
    } else {
        fail("a request is not JSON");
    }
    return value;
}

struct wire_value *wire_item(struct wire_value *first, size_t index) {
    while (first && index--) first = first->next;
    if (!first) fail("a request has too few arguments");
    return first;
}

/* ---- Handles ---- */

struct wire_handle {
    struct wire_handle *next;
    void *thing;
    char name[];
};

static struct wire_handle **handle_link(struct wire_handles *handles, const char *name) {
    if (!handles->bins) handles->bins = wire_case_alloc(HANDLE_BINS * sizeof *handles->bins);
    unsigned hash = 0;
    for (const char *c = name; *c; c++) hash = hash * 31 + (unsigned char)*c;
    struct wire_handle **link = &handles->bins[hash % HANDLE_BINS];
    while (*link && strcmp((*link)->name, name)) link = &(*link)->next;
    return link;
}

void wire_handle_put(struct wire_handles *handles, const char *name, void *thing) {
    struct wire_handle **link = handle_link(handles, name);
    if (!*link) {
        *link = wire_case_alloc(sizeof **link + strlen(name) + 1);
        strcpy((*link)->name, name);
    }
    (*link)->thing = thing;
}

int wire_handle_get(struct wire_handles *handles, const char *name, void **thing) {
    struct wire_handle *handle = *handle_link(handles, name);
    if (handle) *thing = handle->thing;
    else wire_reply_error("other", "nothing was made under that handle");
    return handle != NULL;
}

void wire_handles_clear(struct wire_handles *handles, void (*release)(void *)) {
    for (size_t i = 0; release && handles->bins && i < HANDLE_BINS; i++)
        for (struct wire_handle *handle = handles->bins[i]; handle; handle = handle->next) release(handle->thing);
    handles->bins = NULL;
}

/* ---- The loop ---- */

static void offer_variants(const struct wire_operation *operations) {
    const char *last = NULL;
    for (const struct wire_operation *op = operations; op->name; op++) {
        const char *colon = strchr(op->name, ':');
        if (!op->perform || !colon) continue;
        size_t length = (size_t)(colon - op->name);
        if (last && !strncmp(last, op->name, length + 1)) {
            wire_raw(",");
        } else {
            wire_raw(last ? "]," : "\"variants\":{");
            wire_string(op->name, length);
            wire_raw(":[");
        }
        wire_string(colon + 1, strlen(colon + 1));
        last = op->name;
    }
    if (last) wire_raw("]},");
}

static void hello(const char *name, const char *version, const struct wire_component *const *components) {
    wire_open();
    wire_raw("{\"protocol\":1,\"name\":");
    wire_string(name, strlen(name));
    wire_raw(",\"version\":");
    wire_string(version, strlen(version));
    wire_raw(",\"components\":{");
    for (size_t i = 0; components[i]; i++) {
        wire_raw(i ? ",\"" : "\"");
        wire_raw(components[i]->name);
        wire_raw("\":{\"ops\":[");
        int offered = 0;
        for (const struct wire_operation *op = components[i]->operations; op->name; op++) {
            if (!op->perform || strchr(op->name, ':')) continue;
            if (offered++) wire_raw(",");
            wire_string(op->name, strlen(op->name));
        }
        wire_raw("],");
        offer_variants(components[i]->operations);
        wire_raw(components[i]->offer);
        wire_raw("}");
    }
    wire_raw("}}");
    wire_close();
}

static const struct wire_component *begin(const struct wire_component *const *components, const char *name) {
    while (*components && strcmp((*components)->name, name)) components++;
    if (*components && (*components)->begin) (*components)->begin();
    if (*components) wire_reply_null();
    else wire_reply_error("unsupported", name);
    return *components;
}

static void end(const struct wire_component *current) {
    if (current && current->end) current->end();
    arena_reset(&case_arena);
}

int wire_serve(const char *name, const char *version, const struct wire_component *const *components) {
    const struct wire_component *current = NULL;
    while (next_line()) {
        arena_reset(&request_arena);
        cursor = input + line_start;
        struct wire_value *word = parse()->first;
        if (!word || word->type != WIRE_STRING) fail("a request is a list that starts with an operation's name");
        const struct wire_operation *op = current ? current->operations : NULL;
        while (op && op->name && (op->name[0] != word->text[0] || strcmp(op->name, word->text))) op++;
        if (op && op->perform) {
            op->perform(word->next);
        } else if (!strcmp(word->text, "begin")) {
            current = begin(components, wire_item(word, 1)->text);
        } else if (!strcmp(word->text, "end")) {
            end(current);
            current = NULL;
            wire_reply_null();
            wire_flush();
        } else if (!strcmp(word->text, "hello")) {
            hello(name, version, components);
        } else {
            wire_reply_error("unsupported", word->text);
        }
    }
    end(current);
    return 0;
}
