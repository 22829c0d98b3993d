// Unpacks a zip into memory with libzip, which is loaded only then.
#ifndef TP8_HOST_ARCHIVE_ZIP_READER_H
#define TP8_HOST_ARCHIVE_ZIP_READER_H

#include "host/archive/members.h"

bool zip_recognise(const struct file_contents *file);

// Adds the carts, the files that they may include, and the carts of each export.
bool zip_read(struct archive *archive, const struct file_contents *file, struct problem *problem);

#endif
