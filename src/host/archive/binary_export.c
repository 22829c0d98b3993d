// A pod is a header and a row of entries: files, bitmaps and palettes. The files that have names
// are the carts. Numbers are 32-bit and little-endian. A tag that starts with a small "c" has, in
// place of its data, a length and one block of LZ4.
#include "host/archive/binary_export.h"

#include <string.h>

enum { TAG_SIZE = 4, NUMBER_SIZE = 4, NAME_SIZE = 64, BITMAP_FIELDS_SIZE = 20 };
enum { BEFORE_COUNT = 44, AFTER_COUNT = 28 }; // bytes in the header

struct reader {
    const uint8_t *bytes;
    size_t size;
    bool has_failed; // something was wanted that is not there
};

struct entry {
    char name[NAME_SIZE + 1];
    size_t size;
    bool is_packed;
    struct reader data;
};

static struct reader take(struct reader *reader, size_t size)
{
    reader->has_failed |= size > reader->size;
    const struct reader part = {reader->bytes, reader->has_failed ? 0 : size, reader->has_failed};
    reader->bytes += part.size;
    reader->size -= part.size;
    return part;
}

static uint32_t take_number(struct reader *reader, size_t size)
{
    const struct reader part = take(reader, size);
    uint32_t number = 0;
    for (size_t i = part.size; i-- > 0;)
        number = number << 8 | part.bytes[i];
    return number;
}

// The largest value of four bits means that bytes follow, to be added until one is not 255.
static size_t take_lz4_length(struct reader *block, uint32_t start)
{
    size_t length = start;
    for (bool goes_on = start == 0xf; goes_on && length <= EXPORT_CART_SIZE;) {
        const uint32_t more = take_number(block, 1);
        length += more;
        goes_on = more == UINT8_MAX;
    }
    return length;
}

// A block alternates between bytes as they are and a repeat of earlier ones.
static bool unpack_lz4(struct reader block, uint8_t cart[EXPORT_CART_SIZE])
{
    enum { SHORTEST_REPEAT = 4, DISTANCE_SIZE = 2 };
    for (size_t done = 0;;) {
        const uint32_t lengths = take_number(&block, 1);
        const struct reader plain = take(&block, take_lz4_length(&block, lengths >> 4));
        if (block.has_failed || plain.size > EXPORT_CART_SIZE - done)
            return false;
        memcpy(cart + done, plain.bytes, plain.size);
        done += plain.size;
        if (block.size == 0)
            return done == EXPORT_CART_SIZE;
        const size_t distance = take_number(&block, DISTANCE_SIZE);
        const size_t length = SHORTEST_REPEAT + take_lz4_length(&block, lengths & 0xf);
        if (distance == 0 || distance > done || length > EXPORT_CART_SIZE - done)
            return false;
        for (const size_t end = done + length; done < end; done++)
            cart[done] = cart[done - distance];
    }
}

static bool take_entry(struct reader *pod, struct entry *entry)
{
    const struct reader tag = take(pod, TAG_SIZE);
    if (tag.has_failed)
        return false;
    *entry = (struct entry){.is_packed = tag.bytes[0] == 'c'};
    entry->size = take_number(pod, NUMBER_SIZE);
    if (memcmp(tag.bytes + 1, "FIL", TAG_SIZE - 1) == 0) { // whose size is its second number
        entry->size = take_number(pod, NUMBER_SIZE);
        const struct reader name = take(pod, NAME_SIZE);
        memcpy(entry->name, name.bytes, name.size);
    } else if (memcmp(tag.bytes + 1, "BMP", TAG_SIZE - 1) == 0) {
        entry->size -= take(pod, BITMAP_FIELDS_SIZE).size;
    } else if (memcmp(tag.bytes, "CPAL", TAG_SIZE) != 0) {
        return false;
    }
    entry->data = take(pod, entry->is_packed ? take_number(pod, NUMBER_SIZE) : entry->size);
    return !pod->has_failed;
}

bool binary_export_recognise(const struct file_contents *file)
{
    static const char start[] = "CPOD\x44\0\0";
    return file->size >= sizeof start && memcmp(file->bytes, start, sizeof start) == 0;
}

bool binary_export_read(struct archive *archive, const struct file_contents *file,
                        struct problem *problem)
{
    struct reader pod = {file->bytes, file->size, false};
    take(&pod, BEFORE_COUNT);
    uint32_t left = take_number(&pod, NUMBER_SIZE);
    take(&pod, AFTER_COUNT);
    size_t cart_count = 0;
    for (struct entry entry; left > 0 && take_entry(&pod, &entry); left--) {
        if (!entry.name[0] || entry.size != EXPORT_CART_SIZE)
            continue;
        uint8_t *cart =
            archive_add_exported(archive, file->path, entry.name, cart_count++, problem);
        if (!cart)
            return false;
        if (!entry.is_packed)
            memcpy(cart, entry.data.bytes, EXPORT_CART_SIZE);
        else if (!unpack_lz4(entry.data, cart))
            break;
    }
    return (left == 0 && !pod.has_failed) ||
           problem_set(problem, "this binary export is damaged or cut short");
}
