// The readers of .p8, .p8.png and .p8.rom. What follows "<FILE>" is what every #include finds.
#include <stdlib.h>
#include <string.h>

#include <png.h>
#include <zlib.h>

#include "cart/p8_png.h"
#include "cart/p8_sections.h"
#include "cart/p8_writer.h"
#include "fuzz/fuzz.h"

enum { ROM_FILE_SIZE = 0x8000, PNG_SIGNATURE_SIZE = 8, PNG_FIELD_SIZE = 4 };

static const char separator[] = "<FILE>";

// libpng would otherwise turn every mutation away at its chunk's checksum.
static void mend_checksums(struct file_contents *file)
{
    for (size_t at = PNG_SIGNATURE_SIZE; at + 3 * PNG_FIELD_SIZE <= file->size;) {
        const size_t length = png_get_uint_32(&file->bytes[at]);
        if (length > file->size - at - 3 * PNG_FIELD_SIZE)
            return;
        uint8_t *checked = &file->bytes[at + PNG_FIELD_SIZE];
        const size_t size = PNG_FIELD_SIZE + length;
        png_save_uint_32(checked + size, (uint32_t)crc32_z(0, checked, size));
        at += size + 2 * PNG_FIELD_SIZE;
    }
}

static struct file_contents mended_file(struct sample sample, const char *path)
{
    struct file_contents file = sample_file(sample, path);
    if (p8_png_recognise(&file))
        mend_checksums(&file);
    return file;
}

static bool fetch(void *context, const char *cart_path, const char *name,
                  struct file_contents *file, struct problem *problem)
{
    (void)cart_path;
    const struct sample *included = context;
    if (!strchr(name, '.'))
        return problem_set(problem, "%s: no such file", name);
    *file = mended_file(*included, name);
    return true;
}

// As an export does.
static void rewrite(const struct file_contents *file, const struct cart *cart)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    p8_write(stream, file, (struct p8_changes){cart->rom, &cart->label, cart->code});
    fclose(stream);
    free(text);
}

static void read_cart(struct file_contents file, struct sample included)
{
    struct problem problem = {0};
    struct cart *cart = cart_read(&file, &(struct cart_includer){&included, fetch}, &problem);
    if (cart) {
        require(cart->code_length <= CART_CODE_LIMIT, "the code is within its limit");
        require(cart->code[cart->code_length] == '\0', "the code is terminated");
        require(cart_locate(cart, (int32_t)cart->code_length + 1).line > 0, "lines count from 1");
        if (sections_recognise(&file))
            rewrite(&file, cart);
    } else {
        require_printable(&problem);
    }
    cart_free(cart);
    file_contents_free(&file);
}

void fuzz(struct sample sample)
{
    const uint8_t *end = memmem(sample.bytes, sample.size, separator, strlen(separator));
    struct sample first = sample_take(&sample, end ? (size_t)(end - sample.bytes) : SIZE_MAX);
    sample_take(&sample, strlen(separator));
    read_cart(mended_file(first, "cart"), sample);

    uint8_t rom[ROM_FILE_SIZE] = {0};
    sample_fill(&first, rom + CART_ROM_SIZE, sizeof rom - CART_ROM_SIZE);
    read_cart(sample_file((struct sample){rom, sizeof rom}, "cart"), sample);
}
