#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* open_memstream */
#endif
#include "during.h"

#include <stdlib.h>
#include <string.h>

static const struct during_runtime *runtime;
static const struct wire_value *cue, *script;

/* The script's result as JSON, once it has run. */
static char *script_result;

/* Replies that are written between start and finish become a string. */
struct capture {
    FILE *sink, *outer;
    char *text;
    size_t length;
};

static void start(struct capture *capture) {
    capture->sink = open_memstream(&capture->text, &capture->length);
    if (!capture->sink) abort();
    capture->outer = wire_divert(capture->sink);
}

static char *finish(struct capture *capture) {
    wire_divert(capture->outer);
    fclose(capture->sink);
    return capture->text;
}

/* Makes a request and writes its result alone, or its whole reply if that is an error. A throw writes nothing. */
static int throws(const struct wire_value *request) {
    static const char before[] = "{\"ok\":", after[] = "}\n";
    const struct wire_operation *operation = table_component.operations;
    while (operation->name && strcmp(operation->name, request->first->text)) operation++;
    struct capture capture;
    int thrown = 0;
    start(&capture);
    if (!operation->perform) wire_reply_error("unsupported", request->first->text);
    else if (cue) thrown = runtime->catches(operation, request->first->next);
    else operation->perform(request->first->next);
    char *reply = finish(&capture);
    if (!thrown) {
        if (strncmp(reply, before, strlen(before))) wire_bytes(reply, capture.length - strlen("\n"));
        else wire_bytes(reply + strlen(before), capture.length - strlen(before) - strlen(after));
    }
    free(reply);
    return thrown;
}

const struct wire_value *during_awaits(const char *callback) {
    return cue && !strcmp(cue->first->text, callback) ? cue->first->next : NULL;
}

void during_run_script(void) {
    cue = NULL;
    if (script->type == WIRE_STRING) runtime->throw();
    struct capture capture;
    start(&capture);
    wire_raw("[");
    for (const struct wire_value *request = script->first; request; request = request->next) {
        if (request != script->first) wire_raw(",");
        throws(request);
    }
    wire_raw("]");
    script_result = finish(&capture);
}

void during_perform(const struct during_runtime *given, struct wire_value *args) {
    const struct wire_value *request = wire_item(args, 2);
    runtime = given;
    cue = wire_item(args, 1);
    script = wire_item(args, 3);
    wire_open();
    wire_raw("[");
    int thrown = throws(request);
    cue = NULL;
    if (thrown) throws(request);
    wire_raw(",");
    wire_raw(thrown ? "\"throw\"" : script_result ? script_result : "null");
    wire_raw("]");
    wire_close();
    free(script_result);
    script_result = NULL;
}
