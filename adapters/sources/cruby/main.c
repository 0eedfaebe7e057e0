/* The adapter to C Ruby. */
#include <ruby.h>
#include <ruby/version.h>

#include "cruby.h"

int main(int argc, char **argv) {
    embedding_prepare(argc, argv);

    /* st.c allocates through Ruby's collector, and interning needs its encodings. */
    RUBY_INIT_STACK;
    ruby_init();

    const struct wire_component *components[] = {&table_component, &symbols_component, &embedding_component, NULL};
    return wire_serve("cruby", ruby_version, components);
}
