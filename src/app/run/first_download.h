// Gets the cart that the command line names by "#id" or by a URL, before the terminal is taken.
#ifndef TP8_APP_RUN_FIRST_DOWNLOAD_H
#define TP8_APP_RUN_FIRST_DOWNLOAD_H

#include "app/options/options.h"

// Finds the cart in the data folder, or downloads it there, with progress on stderr. On failure it
// says why. A signal may end it at any time, since it writes only whole files.
bool first_download(const struct options *options, struct path *path);

#endif
