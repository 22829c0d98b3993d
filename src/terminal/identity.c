// The table of known terminals. docs/terminals.md says which of them have been tried.
#include "terminal/identity.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TMUX = TRAIT_MULTIPLEXER | TRAIT_TMUX | TRAIT_NO_STRINGS | TRAIT_ERASES_IN_COLOUR |
           TRAIT_REPEATS_ASCII,
    GNU_SCREEN = TRAIT_MULTIPLEXER | TRAIT_NO_STRINGS | TRAIT_256_COLOURS,
    BARE = TRAIT_16_COLOURS | TRAIT_NO_STRINGS,
    KITTY = TRAIT_KITTY_KEYS | TRAIT_BLOCKS | TRAIT_STACKS_IMAGES | TRAIT_REPEATS_LATER |
            TRAIT_ERASES_IN_COLOUR | TRAIT_HARMLESS_TABS,
    MOST_ADDED_TRAITS = 3,
};

// A trait that came with a version: major * 10000 + minor * 100 + patch, or else a date.
struct added_trait {
    uint32_t trait;
    int64_t since;
};

// The first row that matches counts.
static const struct known_terminal {
    const char *name;
    uint32_t traits;
    struct added_trait added[MOST_ADDED_TRAITS];
    const char *variable, *value; // the variable starts with the value
    const char *reported_name;    // XTVERSION starts with this
    int32_t model;                // DA2's first number
    int32_t oldest, newest;       // the range of DA2's second number, if that matters
    int32_t level;                // DA1's first number, if that matters
} known_terminals[] = {
    {"tmux", TMUX, .variable = "TMUX", "", .model = 'T'},
    {"tmux", TMUX, .variable = "TERM", "tmux", "tmux"},
    {"GNU screen", GNU_SCREEN, .variable = "TERM", "screen", .model = 'S'},
    {"Zellij", TRAIT_MULTIPLEXER, .variable = "ZELLIJ", "", "Zellij"},
    {"Linux console", BARE, .variable = "TERM", "linux"},
    {"kitty",
     KITTY,
     {{TRAIT_SEXTANTS, 1903}, {TRAIT_PLACEHOLDERS, 2800}, {TRAIT_OCTANTS, 4000}},
     .variable = "TERM",
     "xterm-kitty",
     "kitty"},
    {"Ghostty",
     TRAIT_BLOCKS | TRAIT_SEXTANTS | TRAIT_STACKS_IMAGES | TRAIT_PLACEHOLDERS | TRAIT_KITTY_KEYS,
     {{TRAIT_OCTANTS, 10101}},
     .variable = "TERM",
     "xterm-ghostty",
     "ghostty"},
    {"foot",
     TRAIT_BLOCKS | TRAIT_KITTY_KEYS,
     {{TRAIT_SEXTANTS, 10700}, {TRAIT_OCTANTS, 12000}},
     .variable = "TERM",
     "foot",
     "foot"},
    {"WezTerm",
     TRAIT_BLOCKS | TRAIT_CLAIMS_WIN32,
     {{TRAIT_SEXTANTS, 20210814}, {TRAIT_OCTANTS, 20250301}},
     .variable = "TERM",
     "wezterm",
     "WezTerm"},
    {"iTerm2",
     TRAIT_KITTY_KEYS,
     {{TRAIT_BLOCKS | TRAIT_SEXTANTS, 30607}},
     .reported_name = "iTerm2"},
    // DA2 has the version of its library, which is 0.16 in Alacritty 0.10 and 0.23 in 0.13.2.
    {"Alacritty",
     TRAIT_KITTY_KEYS,
     {{TRAIT_BLOCKS, 1600}, {TRAIT_SEXTANTS, 2300}},
     .variable = "TERM",
     "alacritty",
     .oldest = 1000,
     9999,
     .level = 6},
    {"VTE", TRAIT_NO_CLIPBOARD, .variable = "TERM", "vte"},
    {"a VT100 or the like", BARE, .variable = "TERM", "vt"},
    {"an ANSI terminal", BARE, .variable = "TERM", "ansi"},
    {"a 16-colour xterm", BARE, .variable = "TERM", "xterm-16color"},
    {"an 8-colour xterm", BARE, .variable = "TERM", "xterm-color"},
    {"rxvt", TRAIT_256_COLOURS, .variable = "TERM", "rxvt-unicode-256"},
    {"rxvt", BARE, .variable = "TERM", "rxvt"},
    {"Terminal.app", TRAIT_256_COLOURS | TRAIT_NO_STRINGS | TRAIT_NO_CLIPBOARD,
     .variable = "TERM_PROGRAM", "Apple_Terminal", .model = 1, 95, 95},
    {"Konsole",
     TRAIT_BLOCKS,
     {{TRAIT_SEXTANTS, 220400}},
     .variable = "KONSOLE_VERSION",
     "",
     "Konsole"},
    {"VTE",
     TRAIT_NO_CLIPBOARD,
     {{TRAIT_BLOCKS | TRAIT_SEXTANTS, 6000}, {TRAIT_OCTANTS, 7800}},
     .variable = "VTE_VERSION",
     "",
     "VTE",
     .model = 65,
     5000,
     9999},
    // xterm can shift columns too, but flashes its own background as it does.
    {"xterm", TRAIT_LAYERS_SIXELS | TRAIT_HARMLESS_TABS, .reported_name = "XTerm"},
    {"libvterm", TRAIT_SHIFTS_COLUMNS | TRAIT_REPEATS_LATER | TRAIT_HARMLESS_TABS,
     .reported_name = "libvterm", .oldest = 100, 100}, // in Neovim
};

enum { KNOWN_COUNT = sizeof known_terminals / sizeof *known_terminals };

static bool starts_with(const char *text, const char *start)
{
    return text && start && *text && strncmp(text, start, strlen(start)) == 0;
}

// The first number in the text, which has up to three parts with dots between; or 0.
static int64_t version_in(const char *text)
{
    enum { LARGEST_PART = 99999999 };
    int64_t parts[3] = {0};
    size_t count = 0;
    char *end = strpbrk(text, "0123456789");
    for (; end && count < 3; end = *end == '.' ? end + 1 : NULL) {
        const long long part = strtoll(end, &end, 10);
        parts[count++] = part >= 0 && part <= LARGEST_PART ? part : 0;
    }
    return count == 1 ? parts[0] : parts[0] * 10000 + parts[1] * 100 + parts[2];
}

static struct identity identity_of(const struct known_terminal *known, int64_t version)
{
    struct identity identity = {.traits = known->traits};
    snprintf(identity.name, sizeof identity.name, "%s", known->name);
    for (size_t i = 0; i < MOST_ADDED_TRAITS; i++)
        identity.traits |= version >= known->added[i].since ? known->added[i].trait : 0;
    return identity;
}

struct identity identity_from_environment(pid_t process)
{
    for (const struct known_terminal *known = known_terminals;
         known < known_terminals + KNOWN_COUNT; known++) {
        if (!known->variable)
            continue;
        const struct environment_value value = environment_get(process, known->variable);
        const int64_t version = strstr(known->variable, "VERSION") ? version_in(value.text) : 0;
        if (starts_with(value.text, known->value))
            return identity_of(known, version);
    }
    return (struct identity){.traits = 0};
}

static bool has_numbers(const struct known_terminal *known, const struct self_report *report)
{
    if (!known->newest)
        return known->model && known->model == report->model;
    return known->model == report->model && report->version >= known->oldest &&
           report->version <= known->newest && (!known->level || known->level == report->level);
}

void identity_learn(struct identity *identity, const struct self_report *report)
{
    const struct known_terminal *const end = known_terminals + KNOWN_COUNT;
    const struct known_terminal *named = known_terminals, *numbered = known_terminals;
    while (named < end && !starts_with(report->name, named->reported_name))
        named++;
    while (numbered < end && !has_numbers(numbered, report))
        numbered++;
    if (named < end)
        *identity = identity_of(named, version_in(report->name + strlen(named->reported_name)));
    else if (numbered < end)
        *identity = identity_of(numbered, report->version);
    else if (report->name[0] || report->level) // the variables were probably inherited
        identity->traits &=
            ~(uint32_t)(TRAIT_BLOCKS | TRAIT_SEXTANTS | TRAIT_OCTANTS | TRAIT_STACKS_IMAGES |
                        TRAIT_PLACEHOLDERS | TRAIT_NO_CLIPBOARD | TRAIT_HARMLESS_TABS);
    if (report->name[0])
        memcpy(identity->name, report->name, sizeof identity->name);
}
