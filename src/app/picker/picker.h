// The picker: shows the library and splore, and plays the carts that the user chooses.
#ifndef TP8_APP_PICKER_PICKER_H
#define TP8_APP_PICKER_PICKER_H

#include "app/play/ui.h"

// It opens on the folder that the options name, on splore, or else on the library's first screen.
// Returns the exit status.
int picker_run(struct ui *ui);

#endif
