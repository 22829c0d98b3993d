#include "cart/title.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool is_ornament(char character)
{
    return isspace((uint8_t)character) || strchr("-/~=*_#[]", character);
}

// The words of a comment, without what is drawn around them.
static struct span comment_text(struct span line)
{
    while (line.length > 0 && is_ornament(line.text[0]))
        line = span_after(line, 1);
    while (line.length > 0 && is_ornament(line.text[line.length - 1]))
        line.length--;
    return line;
}

// The next of the comments that open the code, passing over rules and blank lines.
static struct span next_heading(struct lines *lines)
{
    for (struct span line; lines_next(lines, &line);) {
        line = span_trim(line);
        if (line.length > 0 && !span_starts_with(line, "--") && !span_starts_with(line, "//"))
            break;
        if (comment_text(line).length > 0)
            return comment_text(line);
    }
    return (struct span){"", 0};
}

// Cuts "by NAME" off the end of a heading, and returns the name.
static struct span take_credit(struct span *heading)
{
    const size_t length = strlen("by ");
    for (size_t i = 0; i + length < heading->length; i++) {
        const char *word = heading->text + i;
        if ((i == 0 || word[-1] == ' ') && strncasecmp(word, "by", 2) == 0 &&
            strchr(" :", word[2])) {
            const struct span name = span_after(*heading, i + length);
            heading->length = i;
            return name;
        }
    }
    return (struct span){"", 0};
}

struct cart_title cart_title(const struct cart *cart)
{
    struct lines lines = lines_of(cart->code, cart->code_length);
    struct span title = next_heading(&lines);
    if (title.length == 0)
        return (struct cart_title){title, title, false};
    struct span second = next_heading(&lines), author = take_credit(&second);
    if (author.length == 0)
        author = take_credit(&title);
    const bool is_credit = author.length > 0;
    return (struct cart_title){comment_text(title), comment_text(is_credit ? author : second),
                               is_credit};
}
