#include "host/archive/first_cart.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/lines.h"

enum { MOST_CARTS_OF_A_GAME = 128 };

struct candidate {
    const struct member *member;
    struct cart *cart; // NULL if it is damaged
};

static struct path stem_of(const struct candidate *candidate)
{
    const char *name = path_name(candidate->member->file.path);
    return path_format("%.*s", (int)path_stem_length(name), name);
}

static bool has_same_code(const struct cart *a, const struct cart *b)
{
    return a && b && strcmp(a->code, b->code) == 0 && memcmp(a->rom, b->rom, CART_ROM_SIZE) == 0;
}

// A download often has one game several times: as .p8 and .p8.png, or exported for each system.
static bool is_same_game(const struct candidate *a, const struct candidate *b)
{
    return strcasecmp(stem_of(a).text, stem_of(b).text) == 0 &&
           (a->member->role != b->member->role || has_same_code(a->cart, b->cart) ||
            strcmp(path_folder(a->member->file.path).text,
                   path_folder(b->member->file.path).text) == 0);
}

static bool loads_carts(const struct candidate *candidate)
{
    return candidate->cart && strstr(candidate->cart->code, "load");
}

// Whether a string in the code names the cart, by its file or its id. The rest of the name may be
// added to the string, as in "level"..n, or be a revision, as in level-3.p8.png.
static bool names(const char *code, const char *stem)
{
    for (const char *at = code; (at = strpbrk(at, "\"'#/"));) {
        size_t same = 0;
        for (at++; stem[same] && tolower((uint8_t)at[same]) == tolower((uint8_t)stem[same]);)
            same++;
        const bool only_number_left = !stem[same + strspn(stem + same, "-0123456789")];
        if (same > 0 && only_number_left && at[same] && strchr("\"'.", at[same]))
            return true;
    }
    return false;
}

// A part of a game holds only data, or is loaded by another cart.
static bool is_part(const struct candidate *all, size_t count, const struct candidate *candidate)
{
    const struct cart *cart = candidate->cart;
    if (candidate->member->role == MEMBER_FIRST_OF_EXPORT)
        return false;
    if (cart && lines_first_nonblank(cart->code, cart->code_length).length == 0)
        return true;
    const struct path stem = stem_of(candidate);
    for (size_t i = 0; i < count; i++)
        if (loads_carts(&all[i]) && !is_same_game(&all[i], candidate) &&
            names(all[i].cart->code, stem.text))
            return true;
    return false;
}

// Of the copies of one game, an export is sure to have all its parts.
static const struct member *only_game(const struct candidate *all, size_t count)
{
    const struct candidate *found = NULL;
    for (size_t i = 0; i < count; i++) {
        if (count > 1 && is_part(all, count, &all[i]))
            continue;
        if (found && !is_same_game(found, &all[i]))
            return NULL;
        if (!found || all[i].member->role > found->member->role)
            found = &all[i];
    }
    return found ? found->member : NULL;
}

// For carts that load one another in a ring, or by names that they work out.
static const struct member *named_as_first(const struct archive *archive,
                                           const struct candidate *all, size_t count)
{
    const struct member *found = NULL;
    for (size_t i = 0; i < count; i++) {
        const struct path zip = path_format("%s.zip", stem_of(&all[i]).text);
        if (!loads_carts(&all[i]) || (strcasecmp(zip.text, "main.zip") != 0 &&
                                      strcasecmp(zip.text, path_name(archive->path.text)) != 0))
            continue;
        if (found)
            return NULL;
        found = all[i].member;
    }
    return found;
}

bool member_may_start(const struct member *member)
{
    return member->role == MEMBER_CART || member->role == MEMBER_FIRST_OF_EXPORT;
}

const struct member *archive_first_cart(const struct archive *archive)
{
    struct candidate all[MOST_CARTS_OF_A_GAME];
    size_t count = 0;
    for (size_t i = 0; i < archive->count; i++) {
        if (!member_may_start(&archive->members[i]))
            continue;
        if (count == MOST_CARTS_OF_A_GAME)
            return NULL;
        all[count++].member = &archive->members[i];
    }
    struct problem ignored; // playing the cart will report it
    for (size_t i = 0; i < count; i++) {
        const struct file_contents *file = &all[i].member->file;
        all[i].cart = file->size <= CART_FILE_LIMIT ? cart_read(file, NULL, &ignored) : NULL;
    }
    const struct member *first = only_game(all, count);
    if (!first)
        first = named_as_first(archive, all, count);
    for (size_t i = 0; i < count; i++)
        cart_free(all[i].cart);
    return first;
}
