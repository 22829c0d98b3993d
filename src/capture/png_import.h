// Reads any PNG into a picture, giving each pixel the nearest of the console's colours.
#ifndef TP8_CAPTURE_PNG_IMPORT_H
#define TP8_CAPTURE_PNG_IMPORT_H

#include "cart/cart.h"

struct png_import {
    struct point at; // where its top left corner goes
    int32_t shrink;  // how many of its pixels across make one, or 0 to go by its size
    size_t colour_count;
    int32_t inexact_count; // set to how many pixels had a colour that the console lacks
};

// Changes only the part of `picture` that the PNG covers. A transparent pixel is colour 0.
bool png_import(const struct file_contents *file, struct png_import *import,
                struct picture *picture, struct problem *problem);

#endif
