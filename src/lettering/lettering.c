// Takes a picture through the steps in docs/lettering.md, and writes each phrase into cells.
#include "lettering/lettering.h"

#include <stdlib.h>

#include "lettering/alignment.h"
#include "lettering/erase.h"
#include "lettering/ocr.h"
#include "lettering/typeset.h"
#include "machine/text/font.h"
#include "machine/text/menu.h"

enum {
    WIDEST_PITCH = 2, // letters any further apart no longer read as a word
    SPECK_DOTS = 2,
};

struct lettering {
    int32_t columns, rows;
    struct charset charset;
    struct ocr ocr;
    struct letters letters;
    struct phrases phrases[2]; // of this picture and the last, by turns
    int32_t turn;
    struct lettered lettered;
    struct lettered_cell cells[];
};

struct lettering *lettering_new(int32_t columns, int32_t rows, const struct charset *charset)
{
    struct lettering *lettering =
        calloc(1, sizeof *lettering + (size_t)(columns * rows) * sizeof *lettering->cells);
    if (!lettering)
        return NULL;
    lettering->columns = columns;
    lettering->rows = rows;
    lettering->charset = *charset;
    lettering->lettered.cells = lettering->cells;
    ocr_init(&lettering->ocr);
    return lettering;
}

void lettering_free(struct lettering *lettering)
{
    free(lettering);
}

// Carts often name a button's key after its glyph, as in "❎ x". Once is enough.
static bool repeats_key(const struct lettering *lettering, const struct phrases *phrases,
                        const struct letter *before, int32_t index)
{
    const struct letter *all = lettering->letters.all, *letter = &all[index];
    const struct cell_text button =
        charset_convert(&lettering->charset, before->glyph.character, false);
    const struct cell_text name =
        charset_convert(&lettering->charset, letter->glyph.character, false);
    const int32_t next = phrases->next[index];
    return button.length == sizeof "[X]" - 1 && name.length == 1 &&
           button.signs[1] == name.signs[0] &&
           (next == PHRASE_END || phrases_has_space(letter, &all[next]));
}

// Returns how many cells the phrase takes, and writes them unless `cells` is NULL.
static int32_t write_cells(const struct lettering *lettering, const struct phrases *phrases,
                           const struct phrase *phrase, struct lettered_cell *cells)
{
    const int32_t top = clamp(phrase->middle / SUBPIXELS - FONT_ROWS / 2, 0, PICTURE_SIZE - 1);
    int32_t length = 0;
    const struct letter *before = NULL;
    for (int32_t i = phrase->first; i != PHRASE_END; i = phrases->next[i]) {
        const struct letter *letter = &lettering->letters.all[i];
        const struct cell_text text = charset_convert(&lettering->charset, letter->glyph.character,
                                                      letter->glyph.has_custom_font);
        if (before && repeats_key(lettering, phrases, before, i))
            continue;
        const int32_t blanks =
            before ? phrase->pitch * (1 + phrases_has_space(before, letter)) - 1 : 0;
        for (int32_t at = -blanks; cells && at < text.length; at++)
            *cells++ = (struct lettered_cell){
                .row = (int16_t)phrase->row,
                .column = (int16_t)(phrase->column + length + blanks + at),
                .top = (int16_t)top,
                .bottom = (int16_t)lesser(top + FONT_ROWS, PICTURE_SIZE),
                .sign = at < 0 ? ' ' : text.signs[at],
                .ink = letter->ink,
                .backdrop = letter->backdrop,
            };
        length += blanks + text.length;
        before = letter;
    }
    return length;
}

// Sets `pitch` and `length`. Letters two cells wide are spaced out, to keep the text's proportions.
static void set_length(const struct lettering *lettering, const struct phrases *phrases,
                       struct phrase *phrase)
{
    const int32_t width = FONT_WIDTH * lettering->letters.all[phrase->first].glyph.scale_x;
    phrase->pitch = clamp(width * lettering->columns / PICTURE_SIZE, 1, WIDEST_PITCH);
    phrase->length = write_cells(lettering, phrases, phrase, NULL);
    if (phrase->length > lettering->columns) {
        phrase->pitch = 1;
        phrase->length = write_cells(lettering, phrases, phrase, NULL);
    }
}

// In 24 rows the pause menu's lines are a row and a half apart, and would seem to come in pairs.
// Nothing else in the menu depends on their places, so they close up to a whole number of rows.
static void even_out_menu(const struct lettering *lettering, struct phrases *phrases,
                          struct box menu)
{
    const int32_t rows = lettering->rows, centre = (menu.top + menu.bottom) / 2;
    const int32_t line_count = (menu.bottom - menu.top) / MENU_LINE_HEIGHT - 1;
    const int32_t step = greater(MENU_LINE_HEIGHT * rows / PICTURE_SIZE, 1);
    const int32_t first_row = (2 * centre * rows / PICTURE_SIZE - (line_count - 1) * step) / 2;
    for (struct phrase *phrase = phrases->all; phrase < phrases->all + phrases->count; phrase++) {
        const int32_t y = phrase->middle / SUBPIXELS;
        const int32_t row = first_row + ((y - menu.top) / MENU_LINE_HEIGHT - 1) * step;
        if (!box_holds(menu, phrase->left, y))
            continue;
        phrase->middle = (2 * row + 1) * SUBPIXELS * PICTURE_SIZE / (2 * rows);
        phrase->left -= phrase->left % 2; // the chosen item is a pixel to the right
    }
}

// A full stop by itself is a star or a spark, and moves more smoothly as a pixel.
static bool is_speck(const struct letters *letters, const struct phrase *phrase)
{
    return phrase->first == phrase->last && !phrase->has_word &&
           __builtin_popcountll(letters->all[phrase->first].glyph.shape) <= SPECK_DOTS;
}

const struct lettered *lettering_apply(struct lettering *lettering, const struct picture *picture,
                                       const struct printed_text *printed)
{
    struct letters *letters = &lettering->letters;
    letters_read(letters, picture, printed, &lettering->charset);
    ocr_find(&lettering->ocr, picture, printed->menu, letters);

    const struct phrases *old = &lettering->phrases[lettering->turn];
    struct phrases *phrases = &lettering->phrases[lettering->turn ^= 1];
    phrases_find(phrases, letters);
    even_out_menu(lettering, phrases, printed->menu);
    alignment_guess(phrases, old);
    for (int32_t i = 0; i < phrases->count; i++)
        set_length(lettering, phrases, &phrases->all[i]);
    typeset_phrases(phrases, lettering->columns, lettering->rows);

    struct lettered *lettered = &lettering->lettered;
    lettered->count = 0;
    for (const struct phrase *phrase = phrases->all; phrase < phrases->all + phrases->count;
         phrase++) {
        if (phrase->row >= 0 && !is_speck(letters, phrase))
            lettered->count +=
                write_cells(lettering, phrases, phrase, lettered->cells + lettered->count);
        else
            for (int32_t i = phrase->first; i != PHRASE_END; i = phrases->next[i])
                letters->all[i].is_shown = false;
    }
    lettered->picture = *picture;
    erase_letters(&lettered->picture, letters);
    return lettered;
}
