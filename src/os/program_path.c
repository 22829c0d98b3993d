#include "os/program_path.h"

#include <stdint.h>
#include <stdlib.h>

#if defined __APPLE__
#include <mach-o/dyld.h>
#elif defined __FreeBSD__
#include <sys/types.h>

#include <sys/sysctl.h>
#endif

bool program_path(char path[PATH_MAX])
{
#if defined __APPLE__
    char started[PATH_MAX];
    return _NSGetExecutablePath(started, &(uint32_t){PATH_MAX}) == 0 && realpath(started, path);
#elif defined __FreeBSD__
    const int request[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    return sysctl(request, 4, path, &(size_t){PATH_MAX}, NULL, 0) == 0;
#else
    return realpath("/proc/self/exe", path) != NULL;
#endif
}
