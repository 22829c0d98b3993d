// A scratch folder of files for tp8 to work on, and shorthand for playing it on a stage.
#ifndef TP8_TESTS_SUPPORT_DESK_H
#define TP8_TESTS_SUPPORT_DESK_H

#include "support/stage.h"

#define CART_HEADING "pico-8 cartridge\nversion 43\n__lua__\n"

#define KEY_QUIT "\21"
#define KEY_DOWN "\33[B"
#define KEY_RIGHT "\33[C"
#define KEY_END "\33[F"
#define KEY_FAVOURITE "\6"
#define KEY_LEFT "\33[D"
#define KEY_F1 "\33OP"

// A cmocka set-up and tear-down: the test runs in an empty folder.
int desk_enter(void **state);
int desk_leave(void **state);
#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, desk_enter, desk_leave)

// It makes any folders that are missing, and writes in place.
void desk_write(const char *path, const char *text);

// tp8 with these arguments, in an 80x24 window.
#define DESK_START(...) \
    stage_start(        \
        (struct scene){.options = (const char *[]){__VA_ARGS__, NULL}, .columns = 80, .rows = 24})

void desk_await_screen(struct stage *stage, const char *text);
void desk_await_printed(struct stage *stage, const char *text);

// Waits for a row that has `text` in it, among its first 80 columns.
void desk_await_row(struct stage *stage, int32_t row, const char *text);

// Starts a cart from the picker with those keys, waits for it to print, and goes back.
void desk_play_and_leave(struct stage *stage, const char *keys, const char *printed);

// Quits, and checks the exit status and that the terminal is restored.
void desk_quit(struct stage *stage, int status);

#endif
