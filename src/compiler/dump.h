// Writes finished code in Lua 5.2's format for binary chunks, which follows the host's own sizes
// and byte order.
#ifndef TP8_COMPILER_DUMP_H
#define TP8_COMPILER_DUMP_H

#include "compiler/code.h"

// The chunk is in the unit's memory.
const char *dump_chunk(const struct code *code, size_t *size);

#endif
