// An entry is one line of a recording: a frame's number, a word, some numbers, and perhaps a quoted
// text. docs/recording.md describes each. What version 1 means by a line must never change.
#ifndef TP8_REPLAY_RECORDING_FORMAT_H
#define TP8_REPLAY_RECORDING_FORMAT_H

#include "base/lines.h"

enum entry_kind {
    // State values. Each holds until the next entry of its kind.
    ENTRY_CPU,
    ENTRY_CLOCK,
    ENTRY_INTERACTIVE,
    ENTRY_OUTFILE,
    ENTRY_EDITABLE,
    ENTRY_DATE,
    ENTRY_LOCAL_DATE,
    ENTRY_LOUDNESS,
    STATE_KINDS,

    // The controls.
    ENTRY_HELD = STATE_KINDS,
    ENTRY_PRESSED,
    ENTRY_GUESSED,
    ENTRY_REPEATED,
    ENTRY_MOUSE,
    ENTRY_KEYS,
    ENTRY_TYPED,
    ENTRY_PASTE,
    ENTRY_PROMPT,

    // Answers, each to one question that was asked in its frame.
    ENTRY_PARAMETER,
    ENTRY_SEED,
    ENTRY_CART,
    ENTRY_BBS,
    ENTRY_SAVE,
    ENTRY_LIST,
    ENTRY_STDIN,
    ENTRY_INFILE,
    ENTRY_CHECK,

    ENTRY_END,
    ENTRY_KINDS
};

enum { ENTRY_VALUES = 6, ENTRY_LIST_LIMIT = 1 << 20, ENTRY_SIZE_WITHOUT_TEXT = 160 };

#define ENTRY_LAST_FRAME INT64_C(99999999999)

struct entry {
    int64_t frame;
    enum entry_kind kind;
    int64_t values[ENTRY_VALUES];
    struct span text; // the bytes to write; or as parsed, what stands between the quotes
};

// `line` has no comment, and no blank at either end. Each number is checked against its range and
// the text against its limit, so an entry can be used as it comes.
bool entry_parse(struct span line, struct entry *entry);

// What a line that failed to parse should have had after its frame, going by the kind it was given.
const char *entry_usage(enum entry_kind kind);

// Whether the line would do in a plain script, without a version.
bool entry_is_plain(const struct entry *entry);

// Decodes a parsed text into as much of it as `size` allows, and returns how many bytes it wrote.
size_t entry_text(const struct entry *entry, void *bytes, size_t size);

// Writes the line and its end, in at most entry_max_size() bytes, and returns how many it took.
size_t entry_format(const struct entry *entry, char *line);
size_t entry_max_size(const struct entry *entry);

#endif
