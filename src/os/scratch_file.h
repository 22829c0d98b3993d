// Opens an empty file with no name. Where the system can, it is in memory and so needs no /tmp.
#ifndef TP8_OS_SCRATCH_FILE_H
#define TP8_OS_SCRATCH_FILE_H

// Returns a descriptor that is closed on exec, or -1.
int scratch_file_open(void);

#endif
