// Turns a picture into fewer cells than it needs. Each dot is the average of the pixels that it
// covers, and each cell takes the two colours that suit its dots best.
#ifndef TP8_TERMINAL_PICTURE_SCALER_H
#define TP8_TERMINAL_PICTURE_SCALER_H

#include "terminal/picture/cell.h"
#include "terminal/picture/colours.h"

struct scaler;

// `colours` must outlive the scaler, which is released with free(). NULL if memory is short.
struct scaler *scaler_new(const struct placement *placement, const struct colours *colours);

// Returns the cells, row after row. `changed` says which lines differ from the last picture's.
const cell *scaler_scale(struct scaler *scaler, const struct picture *picture,
                         const bool changed[PICTURE_SIZE]);

// The average colour of the last picture in a column of cells, from line `top` up to `bottom`.
int32_t scaler_average(struct scaler *scaler, int32_t column, int32_t top, int32_t bottom);

#endif
