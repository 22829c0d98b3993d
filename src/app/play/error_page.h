// The page that shows why a cart failed: the cause, the lines of code around it, and the traceback.
#ifndef TP8_APP_PLAY_ERROR_PAGE_H
#define TP8_APP_PLAY_ERROR_PAGE_H

#include "app/play/ui.h"

// Shows the log's failure. `cart` is where to look for the code, and may be NULL. Under
// --watch, it stays until the user quits or a file is saved.
void error_page_show(struct ui *ui, const struct cart *cart);

// The lines of code around `wanted`, as UTF-8 that the caller frees; or NULL.
char *error_page_quote(const struct cart *cart, struct cart_place wanted);

#endif
