// The queue between a simulated game and a simulated device, whose clocks disagree.
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "audio/sound_queue.h"
#include "machine/sound/sound.h"

enum {
    DEVICE_HZ = 48000,
    PULL_SAMPLES = 480,
    FRAME_SAMPLES = 735,
    LEVEL = 10000, // the hum lies between this and three times this, so that a gap shows
    SMOOTH = 500,  // the hum moves by less from sample to sample, and a click by far more
};

struct game {
    double speed;                // of its clock, against the device's
    double jitter;               // how late a frame can be, in seconds
    double stall_from, stall_to; // frames that are due in between come at the end
};

struct heard {
    int32_t largest_step, gaps;
    uint32_t most_held_at_end;
};

static void push_hum(struct sound_queue *queue, int32_t frame)
{
    int16_t samples[FRAME_SAMPLES];
    for (int32_t i = 0; i < FRAME_SAMPLES; i++)
        samples[i] = (int16_t)(LEVEL * (2 + sin((frame * FRAME_SAMPLES + i) * 0.03)));
    sound_queue_push(queue, samples, FRAME_SAMPLES);
}

static double arrival(const struct game *game, int32_t frame)
{
    const double due = frame / (30 * game->speed) + game->jitter * (frame * 7 % 11) / 10;
    return due > game->stall_from && due < game->stall_to ? game->stall_to : due;
}

static struct heard listen(struct game game, int32_t seconds)
{
    struct sound_queue *queue = malloc(sizeof *queue);
    sound_queue_init(queue, DEVICE_HZ);
    struct heard heard = {0};
    int32_t frame = 0, last = 0;
    for (int32_t played = 0; played < seconds * DEVICE_HZ; played += PULL_SAMPLES) {
        while (arrival(&game, frame) <= (double)played / DEVICE_HZ)
            push_hum(queue, frame++);
        const uint32_t held = queue->pushed - queue->pulled;
        if (played > (seconds - 1) * DEVICE_HZ && held > heard.most_held_at_end)
            heard.most_held_at_end = held;
        int16_t samples[PULL_SAMPLES];
        sound_queue_pull(queue, samples, PULL_SAMPLES);
        for (int32_t i = 0; i < PULL_SAMPLES; last = samples[i++]) {
            if (abs(samples[i] - last) > heard.largest_step)
                heard.largest_step = abs(samples[i] - last);
            heard.gaps += samples[i] < LEVEL / 2 && last >= LEVEL / 2;
        }
    }
    free(queue);
    return heard;
}

static void assert_smooth_and_prompt(struct heard heard)
{
    assert_in_range(heard.largest_step, 1, SMOOTH);
    assert_in_range(heard.most_held_at_end, 1, SOUND_RATE_HZ / 8);
}

static void follows_a_clock_that_drifts(void **state)
{
    (void)state;
    const double speeds[] = {0.998, 1, 1.002};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        const struct heard heard = listen((struct game){.speed = speeds[i], .jitter = 0.015}, 60);
        assert_smooth_and_prompt(heard);
        assert_int_equal(heard.gaps, 0);
    }
}

static void recovers_from_a_stall(void **state)
{
    (void)state;
    const struct heard heard = listen((struct game){.speed = 1, .stall_from = 2, .stall_to = 3}, 6);
    assert_smooth_and_prompt(heard);
    assert_int_equal(heard.gaps, 1);
}

static void neither_a_slow_nor_a_racing_game_clicks(void **state)
{
    (void)state;
    assert_in_range(listen((struct game){.speed = 0.6}, 5).largest_step, 1, SMOOTH);
    assert_in_range(listen((struct game){.speed = 2}, 5).largest_step, 1, SMOOTH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follows_a_clock_that_drifts),
        cmocka_unit_test(recovers_from_a_stall),
        cmocka_unit_test(neither_a_slow_nor_a_racing_game_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
