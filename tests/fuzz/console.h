// A runtime to fuzz: its host touches no file, but reads and writes every byte that it is offered.
#ifndef TP8_TESTS_FUZZ_CONSOLE_H
#define TP8_TESTS_FUZZ_CONSOLE_H

#include "fuzz/fuzz.h"
#include "lettering/lettering.h"
#include "runtime/runtime.h"

struct fuzz_console {
    struct host host; // whose context is the console
    struct runtime *runtime;
    struct lettering *lettering;
    struct sample code;
    uint32_t checksum; // of all that the cart has sent out
};

// Inserts a cart with this code. Any cart that it loads has the same code.
void fuzz_console_open(struct fuzz_console *console, struct sample code);
void fuzz_console_close(struct fuzz_console *console);

// Runs a frame, renders it and mixes its sound. Returns whether the cart goes on.
bool fuzz_console_play(struct fuzz_console *console, const struct controls *controls);

#endif
