#include "terminal/picture/placeholders.h"

#include "terminal/picture/cursor_moves.h"

enum { ROW_START_BYTES = 32 };

static const char placeholder[] = "\U0010EEEE";

// The combining marks that number the rows, from the protocol's list.
static const uint16_t row_marks[PLACEHOLDER_MAX_ROWS] = {
    0x305, 0x30d, 0x30e, 0x310, 0x312, 0x33d, 0x33e, 0x33f, 0x346, 0x34a, 0x34b, 0x34c, 0x350,
    0x351, 0x352, 0x357, 0x35b, 0x363, 0x364, 0x365, 0x366, 0x367, 0x368, 0x369, 0x36a, 0x36b,
    0x36c, 0x36d, 0x36e, 0x36f, 0x483, 0x484, 0x485, 0x486, 0x487, 0x592, 0x593, 0x594, 0x595,
    0x597, 0x598, 0x599, 0x59c, 0x59d, 0x59e, 0x59f, 0x5a0, 0x5a1, 0x5a8, 0x5a9, 0x5ab, 0x5ac,
    0x5af, 0x5c4, 0x610, 0x611, 0x612, 0x613, 0x614, 0x615, 0x616, 0x617, 0x657, 0x658,
};

size_t placeholders_most_bytes(const struct placement *placement)
{
    return (size_t)(placement->rows + 1) *
           (ROW_START_BYTES + (size_t)placement->columns * strlen(placeholder));
}

// The foreground colour is the image's id. A cell with no marks follows on from the one before it.
void placeholders_add(struct buffer *bytes, const struct placement *placement, int32_t image_id)
{
    buffer_add_text(bytes, "\33[38;5;");
    buffer_add_number(bytes, image_id);
    buffer_add_char(bytes, 'm');
    for (int32_t row = 0; row < placement->rows; row++) {
        struct cell_position cursor = {CURSOR_UNKNOWN, CURSOR_UNKNOWN};
        cursor_move(&cursor, (struct cell_position){placement->row + row, placement->column},
                    NO_TABS, bytes);
        buffer_add_text(bytes, placeholder);
        buffer_add_char(bytes, (char)(0xc0 | row_marks[row] >> 6)); // in UTF-8
        buffer_add_char(bytes, (char)(0x80 | (row_marks[row] & 0x3f)));
        for (int32_t column = 1; column < placement->columns; column++)
            buffer_add_text(bytes, placeholder);
    }
}
