// Both decompressors. Each gets every input, after its own magic number.
#include <stdlib.h>
#include <string.h>

#include "cart/decompress.h"
#include "fuzz/fuzz.h"

enum { MAGIC_SIZE = 4 };

static void unpack(const char *magic, struct sample sample)
{
    const size_t size = MAGIC_SIZE + sample.size;
    uint8_t *packed = malloc(size);
    memcpy(packed, magic, MAGIC_SIZE);
    memcpy(packed + MAGIC_SIZE, sample.bytes, sample.size);
    char code[DECOMPRESSED_LIMIT + 1];
    decompress_code(packed, size, code);
    if (code_is_compressed(packed, size))
        require(strlen(code) <= (size_t)(sample.bytes[0] << 8 | sample.bytes[1]),
                "the code is no longer than its header says");
    free(packed);
}

void fuzz(struct sample sample)
{
    unpack(":c:\0", sample);
    unpack("\0pxa", sample);
}
