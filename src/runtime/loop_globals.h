// The globals that PICO-8's game loop calls by name, so that a cart may wrap or replace them.
#ifndef TP8_RUNTIME_LOOP_GLOBALS_H
#define TP8_RUNTIME_LOOP_GLOBALS_H

#include <stdbool.h>

struct runtime;

enum loop_global { GLOBAL_MAINLOOP, GLOBAL_UPDATE_BUTTONS, GLOBAL_FLIP, LOOP_GLOBAL_COUNT };

// Notes which of them the compiler has made upvalues of the chunk.
void loop_globals_find(struct runtime *runtime);

// If the cart has changed the global, leaves only its value on the stack of the cart's thread,
// ready to be resumed, and returns true.
bool loop_globals_choose(struct runtime *runtime, enum loop_global global);

#endif
