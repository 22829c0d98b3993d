// A game as the command line asks for it: with its speaker, its output files and its --frames.
// Headless and in a terminal, runs differ only in when they step and where the picture goes.
#ifndef TP8_APP_RUN_RUN_H
#define TP8_APP_RUN_RUN_H

#include "app/run/output_files.h"
#include "audio/speaker.h"
#include "remote/server.h"

struct run {
    const struct options *options;
    struct log *log;
    struct game *game;
    struct output_files files;
    struct speaker *speaker;
    struct server *server; // NULL until the game is shared
    int64_t frames_played; // by this tp8, even if they were rewound
};

// Both return an exit status, and tell the log of any failure. Close a run only if it has opened.
// `options` and `log` must outlive it.
int run_open(struct run *run, const struct options *options, struct log *log);
int run_close(struct run *run);

// Plays a frame, after any replay that is under way. False once the run is over: --frames is
// reached, the user chose to quit, or something failed.
bool run_step(struct run *run, const struct controls *controls, bool is_heard);

// Adds the controls of any other seats, and has each player's act on the frame that they saw.
void run_gather_controls(struct run *run, struct controls *controls, struct lateness lateness);

// Whether a run with these options would have sound, and if not why, for --diagnose.
const char *run_diagnose_sound(const struct options *options);

#endif
