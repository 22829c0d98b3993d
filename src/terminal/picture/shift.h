// Makes the insertions, deletions and erasures that were planned for a band of rows.
#ifndef TP8_TERMINAL_PICTURE_SHIFT_H
#define TP8_TERMINAL_PICTURE_SHIFT_H

#include "terminal/picture/align.h"

// `alignments` is indexed by the picture's rows.
void shift_rows(struct text_output *output, const struct grid *grid,
                const struct alignment *alignments, struct row_band band);

#endif
