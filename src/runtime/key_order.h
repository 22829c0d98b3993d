// The order in which pairs() visits sparse number keys under version 1's rules. It is PICO-8's if
// the keys were added in rising order, and none was cleared.
#ifndef TP8_RUNTIME_KEY_ORDER_H
#define TP8_RUNTIME_KEY_ORDER_H

#include "base/fixed.h"
#include "runtime/lua_private.h"

enum { KEY_ORDER_MAX = 128 };

// Writes the table's keys in that order, and returns their count. Returns 0 if stock Lua's
// order will do: when the two agree, when PICO-8's varies between runs, or when the table is large.
int32_t key_order(const struct lua_table *table, fixed keys[KEY_ORDER_MAX]);

#endif
