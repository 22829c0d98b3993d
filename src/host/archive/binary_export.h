// Reads the carts out of data.pod, which lies beside the program in a binary export.
#ifndef TP8_HOST_ARCHIVE_BINARY_EXPORT_H
#define TP8_HOST_ARCHIVE_BINARY_EXPORT_H

#include "host/archive/members.h"

bool binary_export_recognise(const struct file_contents *file);
bool binary_export_read(struct archive *archive, const struct file_contents *file,
                        struct problem *problem);

#endif
