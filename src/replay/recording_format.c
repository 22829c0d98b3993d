#include "replay/recording_format.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/prompt/prompt.h"

enum { ESCAPE_LENGTH = 3 };

enum field { NO_FIELD, FLAG, PLAYER, BUTTONS, MODE, STEPS, BYTE, WHEEL, SHORT, OFFSET, WORD };

static const struct field_range {
    int64_t least, most;
} ranges[] = {
    [FLAG] = {0, 1},           [PLAYER] = {0, PLAYER_COUNT - 1}, [STEPS] = {0, VOLUME_STEPS},
    [BYTE] = {0, UINT8_MAX},   [WHEEL] = {INT8_MIN, INT8_MAX},   [SHORT] = {INT16_MIN, INT16_MAX},
    [OFFSET] = {0, INT16_MAX}, [WORD] = {0, UINT32_MAX},
};

static const char button_letters[] = "lrudoxp"; // ORDER enum button
static const char *const mode_names[] = {
    [CPU_SCRIPTED] = "scripted", [CPU_GENEROUS] = "generous", [CPU_REAL] = "real"};

static const struct form {
    const char *usage; // its first word is the entry's own
    enum field fields[ENTRY_VALUES];
    size_t text_limit; // 0 if it has no text
} forms[ENTRY_KINDS] = {
    [ENTRY_CPU] = {"cpu scripted|generous|real", {MODE}, 0},
    [ENTRY_CLOCK] = {"clock 0|1", {FLAG}, 0},
    [ENTRY_INTERACTIVE] = {"interactive 0|1", {FLAG}, 0},
    [ENTRY_OUTFILE] = {"outfile 0|1", {FLAG}, 0},
    [ENTRY_EDITABLE] = {"editable 0|1", {FLAG}, 0},
    [ENTRY_DATE] = {"date Y M D H M S", {SHORT, BYTE, BYTE, BYTE, BYTE, BYTE}, 0},
    [ENTRY_LOCAL_DATE] = {"localdate Y M D H M S", {SHORT, BYTE, BYTE, BYTE, BYTE, BYTE}, 0},
    [ENTRY_LOUDNESS] = {"loudness MUTED STEPS", {FLAG, STEPS}, 0},
    [ENTRY_HELD] = {"held PLAYER BUTTONS", {PLAYER, BUTTONS}, 0},
    [ENTRY_PRESSED] = {"pressed PLAYER BUTTONS", {PLAYER, BUTTONS}, 0},
    [ENTRY_GUESSED] = {"guessed PLAYER BUTTONS", {PLAYER, BUTTONS}, 0},
    [ENTRY_REPEATED] = {"repeated PLAYER BUTTONS", {PLAYER, BUTTONS}, 0},
    [ENTRY_MOUSE] = {"mouse X Y BUTTONS DX DY WHEEL", {SHORT, SHORT, BYTE, SHORT, SHORT, WHEEL}, 0},
    [ENTRY_KEYS] = {"keys \"SCANCODES\"", {NO_FIELD}, SCANCODE_COUNT},
    [ENTRY_TYPED] = {"typed \"TEXT\"", {NO_FIELD}, TYPED_PER_FRAME},
    [ENTRY_PASTE] = {"paste OFFSET LAST \"TEXT\"", {OFFSET, FLAG}, PASTED_PER_FRAME},
    [ENTRY_PROMPT] = {"prompt \"LINE\"", {NO_FIELD}, PROMPT_LINE_LIMIT},
    [ENTRY_PARAMETER] = {"parameter \"TEXT\"", {NO_FIELD}, INT16_MAX},
    [ENTRY_SEED] = {"seed NUMBER", {WORD}, 0},
    [ENTRY_CART] = {"cart FOUND SUM ADDRESS \"BYTES\"", {FLAG, WORD, OFFSET}, CART_ROM_SIZE},
    [ENTRY_BBS] = {"bbs \"ID\"", {NO_FIELD}, BBS_ID_LIMIT},
    [ENTRY_SAVE] = {"save FOUND \"BYTES\"", {FLAG}, SAVE_SIZE},
    [ENTRY_LIST] = {"list FOUND \"NAMES\"", {FLAG}, ENTRY_LIST_LIMIT},
    [ENTRY_STDIN] = {"stdin \"BYTES\"", {NO_FIELD}, INT16_MAX},
    [ENTRY_INFILE] = {"infile \"BYTES\"", {NO_FIELD}, INT16_MAX},
    [ENTRY_CHECK] = {"check SUM", {WORD}, 0},
    [ENTRY_END] = {"end", {NO_FIELD}, 0},
};

static struct span take_word(struct span *line)
{
    struct span word = {line->text, 0};
    while (word.length < line->length && !isblank((uint8_t)word.text[word.length]))
        word.length++;
    *line = span_trim(span_after(*line, word.length));
    return word;
}

static size_t first_word_length(const char *words)
{
    return strcspn(words, " ");
}

static bool is_first_word(struct span word, const char *words)
{
    return word.length == first_word_length(words) && memcmp(word.text, words, word.length) == 0;
}

static bool parse_number(struct span word, struct field_range range, int64_t *value)
{
    const bool negative = span_starts_with(word, "-");
    word = span_after(word, negative);
    int64_t size = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (!isdigit((uint8_t)word.text[i]) || size > ENTRY_LAST_FRAME)
            return false;
        size = size * 10 + (word.text[i] - '0');
    }
    *value = negative ? -size : size;
    return word.length > 0 && *value >= range.least && *value <= range.most;
}

static bool parse_buttons(struct span word, int64_t *value)
{
    if (is_first_word(word, "-"))
        return true;
    for (size_t i = 0; i < word.length; i++) {
        const char *letter = memchr(button_letters, tolower((uint8_t)word.text[i]), BUTTON_COUNT);
        if (!letter)
            return false;
        *value |= 1 << (letter - button_letters);
    }
    return word.length > 0;
}

static bool parse_field(struct span word, enum field field, int64_t *value)
{
    if (field != MODE)
        return field == BUTTONS ? parse_buttons(word, value)
                                : parse_number(word, ranges[field], value);
    while (*value < CPU_REAL && !is_first_word(word, mode_names[*value]))
        ++*value;
    return is_first_word(word, mode_names[*value]);
}

// Returns the byte, or -1 for a % without its two digits.
static int32_t take_byte(struct span *text)
{
    const char *at = text->text;
    const bool escaped = at[0] == '%';
    if (escaped &&
        (text->length < ESCAPE_LENGTH || !isxdigit((uint8_t)at[1]) || !isxdigit((uint8_t)at[2])))
        return -1;
    *text = span_after(*text, escaped ? ESCAPE_LENGTH : 1);
    return escaped ? (int32_t)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16) : (uint8_t)at[0];
}

static bool parse_text(struct span quoted, size_t limit, struct span *text)
{
    if (quoted.length < 2 || quoted.text[0] != '"' || quoted.text[quoted.length - 1] != '"')
        return false;
    struct span rest = *text = (struct span){quoted.text + 1, quoted.length - 2};
    for (size_t count = 0; rest.length > 0; count++)
        if (count == limit || take_byte(&rest) < 0)
            return false;
    return true;
}

bool entry_parse(struct span line, struct entry *entry)
{
    *entry = (struct entry){.kind = ENTRY_KINDS};
    if (!parse_number(take_word(&line), (struct field_range){0, ENTRY_LAST_FRAME}, &entry->frame))
        return false;
    const struct span word = take_word(&line);
    if (line.length == 0 && parse_buttons(word, &entry->values[1])) {
        entry->kind = ENTRY_HELD;
        return true;
    }
    entry->values[1] = 0;
    for (entry->kind = 0; !is_first_word(word, forms[entry->kind].usage);)
        if (++entry->kind == ENTRY_KINDS)
            return false;

    const struct form *form = &forms[entry->kind];
    for (size_t i = 0; i < ENTRY_VALUES && form->fields[i] != NO_FIELD; i++)
        if (!parse_field(take_word(&line), form->fields[i], &entry->values[i]))
            return false;
    return form->text_limit ? parse_text(line, form->text_limit, &entry->text) : line.length == 0;
}

const char *entry_usage(enum entry_kind kind)
{
    return kind < ENTRY_KINDS ? forms[kind].usage : "- or letters from lrudoxp";
}

bool entry_is_plain(const struct entry *entry)
{
    return entry->kind == ENTRY_HELD && entry->values[0] == 0;
}

size_t entry_text(const struct entry *entry, void *bytes, size_t size)
{
    size_t count = 0;
    for (struct span rest = entry->text; rest.length > 0 && count < size;)
        ((uint8_t *)bytes)[count++] = (uint8_t)take_byte(&rest);
    return count;
}

static char *format_field(char *at, enum field field, int64_t value)
{
    *at++ = ' ';
    if (field == MODE)
        return stpcpy(at, mode_names[value]);
    if (field != BUTTONS)
        return at + sprintf(at, "%" PRId64, value);
    for (size_t button = 0; button < BUTTON_COUNT; button++)
        if (value >> button & 1)
            *at++ = button_letters[button];
    return value ? at : stpcpy(at, "-");
}

// Whatever the cart or the user wrote, the file is printable ASCII.
static char *format_text(char *at, struct span text)
{
    at = stpcpy(at, " \"");
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t byte = (uint8_t)text.text[i];
        if (byte < ' ' || byte > '~' || strchr("\"#%", byte))
            at += sprintf(at, "%%%02x", byte);
        else
            *at++ = (char)byte;
    }
    return stpcpy(at, "\"");
}

size_t entry_format(const struct entry *entry, char *line)
{
    const struct form *form = &forms[entry->kind];
    const bool plain = entry_is_plain(entry);
    char *at = line + sprintf(line, "%" PRId64, entry->frame);
    if (!plain)
        at += sprintf(at, " %.*s", (int)first_word_length(form->usage), form->usage);
    for (size_t i = plain; i < ENTRY_VALUES && form->fields[i] != NO_FIELD; i++)
        at = format_field(at, form->fields[i], entry->values[i]);
    if (form->text_limit)
        at = format_text(at, entry->text);
    *at++ = '\n';
    return (size_t)(at - line);
}

size_t entry_max_size(const struct entry *entry)
{
    return ENTRY_SIZE_WITHOUT_TEXT + ESCAPE_LENGTH * entry->text.length;
}
