#include "os/scratch_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>

int scratch_file_open(void)
{
#ifdef MFD_CLOEXEC
    return memfd_create("scratch", MFD_CLOEXEC);
#else
    FILE *file = tmpfile();
    if (!file)
        return -1;
    const int fd = fcntl(fileno(file), F_DUPFD_CLOEXEC, 0);
    fclose(file);
    return fd;
#endif
}
