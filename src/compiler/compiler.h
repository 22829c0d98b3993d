// PICO-8's dialect of Lua, compiled to a binary chunk for stock Lua 5.2 that keeps every number on
// the 16.16 grid. docs/architecture.md explains how.
//
// The chunk asks for what it needs through its upvalues, which the loader fills by name: _ENV, a
// built-in function, an operator's metamethod name (see operators.h), or one of the names below.
// It runs the cart's top level and _init, then returns a function that gives the current
// _update60, _update and _draw.
#ifndef TP8_COMPILER_COMPILER_H
#define TP8_COMPILER_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What Lua puts before a line number in its messages.
#define CHUNK_NAME "cart"

#define UPVALUE_FUEL "(fuel)"     // a number: the cycles left before the chunk calls...
#define UPVALUE_REFUEL "(refuel)" // ...this function, which sets it again
#define UPVALUE_BOUND "(bound)"   // a function that turns a numeral in a for loop into its number
#define UPVALUE_TIME "(time)"     // what time() gives, to be kept up to date
#define UPVALUE_GLOBAL "(global)" // before a name: the value that this global starts with

enum { TOKEN_LIMIT = 8192, CHARACTER_LIMIT = 65535 };

struct compile_options {
    bool unoptimised;       // every operator is a call; what the optimised code is tested against
    bool cannot_round_down; // so whatever rounds is a call; see finish.h
    bool (*is_builtin)(void *context, const char *name);
    void *context;
    bool spares_registers; // nothing is kept in a register but the cart's own locals
};

struct program {
    struct unit *unit; // whose memory it is in
    const char *chunk;
    size_t chunk_size;
    // An instruction that calls an operator has the line number -1 - N, where N is an offset into
    // `sites`. There are its real line, an int32_t, and what the author calls each operand, as C
    // strings.
    const char *sites;
    size_t sites_size;
    int32_t tokens; // as PICO-8 counts them
};

struct compile_error {
    int32_t line, column; // from 1
    char cause[200];
};

bool compile(const char *code, size_t length, const struct compile_options *options,
             struct program *program, struct compile_error *error);

// The author's name for an upvalue.
const char *upvalue_name(const char *name);

void program_free(struct program *program);

#endif
