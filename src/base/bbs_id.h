// The name of a cart on Lexaloffle's BBS: "maze", or with its revision "maze-3". Old ones are
// numbers. An id has only a-z, 0-9, _ and -, so it is safe in a file's name and in a URL.
#ifndef TP8_BASE_BBS_ID_H
#define TP8_BASE_BBS_ID_H

#include "base/lines.h"

enum { BBS_ID_LIMIT = 64 }; // characters

struct bbs_id {
    char text[BBS_ID_LIMIT + 1]; // empty for none
};

// The id that `text` spells, without a '#' and in either case. It is empty if `text` is no id.
struct bbs_id bbs_id_parse(struct span text);

// The number after the last '-', or -1 if there is none.
int32_t bbs_id_revision(const struct bbs_id *id);
struct bbs_id bbs_id_without_revision(const struct bbs_id *id);

#endif
