// What every fuzz target has in common. tests/fuzz/run runs one.
#ifndef TP8_TESTS_FUZZ_H
#define TP8_TESTS_FUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "cart/cart.h"

// The part of an input that is yet to be used.
struct sample {
    const uint8_t *bytes;
    size_t size;
};

// Each target defines this.
void fuzz(struct sample sample);

// Zero, once the sample is used up.
uint8_t sample_byte(struct sample *sample);

// As many of `size` bytes as there are.
struct sample sample_take(struct sample *sample, size_t size);

// The same, copied over the start of `object`.
void sample_fill(struct sample *sample, void *object, size_t size);

// A file with no byte to spare, so that ASan sees a read past its end.
struct file_contents sample_file(struct sample sample, const char *path);

// Makes a finding of the input unless `holds`.
void require(bool holds, const char *claim);

// A message must say something, and hold nothing that a terminal would obey.
void require_printable(const struct problem *problem);

#endif
