// pack old|new rom|png <CODE >CART
// Makes a binary cart of some code, with noise for its ROM. It takes no trouble to make it small.
#include <err.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cart/decompress.h"
#include "cart/p8_png.h"

enum { ROM_FILE_SIZE = 0x8000, VERSION = 43, WINDOW = 1024, SHORTEST_COPY = 3, LONGEST_COPY = 17 };

struct packer {
    uint8_t memory[IMAGE_BYTES];
    size_t bit;
    uint8_t recent[UINT8_MAX + 1];
};

struct copy {
    uint32_t distance, length;
};

static void put_bits(struct packer *packer, uint32_t value, uint32_t count)
{
    if ((packer->bit + count) / 8 >= ROM_FILE_SIZE)
        errx(EXIT_FAILURE, "the code does not fit");
    for (uint32_t i = 0; i < count; i++, packer->bit++)
        packer->memory[packer->bit / 8] |= (uint8_t)((value >> i & 1) << packer->bit % 8);
}

static struct copy longest_copy(const uint8_t *code, size_t at, size_t size)
{
    struct copy best = {0, 1};
    for (uint32_t distance = 1; distance <= WINDOW && distance <= at; distance++) {
        uint32_t length = 0;
        while (length < LONGEST_COPY && at + length < size &&
               code[at + length] == code[at + length - distance])
            length++;
        if (length >= SHORTEST_COPY && length > best.length)
            best = (struct copy){distance, length};
    }
    return best;
}

static void put_old(struct packer *packer, struct copy copy, uint8_t character)
{
    enum { FIRST_COPY = 60 };
    if (copy.distance == 0) {
        put_bits(packer, (uint32_t)character << 8, 16);
        return;
    }
    put_bits(packer, FIRST_COPY + copy.distance / 16, 8);
    put_bits(packer, copy.distance % 16 | (copy.length - 2) << 4, 8);
}

static void put_recent(struct packer *packer, uint8_t character)
{
    uint32_t place = 0, width = 4;
    while (packer->recent[place] != character)
        place++;
    memmove(packer->recent + 1, packer->recent, place);
    packer->recent[0] = character;
    for (put_bits(packer, 1, 1); place >= 1U << width; place -= 1U << width++)
        put_bits(packer, 1, 1);
    put_bits(packer, place << 1, 1 + width);
}

static void put_new(struct packer *packer, struct copy copy, uint8_t character)
{
    if (copy.distance == 0) {
        put_recent(packer, character);
        return;
    }
    put_bits(packer, (copy.distance - 1) << 2, 2 + 15);
    uint32_t more = copy.length - SHORTEST_COPY;
    for (; more >= 7; more -= 7)
        put_bits(packer, 7, 3);
    put_bits(packer, more, 3);
}

static void pack(struct packer *packer, const uint8_t *code, size_t size, bool old)
{
    uint32_t noise = 1;
    for (size_t i = 0; i < CART_ROM_SIZE; i++, noise = noise * 1664525 + 1013904223)
        put_bits(packer, noise >> 24, 8);
    for (size_t i = 0; i < sizeof packer->recent; i++)
        packer->recent[i] = (uint8_t)i;
    for (size_t i = 0; i < 4; i++)
        put_bits(packer, (uint8_t)(old ? ":c:" : "\0pxa")[i], 8);
    put_bits(packer, (uint32_t)(size >> 8 | (size & 0xff) << 8), 32);
    for (size_t at = 0; at < size;) {
        const struct copy copy = longest_copy(code, at, size);
        (old ? put_old : put_new)(packer, copy, code[at]);
        at += copy.length;
    }
    packer->memory[ROM_FILE_SIZE] = VERSION;
}

static bool write_png(const uint8_t *memory)
{
    uint8_t pixels[IMAGE_BYTES][4];
    for (size_t i = 0; i < IMAGE_BYTES; i++)
        for (size_t channel = 0; channel < 4; channel++)
            pixels[i][channel] = memory[i] >> 2 * channel & 3;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = IMAGE_WIDTH,
                       .height = IMAGE_HEIGHT,
                       .format = PNG_FORMAT_BGRA};
    return png_image_write_to_stdio(&image, stdout, false, pixels, 0, NULL);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        errx(EXIT_FAILURE, "usage: pack old|new rom|png <CODE >CART");
    uint8_t code[DECOMPRESSED_LIMIT];
    struct packer packer = {0};
    pack(&packer, code, fread(code, 1, sizeof code, stdin), strcmp(argv[1], "old") == 0);
    const bool written = strcmp(argv[2], "png") == 0
                             ? write_png(packer.memory)
                             : fwrite(packer.memory, ROM_FILE_SIZE, 1, stdout) == 1;
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
