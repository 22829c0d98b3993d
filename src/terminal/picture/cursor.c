// Moves the terminal's cursor by the shortest sequence.
#include "terminal/picture/cursor.h"

static void start_csi(struct bytes *bytes, int32_t parameter)
{
    bytes_add_text(bytes, "\33[");
    if (parameter != 1)
        bytes_add_number(bytes, parameter);
}

void csi_add(struct bytes *bytes, int32_t parameter, const char *final)
{
    start_csi(bytes, parameter);
    while (*final)
        bytes_add_char(bytes, *final++);
}

static void add_times(struct bytes *bytes, char control, int32_t times)
{
    while (times-- > 0)
        bytes_add_char(bytes, control);
}

static void move_vertically(int32_t down, int32_t cost, struct bytes *bytes)
{
    if (down == cost)
        add_times(bytes, '\n', down);
    else if (down == -1)
        bytes_add_text(bytes, "\33M");
    else
        csi_add(bytes, abs(down), down > 0 ? "B" : "A");
}

static void move_horizontally(int32_t from, int32_t to, int32_t cost, struct bytes *bytes)
{
    if (from != CURSOR_UNKNOWN && from - to == cost)
        add_times(bytes, '\b', cost);
    else if (to == 0)
        bytes_add_char(bytes, '\r');
    else if (csi_cost(to + 1) == cost)
        csi_add(bytes, to + 1, "G");
    else
        csi_add(bytes, abs(to - from), to > from ? "C" : "D");
}

static void jump(struct cursor to, struct bytes *bytes)
{
    start_csi(bytes, to.row + 1);
    if (to.column > 0) {
        bytes_add_char(bytes, ';');
        bytes_add_number(bytes, to.column + 1);
    }
    bytes_add_char(bytes, 'H');
}

void cursor_move(struct cursor *cursor, struct cursor to, struct bytes *bytes)
{
    const int32_t vertical = cursor_vertical_cost(cursor->row, to.row);
    const int32_t horizontal = cursor_horizontal_cost(cursor->column, to.column);
    if (vertical + horizontal < cursor_jump_cost(to)) {
        move_vertically(to.row - cursor->row, vertical, bytes);
        move_horizontally(cursor->column, to.column, horizontal, bytes);
    } else {
        jump(to, bytes);
    }
    *cursor = to;
}
