#include "cruby.h"

static const struct wire_operation operations[] = {{NULL, NULL}};

const struct wire_component embedding_component = {"embedding", operations, "\"profiles\":[]", NULL, NULL};
void embedding_prepare(int argc, char **argv) { (void)argc; (void)argv; }
