// Draws pixels and shapes in the pen's colour, at the cart's coordinates, and charges CPU time.
#ifndef TP8_MACHINE_DRAW_SHAPE_H
#define TP8_MACHINE_DRAW_SHAPE_H

#include "machine/draw/brush.h"

enum shape_style {
    SHAPE_OUTLINE,
    SHAPE_FILLED,
    SHAPE_INVERTED, // everything outside the filled shape
};

// cls(), which also resets the clip and the cursor.
void draw_clear(struct machine *machine, uint8_t colour);

void draw_pixel(struct machine *machine, struct point point);
uint8_t read_pixel(struct machine *machine, struct point point);

void draw_line(struct machine *machine, struct point from, struct point to);

// `a` and `b` are opposite corners.
void draw_rectangle(struct machine *machine, struct point a, struct point b,
                    enum shape_style style);
void draw_oval(struct machine *machine, struct point a, struct point b, enum shape_style style);

void draw_circle(struct machine *machine, struct point centre, fixed radius,
                 enum shape_style style);
void draw_rounded_rectangle(struct machine *machine, struct point corner, struct point size,
                            int32_t radius, enum shape_style style);

// Paints a rectangle that is in screen coordinates, and returns how many pixels the clip left.
int32_t paint_rectangle(const struct brush *brush, struct box box, enum shape_style style);

#endif
