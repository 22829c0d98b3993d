#include "app/author/limits.h"

#include "cart/compress.h"
#include "compiler/compiler.h"

static void compare(struct code_measure *measure, const struct cart *cart, const char *what,
                    size_t count, size_t limit)
{
    if (count > limit)
        problem_set_at(&measure->excesses[measure->excess_count++], cart->path, 1,
                       "too many %s: %zu, which is %zu over PICO-8's limit", what, count,
                       count - limit);
}

struct code_measure limits_measure(const struct cart *cart, size_t tokens)
{
    struct code_measure measure = {.characters = code_character_count(cart)};
    uint8_t bytes[COMPRESSED_LIMIT];
    measure.is_compressed = measure.characters <= CHARACTER_LIMIT &&
                            compress_code(cart->code, measure.characters, CODE_SMALLEST, bytes,
                                          &measure.compressed_size);
    compare(&measure, cart, "tokens", tokens, TOKEN_LIMIT);
    compare(&measure, cart, "characters", measure.characters, CHARACTER_LIMIT);
    // Observed: in a file that stops without a line end, PICO-8 has room for a character less.
    if (cart->ends_mid_line && measure.characters == CHARACTER_LIMIT)
        problem_set_at(&measure.excesses[measure.excess_count++], cart->path, 1,
                       "PICO-8 loads %d characters only if a newline follows them",
                       CHARACTER_LIMIT);
    else
        compare(&measure, cart, "compressed bytes for a .p8.png", measure.compressed_size,
                COMPRESSED_LIMIT);
    return measure;
}
