#include "base/bbs_id.h"

#include <stdlib.h>
#include <string.h>

enum { REVISION_DIGITS = 9 };

struct bbs_id bbs_id_parse(struct span text)
{
    struct bbs_id id = {""};
    if (text.length > BBS_ID_LIMIT)
        return id;
    for (size_t i = 0; i < text.length; i++) {
        const char letter = text.text[i];
        id.text[i] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }
    const size_t valid = strspn(id.text, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return valid == text.length && id.text[0] != '-' ? id : (struct bbs_id){""};
}

int32_t bbs_id_revision(const struct bbs_id *id)
{
    const char *dash = strrchr(id->text, '-');
    const size_t digits = dash ? strspn(dash + 1, "0123456789") : 0;
    if (digits == 0 || digits > REVISION_DIGITS || dash[1 + digits])
        return -1;
    return (int32_t)strtol(dash + 1, NULL, 10);
}

struct bbs_id bbs_id_without_revision(const struct bbs_id *id)
{
    struct bbs_id name = *id;
    if (bbs_id_revision(id) >= 0)
        *strrchr(name.text, '-') = '\0';
    return name;
}
