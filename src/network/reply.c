#include "network/reply.h"

#include <string.h>

bool reply_is_web_page(const struct file_contents *body)
{
    return span_starts_with(lines_first_nonblank(body->bytes, body->size), "<");
}

bool reply_has_data(const struct file_contents *body, const char *wanted, struct problem *problem)
{
    if (body->size == 0)
        return problem_set(problem, "the server sent nothing in place of %s", wanted);
    return !reply_is_web_page(body) ||
           problem_set(problem, "the server sent a web page in place of %s", wanted);
}

// Moves `text` past the first `mark`, and gives what came before that.
static bool cut(struct span *text, const char *mark, struct span *before)
{
    const char *found = memmem(text->text, text->length, mark, strlen(mark));
    if (!found)
        return false;
    *before = (struct span){text->text, (size_t)(found - text->text)};
    *text = span_after(*text, before->length + strlen(mark));
    return true;
}

struct bbs_id reply_linked_cart(struct span page)
{
    enum { LONGEST_LINK = 2 * BBS_ID_LIMIT };
    struct bbs_id id = {""};
    for (struct span part; !id.text[0] && cut(&page, "/cposts/", &part);) {
        struct span link = {page.text, page.length < LONGEST_LINK ? page.length : LONGEST_LINK};
        if (cut(&link, "/", &part) && cut(&link, ".p8.png", &part))
            id = bbs_id_parse(part);
    }
    return id;
}
