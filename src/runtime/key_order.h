// The order in which PICO-8's pairs() visits sparse number keys. That order is the same in every
// run, so carts come to depend on it, but PICO-8 hashes numbers differently from stock Lua. The
// order also depends on when each key was added, which no table remembers. This module assumes that
// the keys came in rising order, as they usually do from a loop or a constructor.
#ifndef TP8_RUNTIME_KEY_ORDER_H
#define TP8_RUNTIME_KEY_ORDER_H

#include "base/fixed.h"
#include "runtime/lua_private.h"

enum { KEY_ORDER_MAX = 128 };

// Writes the table's keys in PICO-8's order, and returns their count. Returns 0 if stock Lua's
// order will do: when the two agree, when PICO-8's varies between runs, or when the table is large.
int32_t key_order(const struct lua_table *table, fixed keys[KEY_ORDER_MAX]);

#endif
