#include "terminal/tty/terminfo.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

#include <curses.h>
#include <term.h>

// A terminal that terminfo does not know is taken for an xterm. ncurses accepts a compiled entry in
// $TERMINFO, so this needs no database. It is what `tic -I -0 -q -Q2` makes of:
//   xterm-256color|built in, am, bce, msgr, xenl, colors#256, acsc=jjkkllmmqqxx, bold=\E[1m,
//       civis=\E[?25l, clear=\E[H\E[2J, cnorm=\E[?25h, cr=\r, cup=\E[%i%p1%d;%p2%dH, dim=\E[2m,
//       ed=\E[J, el=\E[K, rev=\E[7m, rmacs=\E(B, rmcup=\E[?1049l, sgr0=\E(B\E[m, smacs=\E(0,
//       smcup=\E[?1049h,
static const char built_in_xterm[] =
    "b64:GgEYAB0ADgCTAG4AeHRlcm0tMjU2Y29sb3J8YnVpbHQgaW4AAAEAAAEAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAEA"
    "__________________________________8AAf____8AAP____8CAAoADgD_____EgD_____IwD_____KgD_________"
    "____________MQD__zUAOgD__0MA________SAD_______9NAFEAWAD_____________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "__________________________________________________________9hAA0AG1tIG1sySgAbW0sAG1tKABtbJWkl"
    "cDElZDslcDIlZEgAG1s_MjVsABtbPzI1aAAbKDAAG1sxbQAbWz8xMDQ5aAAbWzJtABtbN20AGyhCABsoQhtbbQAbWz8x"
    "MDQ5bABqamtrbGxtbXFxeHgA";

static const struct key_string key_capabilities[] = {
    {"kcub1", K_LEFT},   {"kcuf1", K_RIGHT},  {"kcuu1", K_UP},    {"kcud1", K_DOWN},
    {"khome", K_HOME},   {"kend", K_END},     {"kpp", K_PAGE_UP}, {"knp", K_PAGE_DOWN},
    {"kich1", K_INSERT}, {"kdch1", K_DELETE}, {"kent", K_ENTER},  {"kf1", K_F1},
    {"kf2", K_F2},       {"kf3", K_F3},       {"kf4", K_F4},      {"kf5", K_F5},
    {"kf6", K_F6},       {"kf7", K_F7},       {"kf8", K_F8},      {"kf9", K_F9},
    {"kf10", K_F10},     {"kf11", K_F11},     {"kf12", K_F12},
};

const char *terminfo_string(const char *name)
{
    const char *text = tigetstr(name);
    return text ? text : "";
}

// Terminfo is asked before curses starts, since a newterm() that fails leaks memory.
const char *terminfo_type(int fd)
{
    const char *type = getenv("TERM");
    int problem = 0;
    if (setupterm(NULL, fd, &problem) == OK) {
        const bool moves_cursor = *terminfo_string("cup");
        del_curterm(cur_term);
        return moves_cursor ? type : NULL;
    }
    setenv("TERMINFO", built_in_xterm, true);
    return type && strcmp(type, "dumb") == 0 ? NULL : "xterm-256color";
}

const struct key_string *terminfo_key_strings(void)
{
    enum { COUNT = sizeof key_capabilities / sizeof *key_capabilities };
    static struct key_string keys[COUNT + 1]; // curses too has one terminal at a time
    struct key_string *next = keys;
    for (size_t i = 0; i < COUNT; i++) {
        const char *bytes = terminfo_string(key_capabilities[i].bytes);
        if (bytes[0] == '\33')
            *next++ = (struct key_string){bytes, key_capabilities[i].code};
    }
    next->bytes = NULL;
    return keys;
}

struct initial_hints terminfo_hints(void)
{
    return (struct initial_hints){
        .utf8_locale = strcmp(nl_langinfo(CODESET), "UTF-8") == 0,
        .terminfo_erases_in_colour = tigetflag("bce") > 0,
        .terminfo_has_256_colours = tigetnum("colors") >= 256,
    };
}
