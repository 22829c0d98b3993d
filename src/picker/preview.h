// The picture and the line of text that the picker shows for the entry under its cursor.
#ifndef TP8_PICKER_PREVIEW_H
#define TP8_PICKER_PREVIEW_H

#include "picker/catalogue.h"

struct preview {
    const struct entry *entry; // NULL for none
    struct picture picture;
    struct message caption;
};

void preview_make(struct preview *preview, const struct catalogue *catalogue,
                  const struct entry *entry);

#endif
