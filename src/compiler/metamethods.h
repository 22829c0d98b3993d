// Which metamethods a cart may have, to judge by the names and strings in it.
#ifndef TP8_COMPILER_METAMETHODS_H
#define TP8_COMPILER_METAMETHODS_H

#include "compiler/unit.h"

void note_metamethods(struct unit *unit, const struct name *string);

#endif
