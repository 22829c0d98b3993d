// The picture and the line of text that the picker shows for the item under its cursor.
#ifndef TP8_APP_PICKER_PREVIEW_H
#define TP8_APP_PICKER_PREVIEW_H

#include "app/picker/browser.h"

struct preview {
    struct path path; // of its item; "" for none
    struct picture picture;
    struct message caption;
    bool can_resume;
};

// `item` may be NULL.
void preview_make(struct preview *preview, struct browser *browser, struct item *item);

#endif
