// Plays a cart, picks from a folder or joins a game that is on a server, given as an ssh://
// address.
#ifndef TP8_APP_TOGETHER_SSH_CLIENT_H
#define TP8_APP_TOGETHER_SSH_CLIENT_H

#include "app/play/ui.h"

// Returns the exit status.
int ssh_client_run(struct ui *ui);

#endif
