// Keeps a copy in the data folder of a file that is about to be replaced.
#ifndef TP8_HOST_BACKUP_H
#define TP8_HOST_BACKUP_H

#include "host/log.h"
#include "host/sandbox.h"

#define BACKUP_FOLDER "replaced"

// Sets `copy` to where it went. A checksum in that name keeps one backup from replacing another.
bool backup_keep(const char *data_folder, const struct file_contents *old, struct path *copy,
                 struct problem *problem);

// Tells the log where the old contents went. If they cannot be kept, the file stays as it is.
bool backup_and_replace(const struct host_settings *settings, struct log *log, const char *path,
                        const void *bytes, size_t size, struct problem *problem);

#endif
