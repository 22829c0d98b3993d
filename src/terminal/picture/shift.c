// Makes the insertions, deletions and erasures that were planned for a band of rows.
//
// It sweeps down the rows once for each edit, since LF is the cheapest move there is. Deletions
// come first: an insertion would push cells off the screen that a deletion was to bring back.
#include "terminal/picture/shift.h"

#include "terminal/picture/layout.h"

enum { MIN_BLOCK_ROWS = 5 }; // with fewer, setting and resetting the margins is not repaid

// A row's next edit in the direction of a sweep, in the columns that the row has by then.
struct progress {
    struct edit edit;  // of no cells, when there are no more
    int32_t taken;     // how many of the row's edits have been looked at
    int32_t postponed; // cells still to be inserted to the left of here
    int32_t deleted;   // of the picture's own cells, at least
};

static void take_next_edit(struct progress *progress, const struct scene *scene,
                           const struct alignment *alignment, bool deleting)
{
    const int32_t columns = scene->columns;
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
    if (deleting && excess > 0 && !scene_reaches_right_edge(scene)) {
        // What would be pushed out beside the picture goes first.
        const int16_t column = (int16_t)MAX(columns - progress->postponed, 0);
        progress->edit = (struct edit){column, column, (int16_t)-excess};
        progress->deleted += excess;
    }
}

static void edit_cells(cell *cells, const struct scene *scene, int32_t column, int32_t count)
{
    const int32_t room = scene->columns - column;
    const int32_t blanks = MIN(abs(count), room);
    const size_t kept = (size_t)(room - blanks) * sizeof *cells;
    if (count > 0) {
        memmove(cells + column + blanks, cells + column, kept);
        cells_fill(cells + column, blanks, scene->blank);
    } else {
        memmove(cells + column, cells + column + blanks, kept);
        cells_fill(cells + column + room - blanks, blanks, scene->blank);
    }
}

// The rows from `top` that can share one edit, whose columns are narrowed to suit them all.
static int32_t block_end(const struct progress *rows, int32_t top, int32_t bottom,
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
static void set_margins(struct draft *draft, const struct scene *scene, struct band rows)
{
    if (rows.bottom == scene->canvas.rows) {
        csi_add(&draft->bytes, rows.top + 1, "r");
    } else {
        csi_add(&draft->bytes, rows.top + 1, ";");
        bytes_add_number(&draft->bytes, rows.bottom);
        bytes_add_char(&draft->bytes, 'r');
    }
    draft->cursor = (struct cursor){0, 0};
}

static void edit_block(struct draft *draft, const struct scene *scene, struct band block,
                       int32_t column, int32_t count)
{
    const int32_t top = scene->placement.row;
    const bool whole_window = block.bottom - block.top == scene->canvas.rows;
    if (!whole_window)
        set_margins(draft, scene, (struct band){top + block.top, top + block.bottom});
    draft_move(draft, scene, block.top, column);
    csi_add(&draft->bytes, abs(count) * scene->column_width, count > 0 ? "'}" : "'~");
    if (!whole_window)
        set_margins(draft, scene, (struct band){0, scene->canvas.rows});
}

// Makes the next edit of a row, and of any below that can share it. Returns the row after them.
static int32_t edit_from(struct draft *draft, const struct scene *scene,
                         const struct progress *rows, int32_t top, int32_t bottom)
{
    struct edit shared = rows[top].edit;
    int32_t end = block_end(rows, top, bottom, &shared);
    const int32_t here = scene_column_at(scene, draft->cursor);
    const int32_t within = MIN(MAX(here, shared.first), shared.last);
    const int32_t column = MIN(within, scene->columns - 1);

    draft_set_eraser(draft, scene);
    if (scene->canvas.shifts_columns && end - top >= MIN_BLOCK_ROWS) {
        edit_block(draft, scene, (struct band){top, end}, column, shared.cells);
    } else {
        end = top + 1;
        draft_move(draft, scene, top, column);
        csi_add(&draft->bytes, abs(shared.cells) * scene->column_width,
                shared.cells > 0 ? "@" : "P");
    }
    for (int32_t row = top; row < end; row++)
        edit_cells(draft->shown + scene_row(scene, row), scene, column, shared.cells);
    return end;
}

static void sweep(struct draft *draft, const struct scene *scene,
                  const struct alignment *alignments, struct band band, bool deleting)
{
    struct progress rows[LAYOUT_MAX_ROWS];
    memset(rows, 0, (size_t)band.bottom * sizeof *rows);
    for (bool more = true; more;) {
        more = false;
        for (int32_t row = band.top; row < band.bottom; row++) {
            take_next_edit(&rows[row], scene, &alignments[row], deleting);
            more |= rows[row].edit.cells != 0;
        }
        for (int32_t row = band.top; row < band.bottom;)
            row = rows[row].edit.cells ? edit_from(draft, scene, rows, row, band.bottom) : row + 1;
    }
}

static void erase_row(struct draft *draft, const struct scene *scene, int32_t row, int32_t from)
{
    cell *cells = draft->shown + scene_row(scene, row);
    const cell *wanted = scene->wanted.looks + scene_row(scene, row);
    // Starting further along is as good, where it passes only cells that are right or doomed.
    const int32_t here = scene_column_at(scene, draft->cursor);
    int32_t column = from;
    while (column < here && (cells[column] == wanted[column] || wanted[column] != scene->blank))
        column++;
    while (column > MAX(here, 0) &&
           (cells[column - 1] != wanted[column - 1] || wanted[column - 1] == scene->blank))
        column--;
    if (column != here)
        column = from;
    draft_set_eraser(draft, scene);
    draft_move(draft, scene, row, column);
    bytes_add_text(&draft->bytes, "\33[K");
    cells_fill(cells + column, scene->columns - column, scene->blank);
}

void shift_rows(struct draft *draft, const struct scene *scene, const struct alignment *alignments,
                struct band band)
{
    sweep(draft, scene, alignments, band, true);
    sweep(draft, scene, alignments, band, false);
    for (int32_t row = band.top; row < band.bottom; row++)
        if (alignments[row].erase_from < scene->columns)
            erase_row(draft, scene, row, alignments[row].erase_from);
}
