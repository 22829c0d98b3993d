// Joins a game that is being played on this machine.
#ifndef TP8_APP_TOGETHER_JOIN_H
#define TP8_APP_TOGETHER_JOIN_H

#include "app/play/ui.h"

// --join with no name: prints the games on offer. Returns the exit status.
int join_list_games(void);

// --join NAME. Returns the exit status.
int join_named_game(struct ui *ui);

// Under --kiosk, offers the guest the games that other guests have opened, if there are any.
// Returns once they choose to play a game of their own, or with false if they quit.
bool join_offer_games(struct ui *ui);

#endif
