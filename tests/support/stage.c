// The pseudo-terminal, the shell that owns it, and the terminal at its other end.
#include "support/stage.h"

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <pty.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include <cmocka.h>

#include "base/clock.h"

enum { TIME_LIMIT = 30 * SECOND, MOST_ARGUMENTS = 16, PATH_SIZE = 64, READ_SIZE = 1 << 14 };

static void transcribe(struct transcript *transcript, const char *bytes, size_t length)
{
    char *grown = realloc(transcript->text, transcript->length + length + 1);
    if (!grown)
        abort();
    memcpy(grown + transcript->length, bytes, length);
    transcript->text = grown;
    transcript->length += length;
    grown[transcript->length] = '\0';
}

static void write_cart(const char *path, const char *code)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "pico-8 cartridge // http://www.pico-8.com\nversion 42\n__lua__\n%s\n", code);
    fclose(file);
}

static void feed_stdin(const char *text)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0 || write(ends[1], text, strlen(text)) < 0)
        _exit(EXIT_FAILURE);
    dup2(ends[0], STDIN_FILENO);
}

static void become_tp8(const struct stage *stage, const struct scene *scene, const char *cart)
{
    const char *program = getenv("TP8");
    const char *arguments[MOST_ARGUMENTS] = {strdup(program ? program : "./tp8"), "--mute"};
    size_t count = 2;
    for (const char *const *option = scene->options; option && *option; option++)
        arguments[count++] = *option;
    arguments[count] = scene->code ? cart : NULL;

    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(STDIN_FILENO, getpid());
    if (scene->input)
        feed_stdin(scene->input);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    clearenv();
    setenv("TERM", scene->type ? scene->type : "xterm-256color", 1);
    setenv("LC_ALL", scene->locale ? scene->locale : "C.UTF-8", 1);
    setenv("HOME", stage->folder, 1);
    setenv("TP8_SOCKETS", ".", 1); // so that only the test's own games are on offer
    setenv("TP8_BBS", "http://127.0.0.1:0/bbs", 1); // where no server can be
    setenv("ASAN_OPTIONS", "exitcode=99:handle_segv=0:handle_sigbus=0:handle_sigfpe=0", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99:halt_on_error=1", 1);
    if (scene->variable)
        putenv(strdup(scene->variable));
    execv(arguments[0], (char *const *)arguments);
    _exit(EXIT_FAILURE);
}

// Reports the job's pid and then each of its statuses. It stays until the test ends, since the
// terminal would be hung up with it.
static void become_shell(const struct stage *stage, const struct scene *scene, const char *cart,
                         int stdout_fd, int status_fd)
{
    close(stage->master);
    login_tty(stage->slave);
    signal(SIGHUP, SIG_IGN);
    if (!scene->stdout_on_terminal)
        dup2(stdout_fd, STDOUT_FILENO);
    int news = fork();
    if (news == 0)
        become_tp8(stage, scene, cart);
    while (write(status_fd, &news, sizeof news) > 0 && waitpid(-1, &news, WUNTRACED) > 0)
        continue;
    poll(&(struct pollfd){.fd = status_fd}, 1, -1); // until the test has gone
    _exit(EXIT_SUCCESS);
}

static void keep_answer(const char *bytes, size_t length, void *context)
{
    transcribe(&((struct stage *)context)->answers, bytes, length);
}

struct stage *stage_start(struct scene scene)
{
    struct stage *stage = malloc(sizeof *stage);
    assert_non_null(stage);
    *stage = (struct stage){.mute = scene.mute, .folder = "/tmp/tp8-test-XXXXXX"};
    char cart[PATH_SIZE];
    assert_non_null(mkdtemp(stage->folder));
    snprintf(cart, sizeof cart, "%s/cart.p8", stage->folder);
    write_cart(cart, scene.code ? scene.code : "");

    int out[2] = {-1, -1};
    int statuses[2] = {-1, -1};
    assert_int_equal(openpty(&stage->master, &stage->slave, NULL, NULL, NULL), 0);
    assert_int_equal(pipe2(out, O_CLOEXEC) | pipe2(statuses, O_CLOEXEC), 0);
    stage->screen = screen_open(1, 1);
    vterm_output_set_callback(stage->screen.vterm, keep_answer, stage);
    stage_resize(stage, scene.columns ? scene.columns : PICTURE_SIZE,
                 scene.rows ? scene.rows : PICTURE_SIZE / 2);
    tcgetattr(stage->slave, &stage->first_modes);
    transcribe(&stage->sent, "", 0);
    transcribe(&stage->printed, "", 0);

    stage->shell = fork();
    if (stage->shell == 0) {
        close(statuses[0]);
        become_shell(stage, &scene, cart, out[1], statuses[1]);
    }
    close(out[1]);
    close(statuses[1]);
    stage->stdout_fd = out[0];
    stage->status_fd = statuses[0];
    assert_int_equal(read(stage->status_fd, &stage->job, sizeof stage->job), sizeof stage->job);
    return stage;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void stage_remove_folder(const char *path)
{
    nftw(path, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

void stage_finish(struct stage *stage)
{
    if (!stage->ended)
        kill(stage->job, SIGKILL);
    close(stage->status_fd);
    waitpid(stage->shell, NULL, 0);
    stage_hang_up(stage);
    close(stage->slave);
    close(stage->stdout_fd);
    stage_remove_folder(stage->folder);
    screen_close(&stage->screen);
    free(stage->sent.text);
    free(stage->printed.text);
    free(stage->answers.text);
    free(stage);
}

// False if there was nothing to do.
static bool serve(struct stage *stage, int timeout_ms)
{
    struct pollfd watched[] = {
        {.fd = stage->stalled ? -1 : stage->master, .events = POLLIN},
        {.fd = stage->stdout_fd, .events = POLLIN},
        {.fd = stage->has_status ? -1 : stage->status_fd, .events = POLLIN},
    };
    char bytes[READ_SIZE];
    ssize_t length = 0;
    bool busy = poll(watched, 3, timeout_ms) > 0;
    if (watched[0].revents && (length = read(stage->master, bytes, sizeof bytes)) > 0) {
        transcribe(&stage->sent, bytes, (size_t)length);
        screen_write(&stage->screen, bytes, (size_t)length);
    }
    if (watched[1].revents && (length = read(stage->stdout_fd, bytes, sizeof bytes)) > 0)
        transcribe(&stage->printed, bytes, (size_t)length);
    if (watched[2].revents)
        stage->has_status = read(stage->status_fd, &stage->status, sizeof stage->status) > 0;
    if (!stage->mute && stage->answers.length > 0 && stage->master >= 0) {
        stage_type(stage, stage->answers.text);
        stage->answers.length = 0;
    }
    return busy;
}

int64_t stage_time_limit(void)
{
    return clock_now() + TIME_LIMIT;
}

void stage_run(struct stage *stage, int64_t limit, const char *awaited)
{
    if (clock_now() > limit) {
        kill(stage->job, SIGKILL);
        fail_msg("waited in vain for %s; printed:\n%s", awaited, stage->printed.text);
    }
    serve(stage, 10);
}

void stage_await_text(struct stage *stage, struct transcript *transcript, const char *text)
{
    const char *found = NULL;
    for (int64_t limit = stage_time_limit();
         !(found = strstr(transcript->text + transcript->seen, text));)
        stage_run(stage, limit, text);
    transcript->seen = (size_t)(found - transcript->text) + strlen(text);
}

int stage_await_status(struct stage *stage)
{
    STAGE_AWAIT(stage, stage->has_status);
    while (serve(stage, 0))
        continue;
    stage->has_status = false;
    stage->ended = !WIFSTOPPED(stage->status);
    return stage->status;
}

void stage_type(struct stage *stage, const char *bytes)
{
    assert_int_equal(write(stage->master, bytes, strlen(bytes)), strlen(bytes));
}

void stage_resize(struct stage *stage, int32_t columns, int32_t rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    vterm_set_size(stage->screen.vterm, rows, columns);
    assert_int_equal(ioctl(stage->master, TIOCSWINSZ, &size), 0);
}

void stage_hang_up(struct stage *stage)
{
    if (stage->master >= 0)
        close(stage->master);
    stage->master = -1;
}

bool stage_shows_text(const struct stage *stage, const char *text)
{
    VTermRect all = {0};
    vterm_get_size(stage->screen.vterm, &all.end_row, &all.end_col);
    char shown[1 << 16];
    size_t length = vterm_screen_get_text(stage->screen.cells, shown, sizeof shown, all);
    return memmem(shown, length < sizeof shown ? length : sizeof shown, text, strlen(text));
}

static const char *last_of(const char *text, const char *part)
{
    const char *last = NULL;
    while ((text = strstr(text, part)))
        last = text++;
    return last;
}

void stage_assert_restored(struct stage *stage)
{
    static const char *const switches[][2] = {
        {"\33[?1049h", "\33[?1049l"}, {"\33[?25l", "\33[?25h"},     {"\33[?7l", "\33[?7h"},
        {"\33[?1003h", "\33[?1003l"}, {"\33[?1006h", "\33[?1006l"}, {"\33[?1004h", "\33[?1004l"},
        {"\33[?2004h", "\33[?2004l"}, {"\33[?9001h", "\33[?9001l"}, {"\33[>31u", "\33[<u"},
        {"\33[?1h", "\33[?1l"},       {"\33[?2026h", "\33[?2026l"}, {"\33]4;", "\33]104;"},
    };
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
        const char *on = last_of(stage->sent.text, switches[i][0]);
        if (on && !strstr(on, switches[i][1]))
            fail_msg("ESC%s was left in force", switches[i][0] + 1);
    }

    struct termios modes;
    assert_int_equal(tcgetattr(stage->slave, &modes), 0);
    assert_int_equal(modes.c_iflag, stage->first_modes.c_iflag);
    assert_int_equal(modes.c_oflag, stage->first_modes.c_oflag);
    assert_int_equal(modes.c_lflag, stage->first_modes.c_lflag);
    assert_false(fcntl(stage->slave, F_GETFL) & O_NONBLOCK);

    char line[PATH_SIZE];
    stage_type(stage, "\n");
    assert_int_equal(read(stage->slave, line, sizeof line), 1);
}
