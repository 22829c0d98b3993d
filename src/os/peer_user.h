// Finds out whose process is at the other end of a Unix socket.
#ifndef TP8_OS_PEER_USER_H
#define TP8_OS_PEER_USER_H

#include <stdbool.h>
#include <sys/types.h>

bool peer_user(int socket, uid_t *user, gid_t *group);

#endif
