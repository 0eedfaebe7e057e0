/* The components of the adapter to mruby. */
#ifndef NAMECHECK_MRUBY_ADAPTER_H
#define NAMECHECK_MRUBY_ADAPTER_H

#include <mruby.h>

#include "wire.h"

extern const struct wire_component table_component, symbols_component, embedding_component;

/* Each case has an interpreter of its own. Nothing rescues, so an error that it raises ends the adapter. */
extern mrb_state *mrb;

/* The handles of the case, whichever component it is for. */
extern struct wire_handles handles;

void begin_case(void);
void end_case(void);

#endif
