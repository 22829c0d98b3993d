#include "terminal/diagnose.h"

#include <inttypes.h>
#include <stdio.h>

#include "terminal/picture/placement.h"
#include "terminal/terminal.h"

static const char *yes_or_no(bool yes)
{
    return yes ? "yes" : "no";
}

static void print_keyboard(const struct diagnosis *found)
{
    printf("Keyboard   ");
    if (found->detection.kitty_keyboard)
        puts("kitty protocol: true press and release");
    else if (detection_has_win32_keyboard(&found->detection))
        puts("win32-input-mode: true press and release");
    else if (found->releases == RELEASES_THROUGH_TMUX)
        puts("kitty protocol through tmux: true press and release");
    else if (found->releases == RELEASES_FROM_X11)
        printf("true releases from X display %s, if this terminal is on it\n",
               found->devices.display.text);
    else
        puts("plain: held keys are guessed");
}

static void print_gamepads(const struct diagnosis *found)
{
    if (found->has_sdl)
        printf("Gamepads   %d plugged in\n", found->gamepad_count);
    else if (found->devices.has_gamepads)
        puts("Gamepads   none: SDL 2 (libSDL2) could not be loaded");
    else
        puts("Gamepads   none over SSH or under --kiosk");
}

static void print_diagnosis(const struct diagnosis *found, const struct placement *placement)
{
    const struct detection *detection = &found->detection;
    const struct capabilities *caps = &found->caps;
    printf("Terminal   %s",
           detection->identity.name[0] ? detection->identity.name : "not recognised");
    if (detection->identity.traits & TRAIT_TMUX && detection->outer.identity.name[0])
        printf(", inside %s", detection->outer.identity.name);
    printf("\n");
    printf("Window     %dx%d cells", caps->columns, caps->rows);
    if (caps->cell_width_px)
        printf(" of %dx%d pixels", caps->cell_width_px, caps->cell_height_px);
    printf("\nDisplay    %s in %dx%d cells, %s\n", display_names[placement->mode],
           placement->columns, placement->rows, placement->exact ? "exact" : "scaled down");
    printf("Colours    %s, own palette %s\n", depth_names[caps->depth],
           yes_or_no(caps->sets_palette));
    printf("Text       UTF-8 %s, sextants %s, octants %s\n", yes_or_no(caps->utf8),
           yes_or_no(caps->sextants), yes_or_no(caps->octants));
    printf("Graphics   kitty %s, sixel %s\n", yes_or_no(caps->kitty_graphics),
           yes_or_no(caps->sixel));
    printf("Painting   synchronised %s, REP %s, erase in colour %s, column shifts %s\n",
           yes_or_no(caps->synchronised), yes_or_no(caps->repeats_glyphs),
           yes_or_no(caps->erases_in_colour), yes_or_no(caps->shifts_columns));
    print_keyboard(found);
    print_gamepads(found);
    printf("Mouse      in %s\n",
           detection->pixel_mouse && caps->cell_width_px ? "pixels" : "cells");
    if (found->round_trip == NEVER)
        printf("Link       the terminal does not answer");
    else if (detection->identity.traits & TRAIT_MULTIPLEXER)
        printf("Link       hidden by the multiplexer");
    else
        printf("Link       %" PRId64 " ms there and back", found->round_trip / MILLISECOND);
    if (found->cap)
        printf("; at most %" PRId64 " bytes a second are sent", found->cap);
    printf("\n");
}

static void print_advice(const struct diagnosis *found, const struct placement *placement)
{
    const struct detection *detection = &found->detection;
    bool multiplexer = detection->identity.traits & TRAIT_MULTIPLEXER;
    bool releases = found->releases != RELEASES_GUESSED || detection_has_win32_keyboard(detection);
    const struct {
        bool applies;
        const char *text;
    } advice[] = {
        {!found->caps.utf8, "Switch the terminal to UTF-8, and set LANG=C.UTF-8."},
        {!placement->exact,
         "For every pixel, make the window 128x64 (a smaller font helps), or use a\n"
         "  terminal with kitty graphics or sixel."},
        {found->caps.depth != COLOURS_24_BIT,
         "If this terminal does have 24-bit colour, say --colours 24-bit."},
        {!releases && !multiplexer,
         "For true key releases, use a terminal with the kitty keyboard protocol\n"
         "  (kitty, foot, Ghostty, Alacritty, iTerm2), or Windows Terminal. An X display\n"
         "  serves too, if libXi is installed; over SSH, say ssh -Y."},
        {!releases && found->needs_passthrough,
         "For true key releases inside tmux, say: tmux set -p allow-passthrough on"},
        {!placement->exact && detection->outer.identity.traits & TRAIT_PLACEHOLDERS &&
             !detection->outer.image_id,
         "For every pixel inside tmux, say: tmux set -g allow-passthrough on"},
        {detection->identity.traits & TRAIT_TMUX && detection->outer.may_lack_rgb,
         "If the colours are off, tell tmux that this terminal has them all, and attach\n"
         "  again: tmux set -as terminal-features ',*:RGB'"},
        {multiplexer, "Outside the multiplexer, tp8 can measure the link."},
        {!releases && multiplexer && !found->needs_passthrough,
         "Outside the multiplexer, tp8 can use the terminal's key releases."},
        {found->cap > 0, "If the link is faster, say --bandwidth KBIT or --bandwidth unlimited."},
    };
    const char *heading = "\nWhat would improve it:\n";
    for (size_t i = 0; i < sizeof advice / sizeof *advice; i++) {
        if (advice[i].applies) {
            printf("%s- %s\n", heading, advice[i].text);
            heading = "";
        }
    }
}

bool diagnose(const struct terminal_settings *settings, const char *sound)
{
    struct terminal *terminal = terminal_open(settings);
    if (!terminal)
        return false;
    struct diagnosis found = terminal_diagnosis(terminal);
    terminal_close(terminal);

    const struct placement placement =
        placement_choose(&found.caps, &(struct presentation){.mode = settings->display});
    print_diagnosis(&found, &placement);
    printf("Sound      %s\n", sound);
    print_advice(&found, &placement);
    return true;
}
