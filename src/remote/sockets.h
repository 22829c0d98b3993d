// The Unix sockets that shared games listen on: /tmp/tp8-UID/NAME. A name that starts with a dot is
// not listed, and lets a remote game's owner back in.
#ifndef TP8_REMOTE_SOCKETS_H
#define TP8_REMOTE_SOCKETS_H

#include <sys/types.h>

#include "base/problem.h"
#include "host/path.h"

enum { GAME_NAME_LIMIT = 40 };

// Who may connect, besides the same account. All zeroes is nobody.
struct guest_list {
    bool has_user, has_group;
    uid_t user;
    gid_t group;
};

// `text` is a user's name, or a colon and a group's.
bool guest_list_parse(struct guest_list *guests, const char *text, struct problem *problem);

// All zeroes is not listening.
struct listener {
    struct path path;
    int socket;
    struct guest_list guests;
};

// On failure errno is EADDRINUSE if a game that is running has the name.
bool listener_open(struct listener *listener, const char *name, struct guest_list guests,
                   struct problem *problem);
void listener_close(struct listener *listener);

// The next connection that is waiting, or -1. `*is_allowed` tells whether its user may come in.
int listener_accept(const struct listener *listener, bool *is_allowed);

// `name` is one of this account's games, or USER/NAME. Returns a socket, or -1.
int game_connect(const char *name, struct problem *problem);

// Calls `visit` with the name to join by, for each game that this account can reach.
void games_on_offer(void (*visit)(void *context, const char *name), void *context);

#endif
