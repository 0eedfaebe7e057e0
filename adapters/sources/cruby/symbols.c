#include "cruby.h"

static const struct wire_operation operations[] = {{NULL, NULL}};

const struct wire_component symbols_component = {"symbols", operations, "\"profiles\":[]", NULL, NULL};
