#include "terminal/picture/cursor_moves.h"

static void start_csi(struct buffer *bytes, int32_t parameter)
{
    buffer_add_text(bytes, "\33[");
    if (parameter != 1)
        buffer_add_number(bytes, parameter);
}

void csi_add(struct buffer *bytes, int32_t parameter, const char *final)
{
    start_csi(bytes, parameter);
    while (*final)
        buffer_add_char(bytes, *final++);
}

static void add_times(struct buffer *bytes, char control, int32_t times)
{
    while (times-- > 0)
        buffer_add_char(bytes, control);
}

static void move_vertically(int32_t down, int32_t cost, struct buffer *bytes)
{
    if (down == cost)
        add_times(bytes, '\n', down);
    else if (down == -1)
        buffer_add_text(bytes, "\33M");
    else
        csi_add(bytes, abs(down), down > 0 ? "B" : "A");
}

static void move_by_tabs(int32_t to, int32_t cost, struct buffer *bytes)
{
    const int32_t back = columns_to_tab_stop(to);
    add_times(bytes, '\t', cost - back);
    add_times(bytes, '\b', back);
}

static void move_horizontally(int32_t from, int32_t to, int32_t cost, int32_t tab_columns,
                              struct buffer *bytes)
{
    if (from != CURSOR_UNKNOWN && from - to == cost)
        add_times(bytes, '\b', cost);
    else if (cursor_tab_cost(from, to, tab_columns) == cost)
        move_by_tabs(to, cost, bytes);
    else if (to == 0)
        buffer_add_char(bytes, '\r');
    else if (csi_cost(to + 1) == cost)
        csi_add(bytes, to + 1, "G");
    else
        csi_add(bytes, abs(to - from), to > from ? "C" : "D");
}

static void jump(struct cell_position to, struct buffer *bytes)
{
    start_csi(bytes, to.row + 1);
    if (to.column > 0) {
        buffer_add_char(bytes, ';');
        buffer_add_number(bytes, to.column + 1);
    }
    buffer_add_char(bytes, 'H');
}

void cursor_move(struct cell_position *cursor, struct cell_position to, int32_t tab_columns,
                 struct buffer *bytes)
{
    const int32_t vertical = cursor_vertical_cost(cursor->row, to.row);
    const int32_t horizontal = cursor_horizontal_cost(cursor->column, to.column, tab_columns);
    if (vertical + horizontal < cursor_jump_cost(to)) {
        move_vertically(to.row - cursor->row, vertical, bytes);
        move_horizontally(cursor->column, to.column, horizontal, tab_columns, bytes);
    } else {
        jump(to, bytes);
    }
    *cursor = to;
}
