// The library's first screen: games to continue, favourites, recent carts, the user's folders, the
// downloads and tp8's own carts.
#ifndef TP8_APP_PICKER_HOME_H
#define TP8_APP_PICKER_HOME_H

#include "app/options/options.h"
#include "app/picker/catalogue.h"
#include "app/picker/marks.h"

#define HOME_NAME "Library"

// The folder of the carts that come with tp8.
struct path home_own_carts(void);

// Replaces the items of `home`.
void home_fill(struct folder *home, struct catalogue *catalogue, const struct marks *marks,
               const struct options *options);

// Whether there is a kept run of the item's cart.
bool home_can_resume(const struct item *item, const struct options *options);

#endif
