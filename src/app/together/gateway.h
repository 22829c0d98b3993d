// tp8 --serve, which ssh runs on a server. It lists folders, starts games, and passes packets
// between its standard input and output and a game's socket.
#ifndef TP8_APP_TOGETHER_GATEWAY_H
#define TP8_APP_TOGETHER_GATEWAY_H

#include "app/options/options.h"

// Whether this is a kiosk that sshd has run in place of a client's SERVE_COMMAND.
bool gateway_is_forced(const struct options *options);

// Returns the exit status.
int gateway_run(const struct options *options);

#endif
