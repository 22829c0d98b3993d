// Gives each phrase a row and column of cells, so that no two phrases overlap.
#ifndef TP8_LETTERING_TYPESET_H
#define TP8_LETTERING_TYPESET_H

#include "lettering/phrases.h"

enum { TYPESET_MAX_COLUMNS = 2 * PICTURE_SIZE, TYPESET_MAX_ROWS = PICTURE_SIZE };

// Sets each phrase's `row` and `column`, given its `length` and `alignment`. The picture is shown
// in `columns` by `rows` cells.
void typeset_phrases(struct phrases *phrases, int32_t columns, int32_t rows);

#endif
