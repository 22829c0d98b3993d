#include "cart/p8_data.h"

#include <ctype.h>
#include <string.h>

#include "base/rom.h"

// Where a section's rows go in the ROM.
struct extent {
    size_t address, row_size, row_count;
};

static const struct extent extents[SECTION_COUNT] = {
    [SECTION_GFX] = {ADDR_SPRITES, 64, 128},
    [SECTION_MAP] = {ADDR_MAP, 128, 32},
    [SECTION_GFF] = {ADDR_SPRITE_FLAGS, 128, 2},
    [SECTION_MUSIC] = {ADDR_MUSIC, SOUND_CHANNELS, PATTERN_COUNT},
    [SECTION_SFX] = {ADDR_SFX, SFX_SIZE, SFX_COUNT},
};

// Observed: the map may go on into the half that it shares with the sprites, just before it.
static size_t rows_read(enum section section)
{
    return p8_row_count(section) * (section == SECTION_MAP ? 2 : 1);
}

static size_t row_address(enum section section, size_t row)
{
    const struct extent extent = extents[section];
    if (section == SECTION_MAP && row >= extent.row_count)
        return ADDR_SHARED_MAP + (row - extent.row_count) * extent.row_size;
    return extent.address + row * extent.row_size;
}

// Observed: every channel of every pattern is off, and the first sound alone has speed 1.
void cart_blank_rom(uint8_t rom[CART_ROM_SIZE])
{
    memset(rom, 0, CART_ROM_SIZE);
    for (size_t row = 0; row < extents[SECTION_MUSIC].row_count; row++)
        for (size_t channel = 0; channel < SOUND_CHANNELS; channel++)
            rom[row_address(SECTION_MUSIC, row) + channel] = (uint8_t)(CHANNEL_OFF + 1 + channel);
    for (size_t row = 0; row < extents[SECTION_SFX].row_count; row++)
        rom[row_address(SECTION_SFX, row) + SFX_SPEED] = row == 0 ? 1 : 16;
}

// Negative if the character is no digit.
static int32_t digit_value(char character, int32_t base)
{
    const int32_t lower = (uint8_t)character | 0x20;
    const int32_t value = lower >= 'a' ? lower - 'a' + 10 : lower - '0';
    return value < base ? value : -1;
}

// Takes one digit off the row. One that is missing, or is no digit, reads as 0 (observed).
static uint8_t take_digit(struct span *row, int32_t base)
{
    if (row->length == 0)
        return 0;
    row->length--;
    return (uint8_t)greater(digit_value(*row->text++, base), 0);
}

static uint8_t take_nibble(struct span *row)
{
    return take_digit(row, 16);
}

static uint8_t take_byte(struct span *row)
{
    const uint8_t high = take_nibble(row);
    return (uint8_t)(high << 4 | take_nibble(row));
}

static uint8_t swap_nibbles(uint8_t byte)
{
    return (uint8_t)(byte << 4 | byte >> 4);
}

// Four settings, then for each note its pitch, instrument, volume and effect.
static void read_sfx(uint8_t *bytes, struct span row)
{
    for (size_t i = SFX_FILTERS; i < SFX_SIZE; i++)
        bytes[i] = take_byte(&row);
    for (size_t i = 0; i < SFX_NOTES; i++) {
        const uint8_t pitch = take_byte(&row) & 63;
        const uint8_t instrument = take_nibble(&row);
        const uint8_t volume = take_nibble(&row) & 7;
        const uint8_t effect = take_nibble(&row); // observed: its top bit spills over
        bytes[2 * i] = (uint8_t)(pitch | instrument << 6);
        bytes[2 * i + 1] =
            (uint8_t)((instrument >> 2 & 1) | volume << 1 | effect << 4 | (instrument & 8) << 4);
    }
}

static void write_sfx(FILE *stream, const uint8_t *bytes)
{
    for (size_t i = SFX_FILTERS; i < SFX_SIZE; i++)
        fprintf(stream, "%02x", bytes[i]);
    for (size_t i = 0; i < SFX_NOTES; i++) {
        const uint32_t note = bytes[2 * i] | (uint32_t)bytes[2 * i + 1] << 8;
        fprintf(stream, "%02x%x%x%x", note & 63, (note >> 6 & 7) | (note >> 12 & 8), note >> 9 & 7,
                note >> 12 & 7);
    }
}

// The flags, which the ROM keeps in the top bit of each channel, then the four channels.
static void read_music(uint8_t *bytes, struct span row)
{
    const uint8_t flags = take_byte(&row);
    row = span_trim(row);
    for (size_t i = 0; i < SOUND_CHANNELS && row.length > 0; i++)
        bytes[i] = (uint8_t)(take_byte(&row) | (flags >> i & 1) << 7);
}

static void write_music(FILE *stream, const uint8_t *bytes)
{
    uint32_t flags = 0;
    for (size_t i = 0; i < SOUND_CHANNELS; i++)
        flags |= (uint32_t)(bytes[i] >> 7) << i;
    fprintf(stream, "%02x ", flags);
    for (size_t i = 0; i < SOUND_CHANNELS; i++)
        fprintf(stream, "%02x", bytes[i] & 0x7fU);
}

static void read_row(struct cart *cart, enum section section, size_t index, struct span row)
{
    if (index >= rows_read(section))
        return;
    uint8_t *bytes = cart->rom + row_address(section, index);
    if (section == SECTION_LABEL)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            cart->label.pixels[index][x] = take_digit(&row, PICTURE_COLOURS);
    else if (section == SECTION_SFX)
        read_sfx(bytes, row);
    else if (section == SECTION_MUSIC)
        read_music(bytes, row);
    else
        for (size_t i = 0; i < extents[section].row_size; i++)
            bytes[i] = section == SECTION_GFX ? swap_nibbles(take_byte(&row)) : take_byte(&row);
}

void p8_data_read(struct cart *cart, const struct file_contents *file)
{
    cart_blank_rom(cart->rom);
    struct sections sections = sections_of(file);
    size_t index = 0;
    for (struct span line; sections_next(&sections, &line);) {
        line = span_trim(line);
        if (sections.at_marker)
            index = 0;
        else if (line.length > 0)
            read_row(cart, sections.section, index++, line);
    }
}

size_t p8_row_count(enum section section)
{
    return section == SECTION_LABEL ? PICTURE_SIZE : extents[section].row_count;
}

size_t p8_row_good_length(enum section section, struct span row)
{
    const int32_t base = section == SECTION_LABEL ? PICTURE_COLOURS : 16;
    size_t length = 0;
    while (length < row.length &&
           ((isalnum((uint8_t)row.text[length]) && digit_value(row.text[length], base) >= 0) ||
            (section == SECTION_MUSIC && length == 2 && row.text[length] == ' ')))
        length++;
    return length;
}

bool p8_row_differs(const struct cart *a, const struct cart *b, enum section section, size_t index)
{
    if (index >= rows_read(section))
        return false;
    if (section == SECTION_LABEL)
        return memcmp(a->label.pixels[index], b->label.pixels[index], PICTURE_SIZE) != 0;
    const size_t address = row_address(section, index);
    return memcmp(a->rom + address, b->rom + address, extents[section].row_size) != 0;
}

void p8_row_write(FILE *stream, const struct cart *cart, enum section section, size_t index)
{
    const uint8_t *bytes = cart->rom + row_address(section, index);
    if (section == SECTION_LABEL)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            fputc("0123456789abcdefghijklmnopqrstuv"[cart->label.pixels[index][x]], stream);
    else if (section == SECTION_SFX)
        write_sfx(stream, bytes);
    else if (section == SECTION_MUSIC)
        write_music(stream, bytes);
    else
        for (size_t i = 0; i < extents[section].row_size; i++)
            fprintf(stream, "%02x", section == SECTION_GFX ? swap_nibbles(bytes[i]) : bytes[i]);
}
