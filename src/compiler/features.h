// Which features a cart may use that limit what can be proved, to judge by its names and strings.
#ifndef TP8_COMPILER_FEATURES_H
#define TP8_COMPILER_FEATURES_H

#include "compiler/unit.h"

void note_metamethods(struct unit *unit, const struct name *string);

// Once the cart has been parsed.
void note_builtins(struct unit *unit);

#endif
