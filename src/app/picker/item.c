#include "app/picker/item.h"

#include <stdlib.h>
#include <string.h>

#include "base/p8scii.h"
#include "cart/title.h"
#include "host/path.h"

enum { LONGEST_HEADING = 100 };

static bool make_room(struct items *items)
{
    if (items->count < items->capacity)
        return true;
    const size_t capacity = 2 * items->capacity + 1;
    struct item **at = realloc(items->at, capacity * sizeof(struct item *));
    if (at)
        *items = (struct items){at, items->count, capacity};
    return at != NULL;
}

void items_add(struct items *items, struct item *item)
{
    if (make_room(items))
        items->at[items->count++] = item;
}

struct item *items_add_new(struct items *items, enum item_kind kind, const char *path,
                           const char *title)
{
    const size_t size = strlen(path) + 1;
    struct item *item = make_room(items) ? calloc(1, sizeof *item + size) : NULL;
    if (!item)
        return NULL;
    memcpy(item->path, path, size);
    item->kind = kind;
    item->name = path_name(item->path);
    item->title = title && title[0] ? strdup(title) : NULL;
    item->is_read = kind != ITEM_CART || path[0] == '#';
    return items->at[items->count++] = item;
}

void items_free(struct items *items)
{
    for (size_t i = 0; i < items->count; i++) {
        struct item *item = items->at[i];
        free(item->title);
        free(item->author);
        free(item->first_cart);
        free(item->loaded_names);
        free(item);
    }
    free(items->at);
    *items = (struct items){0};
}

const char *item_key(const struct item *item)
{
    return item->first_cart ? item->first_cart : item->path;
}

const char *item_text(const struct item *item)
{
    return item->title ? item->title : item->name;
}

struct bbs_id item_missing_id(const struct item *item)
{
    return item->path[0] == '#'
               ? bbs_id_parse((struct span){item->path + 1, strlen(item->path + 1)})
               : (struct bbs_id){""};
}

// A heading may be padded, to lay it out on the cart's picture.
static char *as_utf8(struct span heading)
{
    char text[LONGEST_HEADING];
    size_t length = 0;
    for (size_t i = 0; i < heading.length && length < sizeof text; i++)
        if (heading.text[i] != ' ' || (length > 0 && text[length - 1] != ' '))
            text[length++] = heading.text[i];
    return length > 0 ? p8scii_to_utf8(text, length) : NULL;
}

void item_read_headings(struct item *item, const struct cart *cart)
{
    const struct cart_title words = cart_title(cart);
    item->title = as_utf8(words.title);
    item->author = as_utf8(words.author);
}

static bool contains(const char *text, const char *word)
{
    return text && strcasestr(text, word);
}

bool item_matches(const struct item *item, const char *search)
{
    char words[NAME_MAX];
    char *rest = words;
    *stpncpy(words, search, sizeof words - 1) = '\0';
    for (const char *word; (word = strtok_r(rest, " ", &rest));)
        if (!contains(item->name, word) && !contains(item->title, word) &&
            !contains(item->author, word))
            return false;
    return true;
}
