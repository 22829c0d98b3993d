// Runs the user's own ssh to a tp8 on a server. The command that ssh is given never varies: the
// path and the game's name travel in packets, so no shell sees them.
#ifndef TP8_REMOTE_SSH_H
#define TP8_REMOTE_SSH_H

#include <sys/types.h>

#include "base/problem.h"
#include "host/path.h"
#include "remote/link.h"

#define SERVE_COMMAND "tp8 --serve"

// ssh://[USER@]HOST[:PORT][/PATH]. A part that is left out is empty.
struct ssh_address {
    char user[256], host[256], port[8];
    struct path path; // with its slash, and with each %XX decoded
};

bool ssh_is_address(const char *text);
bool ssh_parse_address(struct ssh_address *address, const char *text, struct problem *problem);

struct ssh {
    pid_t child;
    struct link *link;
};

// Returns once the tp8 on the server has answered. Meanwhile ssh may prompt on the terminal. On
// failure, `*may_retry` tells whether the fault was that of the connection.
bool ssh_connect(struct ssh *ssh, const struct ssh_address *address, bool *may_retry,
                 struct problem *problem);
void ssh_close(struct ssh *ssh);

#endif
