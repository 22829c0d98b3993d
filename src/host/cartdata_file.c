#include "host/cartdata_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"

enum { BYTES_PER_LINE = 32, TEXT_SIZE = 2 * SAVE_SIZE + SAVE_SIZE / BYTES_PER_LINE };

// A number is written from its highest byte, and lies in memory from its lowest.
static size_t address_of(size_t position)
{
    return position ^ 3;
}

static bool decode(const struct file_contents *file, uint8_t *data)
{
    struct lines lines = lines_of(file->bytes, file->size);
    size_t count = 0;
    for (struct span line; lines_next(&lines, &line);) {
        for (line = span_trim(line); line.length > 0; line = span_after(line, 2)) {
            if (count == SAVE_SIZE || line.length < 2 || !isxdigit((uint8_t)line.text[0]) ||
                !isxdigit((uint8_t)line.text[1]))
                return false;
            const char digits[] = {line.text[0], line.text[1], '\0'};
            data[address_of(count++)] = (uint8_t)strtoul(digits, NULL, 16);
        }
    }
    return count == SAVE_SIZE;
}

static void encode(const uint8_t *data, uint8_t *bytes)
{
    char text[TEXT_SIZE + 1];
    char *end = text;
    for (size_t i = 0; i < SAVE_SIZE; i++)
        end += sprintf(end, (i + 1) % BYTES_PER_LINE ? "%02x" : "%02x\n", data[address_of(i)]);
    memcpy(bytes, text, TEXT_SIZE);
}

static const struct save_format format = {SAVE_SIZE, TEXT_SIZE, decode, encode, false};

static struct path name_of(const char *id)
{
    return path_format("cdata/%s.p8d.txt", id);
}

bool cartdata_file_read(struct save_cache *saves, const char *id, uint8_t data[SAVE_SIZE])
{
    memset(data, 0, SAVE_SIZE);
    const uint8_t *saved = save_cache_get_latest(saves, name_of(id).text, &format);
    if (saved)
        memcpy(data, saved, SAVE_SIZE);
    return saved != NULL;
}

void cartdata_file_write(struct save_cache *saves, const char *id, const uint8_t data[SAVE_SIZE],
                         const bool written[SAVE_SIZE])
{
    save_cache_put(saves, name_of(id).text, &format, data, written);
}
