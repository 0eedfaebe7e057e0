/* The adapter for an st.c that stands alone. */
#include "wire.h"

extern const struct wire_component table_component;

int main(void) {
    const struct wire_component *components[] = {&table_component, NULL};
    return wire_serve("st", "", components);
}
