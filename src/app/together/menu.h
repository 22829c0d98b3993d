// A plain list to choose from: a server's carts and folders, and the games that are being played.
#ifndef TP8_APP_TOGETHER_MENU_H
#define TP8_APP_TOGETHER_MENU_H

#include "app/play/ui.h"
#include "remote/packet.h"

// The rows as in PACKET_LIST. All zeroes is empty.
struct menu_rows {
    char text[PACKET_LIMIT + 1];
    size_t length;
    bool is_cut_short;
};

void menu_add(struct menu_rows *rows, enum list_mark mark, const char *name);
void menu_add_games(struct menu_rows *rows, bool only_own);

struct menu_choice {
    enum { MENU_QUIT, MENU_BACK, MENU_CHOSEN } action;
    char mark;
    bool only_watches;
    struct path name;
};

// The rows need not be trusted. The interface must have its terminal.
struct menu_choice menu_choose(struct ui *ui, const char *title, const struct menu_rows *rows);

#endif
