// The watchdog, on carts that take much real time for few of PICO-8's cycles. Each would
// otherwise run for minutes or more.
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include <cmocka.h>

#include "runtime/state.h"

#define HEADING "pico-8 cartridge\nversion 43\n__lua__\n"
#define LONG_STRINGS "a='x' for i=1,21 do a..=a end b=sub(a,2)..'y' "

static fixed constant_seed(void *context)
{
    (void)context;
    return FIXED_ONE;
}

// The cart has all the time that it needs until it first flips, and then very little.
static struct runtime *start(const struct host *host, const char *code)
{
    char path[] = "x.p8", text[1024];
    const int size = snprintf(text, sizeof text, HEADING "%s", code);
    struct problem problem;
    struct runtime *runtime = runtime_new(host, CPU_SCRIPTED, &problem);
    assert_non_null(runtime);
    runtime_insert_cart(
        runtime,
        cart_read(&(struct file_contents){path, (uint8_t *)text, (size_t)size}, NULL, &problem));
    assert_int_equal(runtime_run_frame(runtime, &(struct controls){0}), RUNTIME_RUNNING);
    runtime->watchdog.tick_limit = 1;
    return runtime;
}

static void assert_stopped(const char *code, int32_t line)
{
    const struct host host = {.seed = constant_seed};
    struct runtime *runtime = start(&host, code);
    assert_int_equal(runtime_run_frame(runtime, &(struct controls){0}), RUNTIME_FAILED);
    assert_string_equal(runtime_error(runtime)->place.file, "x.p8");
    assert_int_equal(runtime_error(runtime)->place.line, line);
    assert_string_equal(runtime_error(runtime)->cause, WATCHDOG_CAUSE);
    runtime_free(runtime);
}

static void slow_instructions_are_stopped_at_their_line(void **state)
{
    (void)state;
    assert_stopped(LONG_STRINGS "flip()\nwhile true do x=a<b end", 5);
}

static void a_coroutine_cannot_catch_the_error(void **state)
{
    (void)state;
    assert_stopped(LONG_STRINGS "flip()\nwhile true do coresume(cocreate(function() "
                                "while true do x=a..b end end)) end",
                   5);
}

static void a_list_without_end_is_stopped(void **state)
{
    (void)state;
    assert_stopped("t=setmetatable({1},{__index=max}) flip()\nfor _ in all(t) do end", 5);
    assert_stopped("f=foreach t=setmetatable({1},{__index=max}) flip()\nf(t,flr)", 5);
}

// Each link of a chain of weak keys can take the collector a pass over them all.
static void even_the_collector_is_stopped(void **state)
{
    (void)state;
    assert_stopped("weak={} chain=setmetatable({},weak) first={} local key=first\n"
                   "for i=1,400 do for j=1,300 do chain[key]={} key=chain[key] end end\n"
                   "stat(0) flip() weak=setmetatable(chain,{__mode='k'}) stat(0)",
                   0);
}

static void save_video_slowly(void *context, const char *name, int32_t scale)
{
    (void)context, (void)name, (void)scale;
    for (const clock_t first = clock(); clock() - first < CLOCKS_PER_SEC / 2;)
        continue;
}

static void saving_a_video_is_not_held_against_a_cart(void **state)
{
    (void)state;
    const struct host host = {.seed = constant_seed, .save_video = save_video_slowly};
    struct runtime *runtime = start(&host, "flip() extcmd'video' flip()");
    assert_int_equal(runtime_run_frame(runtime, &(struct controls){0}), RUNTIME_RUNNING);
    runtime_free(runtime);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slow_instructions_are_stopped_at_their_line),
        cmocka_unit_test(a_coroutine_cannot_catch_the_error),
        cmocka_unit_test(a_list_without_end_is_stopped),
        cmocka_unit_test(even_the_collector_is_stopped),
        cmocka_unit_test(saving_a_video_is_not_held_against_a_cart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
