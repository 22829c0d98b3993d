// The rows are swept downwards once for each edit, since LF is the cheapest move. Deletions come
// first: an insertion would push cells off the screen that a deletion was to bring back.
#include "terminal/picture/shift.h"

#include "terminal/picture/placement.h"

enum { MIN_BLOCK_ROWS = 5 }; // with fewer, setting and resetting the margins is not repaid

// A row's next edit in the direction of a sweep, in the columns that the row has by then.
struct row_edits {
    struct edit edit;  // of no cells, when there are no more
    int32_t taken;     // how many of the row's edits have been looked at
    int32_t postponed; // cells still to be inserted to the left of here
    int32_t deleted;   // of the picture's own cells, at least
};

static void take_next_edit(struct row_edits *progress, const struct grid *grid,
                           const struct alignment *alignment, bool deleting)
{
    const int32_t columns = grid->columns;
    while (progress->taken < alignment->count) {
        struct edit edit = alignment->edits[progress->taken++];
        if ((edit.cells < 0) == deleting) {
            edit.first = (int16_t)MAX(edit.first - progress->postponed, 0);
            edit.last = (int16_t)MAX(edit.last - progress->postponed, 0);
            const int32_t room = MAX(columns - progress->deleted - edit.last, 0);
            progress->deleted += deleting ? MIN(-edit.cells, room) : 0;
            progress->edit = edit;
            return;
        }
        progress->postponed += MAX(edit.cells, 0);
    }
    progress->edit = (struct edit){0};
    const int32_t excess = progress->postponed - progress->deleted;
    if (deleting && excess > 0 && !grid_reaches_right_edge(grid)) {
        // What would be pushed out beside the picture goes first.
        const int16_t column = (int16_t)MAX(columns - progress->postponed, 0);
        progress->edit = (struct edit){column, column, (int16_t)-excess};
        progress->deleted += excess;
    }
}

static void edit_cells(cell *cells, const struct grid *grid, int32_t column, int32_t count)
{
    const int32_t room = grid->columns - column;
    const int32_t blanks = MIN(abs(count), room);
    const size_t kept = (size_t)(room - blanks) * sizeof *cells;
    if (count > 0) {
        memmove(cells + column + blanks, cells + column, kept);
        cells_fill(cells + column, blanks, grid->blank);
    } else {
        memmove(cells + column, cells + column + blanks, kept);
        cells_fill(cells + column + room - blanks, blanks, grid->blank);
    }
}

// The end of the rows from `top` that can share one edit, whose columns are narrowed to suit all.
static int32_t block_end(const struct row_edits *rows, int32_t top, int32_t bottom,
                         struct edit *shared)
{
    int32_t end = top + 1;
    for (; end < bottom; end++) {
        const struct edit *edit = &rows[end].edit;
        if (edit->cells != shared->cells || edit->first > shared->last ||
            edit->last < shared->first)
            break;
        shared->first = (int16_t)MAX(shared->first, edit->first);
        shared->last = (int16_t)MIN(shared->last, edit->last);
    }
    return end;
}

// DECSTBM, which sends the cursor home. Rows are the window's.
static void set_margins(struct text_output *output, const struct grid *grid, struct row_band rows)
{
    if (rows.bottom == grid->caps.rows) {
        csi_add(&output->bytes, rows.top + 1, "r");
    } else {
        csi_add(&output->bytes, rows.top + 1, ";");
        buffer_add_number(&output->bytes, rows.bottom);
        buffer_add_char(&output->bytes, 'r');
    }
    output->cursor = (struct cell_position){0, 0};
}

static void edit_block(struct text_output *output, const struct grid *grid, struct row_band block,
                       int32_t column, int32_t count)
{
    const int32_t top = grid->placement.row;
    const bool whole_window = block.bottom - block.top == grid->caps.rows;
    if (!whole_window)
        set_margins(output, grid, (struct row_band){top + block.top, top + block.bottom});
    text_output_move(output, grid, block.top, column);
    csi_add(&output->bytes, abs(count) * grid->column_width, count > 0 ? "'}" : "'~");
    if (!whole_window)
        set_margins(output, grid, (struct row_band){0, grid->caps.rows});
}

// Makes the next edit of a row, and of any below that can share it. Returns the row after them.
static int32_t edit_from(struct text_output *output, const struct grid *grid,
                         const struct row_edits *rows, int32_t top, int32_t bottom)
{
    struct edit shared = rows[top].edit;
    int32_t end = block_end(rows, top, bottom, &shared);
    const int32_t here = grid_column_at(grid, output->cursor);
    const int32_t within = MIN(MAX(here, shared.first), shared.last);
    const int32_t column = MIN(within, grid->columns - 1);

    text_output_prepare_erase(output, grid);
    if (grid->caps.shifts_columns && end - top >= MIN_BLOCK_ROWS) {
        edit_block(output, grid, (struct row_band){top, end}, column, shared.cells);
    } else {
        end = top + 1;
        text_output_move(output, grid, top, column);
        csi_add(&output->bytes, abs(shared.cells) * grid->column_width,
                shared.cells > 0 ? "@" : "P");
    }
    for (int32_t row = top; row < end; row++)
        edit_cells(output->shown + grid_row(grid, row), grid, column, shared.cells);
    return end;
}

static void sweep(struct text_output *output, const struct grid *grid,
                  const struct alignment *alignments, struct row_band band, bool deleting)
{
    struct row_edits rows[PLACEMENT_MAX_ROWS];
    memset(rows, 0, (size_t)band.bottom * sizeof *rows);
    for (bool more = true; more;) {
        more = false;
        for (int32_t row = band.top; row < band.bottom; row++) {
            take_next_edit(&rows[row], grid, &alignments[row], deleting);
            more |= rows[row].edit.cells != 0;
        }
        for (int32_t row = band.top; row < band.bottom;)
            row = rows[row].edit.cells ? edit_from(output, grid, rows, row, band.bottom) : row + 1;
    }
}

static void erase_row(struct text_output *output, const struct grid *grid, int32_t row,
                      int32_t from)
{
    cell *cells = output->shown + grid_row(grid, row);
    const cell *wanted = grid->wanted.looks + grid_row(grid, row);
    // Erasing from the cursor is as good, if the cells between are right or will be repainted.
    const int32_t here = grid_column_at(grid, output->cursor);
    int32_t column = from;
    while (column < here && (cells[column] == wanted[column] || wanted[column] != grid->blank))
        column++;
    while (column > MAX(here, 0) &&
           (cells[column - 1] != wanted[column - 1] || wanted[column - 1] == grid->blank))
        column--;
    if (column != here)
        column = from;
    text_output_prepare_erase(output, grid);
    text_output_move(output, grid, row, column);
    buffer_add_text(&output->bytes, "\33[K");
    cells_fill(cells + column, grid->columns - column, grid->blank);
}

void shift_rows(struct text_output *output, const struct grid *grid,
                const struct alignment *alignments, struct row_band band)
{
    sweep(output, grid, alignments, band, true);
    sweep(output, grid, alignments, band, false);
    for (int32_t row = band.top; row < band.bottom; row++)
        if (alignments[row].erase_from < grid->columns)
            erase_row(output, grid, row, alignments[row].erase_from);
}
