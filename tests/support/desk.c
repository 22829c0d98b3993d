#include "support/desk.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <limits.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/files.h"

struct desk {
    char folder[32], before[PATH_MAX];
};

int desk_enter(void **state)
{
    struct desk *desk = *state = malloc(sizeof *desk);
    char program[PATH_MAX];
    const char *given = getenv("TP8");
    if (!desk || !realpath(given ? given : "./tp8", program))
        return -1;
    *desk = (struct desk){.folder = "/tmp/tp8-test-XXXXXX"};
    setenv("TP8", program, 1);
    return getcwd(desk->before, sizeof desk->before) && mkdtemp(desk->folder) ? chdir(desk->folder)
                                                                              : -1;
}

int desk_leave(void **state)
{
    struct desk *desk = *state;
    const int result = chdir(desk->before);
    stage_remove_folder(desk->folder);
    free(desk);
    return result;
}

void desk_write(const char *path, const char *text)
{
    struct problem problem;
    assert_true(file_make_folders(path, &problem));
    assert_true(file_append(path, text, strlen(text), true, &problem));
}

void desk_await_screen(struct stage *stage, const char *text)
{
    for (int64_t limit = stage_time_limit(); !stage_shows_text(stage, text);)
        stage_run(stage, limit, text);
}

void desk_await_printed(struct stage *stage, const char *text)
{
    stage_await_text(stage, &stage->printed, text);
}

static bool row_has(const struct stage *stage, int32_t row, const char *text)
{
    char shown[1024] = "";
    vterm_screen_get_text(stage->screen.cells, shown, sizeof shown - 1,
                          (VTermRect){row, row + 1, 0, 80});
    return strstr(shown, text);
}

void desk_await_row(struct stage *stage, int32_t row, const char *text)
{
    for (const int64_t limit = stage_time_limit(); !row_has(stage, row, text);)
        stage_run(stage, limit, text);
}

void desk_play_and_leave(struct stage *stage, const char *keys, const char *printed)
{
    stage_type(stage, keys);
    desk_await_printed(stage, printed);
    STAGE_AWAIT(stage, !stage_shows_text(stage, " Library "));
    stage_type(stage, KEY_QUIT);
    desk_await_screen(stage, " Library ");
}

void desk_quit(struct stage *stage, int status)
{
    stage_type(stage, KEY_QUIT);
    assert_int_equal(stage_await_status(stage), W_EXITCODE(status, 0));
    stage_assert_restored(stage);
    stage_finish(stage);
}
