// Tells the formats apart, and reads the two that are an image of the cart's memory.
#include "cart/cart.h"

#include <stdlib.h>
#include <string.h>

#include "cart/decompress.h"
#include "cart/file_type.h"
#include "cart/old_versions.h"
#include "cart/p8_code.h"
#include "cart/p8_data.h"
#include "cart/p8_png.h"
#include "cart/p8_sections.h"

// The ROM and then the code. In a picture the format's version follows; PICO-8 0.2.7's is 43.
enum { MEMORY_IMAGE_SIZE = 0x8000, HIGHEST_LIKELY_VERSION = 127 };

static bool read_code(struct cart *cart, const uint8_t *bytes, size_t size, struct problem *problem)
{
    cart->code = malloc(DECOMPRESSED_LIMIT + 1);
    if (!cart->code)
        return problem_set(problem, "out of memory");
    if (!decompress_code(bytes, size, cart->code))
        return problem_set(problem, "this cart is damaged: its code cannot be decompressed");
    cart->code_length = strlen(cart->code);
    return true;
}

static bool read_memory(struct cart *cart, const uint8_t *bytes, struct problem *problem)
{
    memcpy(cart->rom, bytes, CART_ROM_SIZE);
    return read_code(cart, bytes + CART_ROM_SIZE, MEMORY_IMAGE_SIZE - CART_ROM_SIZE, problem);
}

static bool read_image(struct cart *cart, const struct file_contents *file, struct problem *problem)
{
    uint8_t hidden[IMAGE_BYTES];
    if (!p8_png_read(file, hidden, &cart->label, problem))
        return false;
    // Each byte's top bits are in the alpha channel, so an opaque picture reads as 192 or more.
    if (hidden[MEMORY_IMAGE_SIZE] > HIGHEST_LIKELY_VERSION)
        return problem_set(problem, "this picture is not a PICO-8 cart, or is a copy of one that "
                                    "has lost its data; fetch the original file");
    upgrade_rom(hidden, hidden[MEMORY_IMAGE_SIZE]);
    return read_memory(cart, hidden, problem);
}

// `description` says what the file is if it is in none of these formats.
static bool read_binary(struct cart *cart, const struct file_contents *file,
                        const char *description, struct problem *problem)
{
    if (p8_png_recognise(file))
        return read_image(cart, file, problem);
    if (file->size == MEMORY_IMAGE_SIZE)
        return read_memory(cart, file->bytes, problem);
    if (code_is_compressed(file->bytes, file->size)) { // what `export -t` writes: only the code
        cart_blank_rom(cart->rom);
        return read_code(cart, file->bytes, file->size, problem);
    }
    return problem_set(problem, "%s", description);
}

static bool fill(struct cart *cart, const struct file_contents *file,
                 const struct cart_includer *includer, struct problem *problem)
{
    struct problem refusal;
    if (!file_type_accept_text(file, &refusal))
        return read_binary(cart, file, refusal.cause.text, problem) ||
               problem_set_at(problem, file->path, 0, "%s", problem_text(problem).text);
    p8_data_read(cart, file);
    upgrade_rom(cart->rom, sections_version(file));
    return p8_code_read(cart, file, includer, problem);
}

struct cart *cart_read(const struct file_contents *file, const struct cart_includer *includer,
                       struct problem *problem)
{
    struct cart *cart = calloc(1, sizeof *cart);
    if (cart)
        cart->path = strdup(file->path);
    if (!cart || !cart->path)
        problem_set(problem, "out of memory");
    else if (fill(cart, file, includer, problem))
        return cart;
    cart_free(cart);
    return NULL;
}

struct cart *cart_share(struct cart *cart)
{
    cart->shares++;
    return cart;
}

void cart_free(struct cart *cart)
{
    if (!cart || cart->shares-- > 0)
        return;
    for (size_t i = 0; i < cart->origin_count; i++)
        free(cart->origins[i].file);
    free(cart->origins);
    free(cart->path);
    free(cart->code);
    free(cart);
}

void file_contents_free(struct file_contents *file)
{
    free(file->path);
    free(file->bytes);
    *file = (struct file_contents){0};
}

struct cart_place cart_locate(const struct cart *cart, int32_t code_line)
{
    for (size_t i = cart->origin_count; i-- > 0;) {
        const struct origin *origin = &cart->origins[i];
        if (origin->code_line <= code_line)
            return (struct cart_place){origin->file,
                                       origin->file_line + code_line - origin->code_line};
    }
    return (struct cart_place){cart->path, code_line};
}
