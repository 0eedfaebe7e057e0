/* The table component's `during`, for any C adapter whose callbacks ask during_awaits. */
#ifndef NAMECHECK_DURING_H
#define NAMECHECK_DURING_H

#include "wire.h"

/* The adapter's component, in whose operations a request is looked up. */
extern const struct wire_component table_component;

/* The runtime's exceptions. */
struct during_runtime {
    /* Leaves a callback. */
    void (*throw)(void);
    /* Performs an operation, and returns whether a throw ended it. */
    int (*catches)(const struct wire_operation *operation, struct wire_value *args);
};

/* Makes the request that the arguments hold, and replies. */
void during_perform(const struct during_runtime *runtime, struct wire_value *args);

/* Returns the key at which that callback must call during_run_script, or null if there is none. */
const struct wire_value *during_awaits(const char *callback);

/* It does not return if the script is to throw. */
void during_run_script(void);

#endif
