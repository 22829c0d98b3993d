#include "os/peer_user.h"

#include <sys/socket.h>
#include <unistd.h>

bool peer_user(int socket, uid_t *user, gid_t *group)
{
#ifdef __linux__
    struct ucred peer;
    if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}) != 0)
        return false;
    *user = peer.uid;
    *group = peer.gid;
    return true;
#else
    return getpeereid(socket, user, group) == 0;
#endif
}
