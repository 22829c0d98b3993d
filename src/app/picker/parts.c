#include "app/picker/parts.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "host/path.h"

enum { MOST_LOADED_NAMES = 128, LIKE_START_LENGTH = 4 };

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (isalnum((uint8_t)text[length]) || (text[length] && strchr("_-./", text[length])))
        length++;
    return length;
}

static bool follows_load(const char *code, const char *at)
{
    while (at > code && strchr("( ", at[-1]))
        at--;
    const size_t length = strlen("load");
    return (size_t)(at - code) >= length && strncmp(at - length, "load", length) == 0;
}

// Each string that names a cart gives a line: its stem, and then a '*' if the code adds to it, as
// in "level"..n. Such a string comes after load, starts with '#' or has a cart's ending.
static void write_loaded_names(FILE *names, const char *code)
{
    int32_t count = 0;
    for (const char *quote = code; count < MOST_LOADED_NAMES && (quote = strpbrk(quote, "\"'"));
         quote++) {
        const bool is_id = quote[1] == '#';
        const char *start = quote + 1 + is_id, *end = start + name_length(start);
        if (*end != *quote || end == start)
            continue;
        const struct path name = path_format("%.*s", (int)(end - start), start);
        const bool goes_on = strncmp(end + 1 + strspn(end + 1, " "), "..", 2) == 0;
        const int stem = (int)path_stem_length(name.text);
        if (stem > 0 && (is_id || path_names_cart(name.text) || follows_load(code, quote)))
            count += fprintf(names, "%.*s%s\n", stem, name.text, goes_on ? "*" : "") > 0;
        quote = end;
    }
}

void parts_read(struct item *item, const struct cart *cart)
{
    item->is_part = lines_first_nonblank(cart->code, cart->code_length).length == 0;
    size_t size;
    FILE *names = strstr(cart->code, "load") ? open_memstream(&item->loaded_names, &size) : NULL;
    if (!names)
        return;
    write_loaded_names(names, cart->code);
    fclose(names);
}

static int by_name(const void *first, const void *second)
{
    const struct item *const *a = first, *const *b = second;
    return strcasecmp((*a)->name, (*b)->name);
}

static size_t first_from(const struct items *items, const char *name)
{
    size_t low = 0;
    for (size_t high = items->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (strcasecmp(items->at[middle]->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const struct item *game_of(const struct item *item)
{
    while (item->loader)
        item = item->loader;
    return item;
}

// As are game.p8 and game.p8.png, or game-1 and game-2.
static bool are_copies(const struct item *a, const struct item *b)
{
    const size_t length = path_length_without_revision(a->name);
    return length == path_length_without_revision(b->name) &&
           strncasecmp(a->name, b->name, length) == 0;
}

static bool start_alike(const char *a, const char *b)
{
    return a && b && strncasecmp(a, b, LIKE_START_LENGTH) == 0;
}

// A menu of games loads them too, and one game may link to another.
static bool stands_alone(const struct item *item, const struct item *loader)
{
    return item->has_label && item->title && !start_alike(item->title, loader->title) &&
           !start_alike(item->name, loader->name);
}

static void claim(const struct items *items, struct item *loader, struct span line)
{
    const bool goes_on = line.text[line.length - 1] == '*';
    const struct path stem =
        path_beside(loader->name, path_format("%.*s", (int)line.length - goes_on, line.text).text);
    const size_t length = strlen(stem.text);
    for (size_t i = first_from(items, stem.text);
         i < items->count && strncasecmp(items->at[i]->name, stem.text, length) == 0; i++) {
        struct item *item = items->at[i];
        const size_t number = goes_on ? strspn(item->name + length, "0123456789") : 0;
        const bool is_named = length + number == path_stem_length(item->name) ||
                              length + number == path_length_without_revision(item->name);
        if (is_named && item->kind == ITEM_CART && !item->loader && !stands_alone(item, loader) &&
            !are_copies(game_of(loader), item) && !are_copies(loader, item)) {
            item->loader = loader;
            item->is_part = true;
        }
    }
}

// Where carts load one another in a ring, the one with the earliest turn is the game.
enum turn { TURN_NAMED_AS_FIRST, TURN_LABELLED, TURN_OTHER, TURN_COUNT };

static enum turn turn_of(const struct item *item)
{
    if (strcasestr(item->name, "main") || strcasestr(item->name, "title") ||
        strcasestr(item->name, "menu"))
        return TURN_NAMED_AS_FIRST;
    return item->has_label ? TURN_LABELLED : TURN_OTHER;
}

void parts_find(const struct items *items)
{
    if (items->count > 0)
        qsort(items->at, items->count, sizeof(struct item *), by_name);
    for (enum turn turn = 0; turn < TURN_COUNT; turn++) {
        for (size_t i = 0; i < items->count; i++) {
            struct item *item = items->at[i];
            if (!item->loaded_names || turn_of(item) != turn)
                continue;
            struct lines lines = lines_of(item->loaded_names, strlen(item->loaded_names));
            for (struct span line; lines_next(&lines, &line);)
                claim(items, item, line);
        }
    }
}
