// Moves the terminal's cursor by the shortest sequence. Rows and columns are the window's, from 0.
#ifndef TP8_TERMINAL_PICTURE_CURSOR_MOVES_H
#define TP8_TERMINAL_PICTURE_CURSOR_MOVES_H

#include <stdlib.h>
#include <sys/param.h>

#include "terminal/picture/buffer.h"

enum { CURSOR_UNKNOWN = -1, CURSOR_OUT_OF_REACH = 100, CSI_COST = sizeof "\33[C" - 1 };

// The cursor moves by HT only within the window's first `tab_columns` columns, which may be none.
enum { TAB_WIDTH = 8, NO_TABS = 0 };

struct cell_position {
    int32_t row, column;
};

// A cost is a length in bytes. Costs are computed millions of times a second, and only choose among
// sequences that are all correct, so they assume that no number has more than three digits.
static inline int32_t number_cost(int32_t number)
{
    return 1 + (number > 9) + (number > 99);
}

// The length of a control sequence with one parameter, which is left out if it is 1.
static inline int32_t csi_cost(int32_t parameter)
{
    return CSI_COST + number_cost(parameter) - (parameter == 1);
}

// By LF, RI, CUD or CUU.
static inline int32_t cursor_vertical_cost(int32_t from, int32_t to)
{
    if (from == CURSOR_UNKNOWN)
        return CURSOR_OUT_OF_REACH;
    return to >= from ? MIN(to - from, csi_cost(to - from))
                      : MIN(2 * (from - to), csi_cost(from - to));
}

// The columns from this one to the next tab stop, unless it is one.
static inline int32_t columns_to_tab_stop(int32_t column)
{
    return -column & (TAB_WIDTH - 1);
}

// By HT to the right, and then by BS.
static inline int32_t cursor_tab_cost(int32_t from, int32_t to, int32_t tab_columns)
{
    const int32_t back = columns_to_tab_stop(to), stop = to + back;
    if (stop >= tab_columns || from == CURSOR_UNKNOWN || to <= from)
        return CURSOR_OUT_OF_REACH;
    return stop / TAB_WIDTH - from / TAB_WIDTH + back;
}

// By CR, CHA, BS, CUB, CUF or HT.
static inline int32_t cursor_horizontal_cost(int32_t from, int32_t to, int32_t tab_columns)
{
    const int32_t absolute = to == 0 ? 1 : csi_cost(to + 1);
    if (from == CURSOR_UNKNOWN)
        return absolute;
    const int32_t relative = to > from
                                 ? MIN(cursor_tab_cost(from, to, tab_columns), csi_cost(to - from))
                                 : MIN(from - to, csi_cost(from - to));
    return MIN(absolute, relative);
}

// By CUP.
static inline int32_t cursor_jump_cost(struct cell_position to)
{
    return csi_cost(to.row + 1) + (to.column == 0 ? 0 : 1 + number_cost(to.column + 1));
}

// By any of them but HT.
static inline int32_t cursor_move_cost(struct cell_position from, struct cell_position to)
{
    const int32_t by_steps = cursor_vertical_cost(from.row, to.row) +
                             cursor_horizontal_cost(from.column, to.column, NO_TABS);
    return MIN(by_steps, cursor_jump_cost(to));
}

void csi_add(struct buffer *bytes, int32_t parameter, const char *final);

void cursor_move(struct cell_position *cursor, struct cell_position to, int32_t tab_columns,
                 struct buffer *bytes);

#endif
