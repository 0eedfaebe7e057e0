/* The adapter to mruby. */
#include <stdlib.h>

#include "adapter.h"

mrb_state *mrb;
struct wire_handles handles;

void begin_case(void) {
    mrb = mrb_open();
    if (!mrb) abort();
}

void end_case(void) {
    wire_handles_clear(&handles, NULL);
    mrb_close(mrb);
}

int main(void) {
    const struct wire_component *components[] = {&table_component, &symbols_component, &embedding_component, NULL};
    return wire_serve("mruby", MRUBY_VERSION, components);
}
