// The picture and the line of text that the picker shows for the item under its cursor.
#ifndef TP8_APP_PICKER_PREVIEW_H
#define TP8_APP_PICKER_PREVIEW_H

#include "app/picker/catalogue.h"

struct preview {
    const struct catalogue_item *item; // NULL for none
    struct picture picture;
    struct message caption;
};

void preview_make(struct preview *preview, const struct catalogue *catalogue,
                  const struct catalogue_item *item);

#endif
