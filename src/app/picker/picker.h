// The picker: walks a folder and those below it, and plays the carts that the user chooses.
#ifndef TP8_APP_PICKER_PICKER_H
#define TP8_APP_PICKER_PICKER_H

#include "app/play/ui.h"

// It opens on the folder that the options name, or else on tp8's own carts. Returns the exit
// status.
int picker_run(struct ui *ui);

#endif
