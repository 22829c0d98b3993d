// An input is a cart's code. It is compiled, loaded into Lua, and played for a few frames.
// Its checksum is also the seed of a generated program, on which the optimiser is checked.
#include <string.h>

#include <zlib.h>

#include "compiler/compiler.h"
#include "fuzz/console.h"
#include "support/optimiser_check.h"

enum { FRAME_COUNT = 3 };

// Lua's loader blames no line. Any other message may quote the code, and so may say anything.
static bool is_from_loader(const struct runtime_error *error)
{
    static const char loader[] = CHUNK_NAME ": ";
    return error->place.line == 0 && strncmp(error->cause, loader, sizeof loader - 1) == 0;
}

void fuzz(struct sample sample)
{
    struct fuzz_console console;
    fuzz_console_open(&console, sample);
    const struct controls controls = {.held = {1 << BUTTON_RIGHT | 1 << BUTTON_O}};
    for (int32_t frame = 0; frame < FRAME_COUNT && fuzz_console_play(&console, &controls); frame++)
        continue;
    require(!is_from_loader(runtime_error(console.runtime)), "Lua accepts the chunk");
    fuzz_console_close(&console);
    require(optimiser_check((uint32_t)crc32_z(0, sample.bytes, sample.size)),
            "optimised code agrees with plain code");
}
