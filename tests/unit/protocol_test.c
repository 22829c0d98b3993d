// A game's server and its seats, over socket pairs and with no clock: a frame is a step of the
// test.
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cmocka.h>

#include "remote/receiver.h"
#include "remote/server.h"
#include "remote/ssh.h"

enum { FPS = 30, SAMPLES = 735 };

struct table {
    struct server server;
    struct link *link;
    struct receiver receiver;
    struct picture picture;
    struct printed_text printed;
    int32_t pictures, sounds;
};

static struct link *join(struct table *table, bool is_owner, uint8_t flags)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    server_add_seat(&table->server, ends[0], is_owner);
    struct link *link = link_open(ends[1], ends[1], PACKET_LIMIT);
    link_send_text(link, PACKET_JOIN, flags, "");
    link_flush(link);
    server_poll(&table->server);
    return link;
}

static int sit_down(void **state)
{
    struct table *table = *state = calloc(1, sizeof *table);
    table->server.admits_players = true;
    table->link = join(table, false, 0);
    return 0;
}

static int get_up(void **state)
{
    struct table *table = *state;
    link_close(table->link);
    server_close(&table->server, false, "");
    free(table);
    return 0;
}

static void play_frame(struct table *table)
{
    static const int16_t samples[SAMPLES] = {1, -2, 3};
    server_poll(&table->server);
    server_broadcast(&table->server, &(struct broadcast){.fps = FPS,
                                                         .picture = &table->picture,
                                                         .printed = &table->printed,
                                                         .samples = samples,
                                                         .sample_count = SAMPLES});
}

static void receive(struct table *table)
{
    for (uint8_t kind;
         (kind = receiver_take(&table->receiver, table->link, WANTS_SOUND | WANTS_TEXT));) {
        table->pictures += kind == PACKET_FRAME;
        table->sounds += kind == PACKET_SOUND;
    }
    link_flush(table->link);
}

static void pictures_and_text_arrive_whole_whatever_is_skipped(void **state)
{
    struct table *table = *state;
    unsigned seed = 1;
    for (int32_t round = 0; round < 60; round++) {
        for (int32_t frames = rand_r(&seed) % 12; frames >= 0; frames--) {
            for (int32_t changes = rand_r(&seed) % 300; changes > 0; changes--)
                table->picture.pixels[rand_r(&seed) % PICTURE_SIZE][rand_r(&seed) % PICTURE_SIZE] =
                    (uint8_t)(rand_r(&seed) % PICTURE_COLOURS);
            table->printed.count = 1;
            table->printed.glyphs[0] =
                (struct printed_glyph){7, 5, (int16_t)frames,  (int16_t)round,     4, 6,
                                       1, 2, .character = 'a', .has_outline = true};
            play_frame(table);
        }
        for (int32_t i = 0; i < 2; i++) {
            receive(table);
            play_frame(table);
        }
        receive(table);
        assert_memory_equal(&table->receiver.picture, &table->picture, sizeof table->picture);
        assert_int_equal(table->receiver.printed.count, 1);
        assert_int_equal(table->receiver.printed.glyphs[0].y, round);
        assert_int_equal(table->receiver.printed.glyphs[0].showing, 5);
        assert_true(table->receiver.printed.glyphs[0].has_outline);
    }
}

static void sound_gives_way_before_the_picture_and_comes_back(void **state)
{
    struct table *table = *state;
    for (int32_t frame = 0; frame < FPS; frame++) {
        play_frame(table);
        receive(table);
    }
    assert_int_equal(table->pictures, FPS);
    assert_int_equal(table->sounds, FPS - 1);
    assert_int_equal(table->receiver.samples[1], -2);
    for (int32_t frame = 0; frame < FPS / 3; frame++)
        play_frame(table);
    receive(table);
    table->pictures = table->sounds = 0;
    for (int32_t frame = 0; frame < 4 * FPS; frame++) {
        play_frame(table);
        receive(table);
    }
    assert_int_equal(table->pictures, 4 * FPS);
    assert_in_range(table->sounds, FPS / 2, 3 * FPS / 2);
}

static void send_controls(struct table *table, const struct seat_controls *sent)
{
    uint8_t bytes[CONTROLS_PACKET_SIZE];
    link_send(table->link, PACKET_CONTROLS, bytes, packet_put_controls(bytes, sent));
    link_flush(table->link);
}

static void a_guest_works_only_its_own_buttons_and_no_tap_is_lost(void **state)
{
    struct table *table = *state;
    for (int32_t frame = 0; frame < 5; frame++)
        play_frame(table);
    send_controls(table, &(struct seat_controls){
                             2, 100, {.held = {0xff, 0, 1}, .mouse.x = 9, .typed_count = 1}});
    send_controls(table, &(struct seat_controls){.seen_frame = 4, .round_trip_ms = 100});
    server_poll(&table->server);
    struct controls controls = {0};
    struct players_lateness lateness = {0};
    server_take_controls(&table->server, &controls, &lateness, true);
    assert_memory_equal(controls.held, ((uint8_t[PLAYER_COUNT]){0, (1 << BUTTON_PAUSE) - 1}),
                        PLAYER_COUNT);
    assert_int_equal(controls.mouse.x + controls.typed_count, 0);
    assert_int_equal(lateness.frames[1], 3);
    assert_int_equal(lateness.round_trip, 100 * MILLISECOND);
    server_take_controls(&table->server, &controls, &lateness, true);
    assert_int_equal(controls.held[1], 0);
    assert_int_equal(lateness.frames[1], 1);
}

static struct players_lateness take_lateness(struct table *table, bool may_act)
{
    struct players_lateness lateness = {0};
    server_poll(&table->server);
    server_take_controls(&table->server, &(struct controls){0}, &lateness, may_act);
    return lateness;
}

static void a_press_is_not_dated_by_the_packet_before_it(void **state)
{
    struct table *table = *state;
    for (int32_t frame = 0; frame < 5; frame++)
        play_frame(table);
    send_controls(table, &(struct seat_controls){.seen_frame = 2});
    send_controls(table, &(struct seat_controls){3, .controls = {.held = {1}, .pressed = {1}}});
    send_controls(table, &(struct seat_controls){.seen_frame = 4});
    assert_int_equal(take_lateness(table, true).frames[1], 2);
}

static void a_guest_is_not_backdated_into_the_pause_menu(void **state)
{
    struct table *table = *state;
    send_controls(table, &(struct seat_controls){.controls.held = {1}});
    for (int32_t frame = 0; frame < 5; frame++) {
        assert_int_equal(take_lateness(table, false).frames[1], 0);
        play_frame(table);
    }
    for (int32_t frame = 0; frame < 3; frame++) {
        assert_int_equal(take_lateness(table, true).frames[1], frame);
        play_frame(table);
    }
}

static void acknowledge(struct table *table, int32_t count)
{
    while (count-- > 0)
        link_send(table->link, PACKET_ACK, &(uint8_t){0}, 1);
    link_flush(table->link);
}

// Each frame is acknowledged once `lag` more have been played.
static void play_with_lag(struct table *table, int32_t lag)
{
    for (int32_t frame = 0; frame < FPS; frame++) {
        play_frame(table);
        acknowledge(table, frame >= lag);
    }
    acknowledge(table, lag); // as when the game stalls
}

static void a_stall_of_the_game_does_not_pass_for_a_quicker_link(void **state)
{
    struct table *table = *state;
    play_with_lag(table, 3);
    assert_int_equal(take_lateness(table, true).round_trip, 3 * SECOND / FPS);
    play_with_lag(table, 1);
    assert_int_equal(take_lateness(table, true).round_trip, SECOND / FPS);
}

static void a_guest_whose_link_has_dropped_gets_the_same_player_back(void **state)
{
    struct table *table = *state;
    struct link *too_soon = join(table, false, 1 << JOIN_PLAYER_SHIFT);
    assert_int_equal(table->server.seats[1]->player, 2);
    link_close(too_soon);
    for (int32_t frame = 0; frame < 3 * FPS; frame++)
        play_frame(table);
    table->server.admits_players = false;
    struct link *watcher = join(table, false, 1 << JOIN_PLAYER_SHIFT);
    assert_int_equal(table->server.seats[1]->player, NO_PLAYER);
    link_close(watcher);
    server_poll(&table->server);
    table->server.admits_players = true;
    struct link *again = join(table, false, 1 << JOIN_PLAYER_SHIFT);
    assert_int_equal(table->server.seat_count, 1);
    assert_int_equal(table->server.seats[0]->player, 1);
    assert_string_equal(table->server.news.text, "Player 2 has joined.");
    link_close(again);
}

static void a_game_waits_for_a_dropped_owner_but_not_for_a_broken_one(void **state)
{
    struct table *table = *state;
    link_close(join(table, true, 0));
    server_poll(&table->server);
    assert_false(table->server.owner_has_quit);
    struct link *owner = join(table, true, 0);
    link_send(owner, PACKET_PICTURE, NULL, 0);
    link_close(owner);
    server_poll(&table->server);
    assert_true(table->server.owner_has_quit);
}

static void a_guest_that_gives_a_command_is_shown_out(void **state)
{
    struct table *table = *state;
    link_send(table->link, PACKET_COMMAND, &(uint8_t){OWNER_REWIND}, 1);
    link_flush(table->link);
    server_poll(&table->server);
    assert_int_equal(table->server.seat_count, 0);
}

static void a_packet_over_the_limit_ends_the_seat(void **state)
{
    struct table *table = *state;
    static const uint8_t bytes[SEAT_PACKET_LIMIT + 1];
    for (size_t size = SEAT_PACKET_LIMIT; size <= sizeof bytes; size++) {
        link_send(table->link, PACKET_CONTROLS, bytes, size);
        link_flush(table->link);
        server_poll(&table->server);
        assert_int_equal(table->server.seat_count, size == SEAT_PACKET_LIMIT);
    }
}

static void an_address_holds_nothing_for_a_shell_or_for_ssh_to_obey(void **state)
{
    (void)state;
    struct ssh_address address;
    struct problem problem;
    assert_true(ssh_parse_address(&address, "ssh://me@[::1]:2200/a%20b/$(x);.p8", &problem));
    assert_string_equal(address.user, "me");
    assert_string_equal(address.host, "::1");
    assert_string_equal(address.port, "2200");
    assert_string_equal(address.path.text, "/a b/$(x);.p8");
    static const char *const refused[] = {"ssh://",        "ssh://-oProxyCommand=x/a",
                                          "ssh://-l@h/a",  "ssh://h`x`/a",
                                          "ssh://a b@h/a", "ssh://h:22x/a",
                                          "ssh://h:/a",    "ssh://h/a%00b",
                                          "ssh://[::1/a",  "ssh://%h/a"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_false(ssh_parse_address(&address, refused[i], &problem));
}

#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, sit_down, get_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_TABLE(pictures_and_text_arrive_whole_whatever_is_skipped),
        AT_TABLE(sound_gives_way_before_the_picture_and_comes_back),
        AT_TABLE(a_guest_works_only_its_own_buttons_and_no_tap_is_lost),
        AT_TABLE(a_press_is_not_dated_by_the_packet_before_it),
        AT_TABLE(a_guest_is_not_backdated_into_the_pause_menu),
        AT_TABLE(a_stall_of_the_game_does_not_pass_for_a_quicker_link),
        AT_TABLE(a_guest_whose_link_has_dropped_gets_the_same_player_back),
        AT_TABLE(a_game_waits_for_a_dropped_owner_but_not_for_a_broken_one),
        AT_TABLE(a_guest_that_gives_a_command_is_shown_out),
        AT_TABLE(a_packet_over_the_limit_ends_the_seat),
        cmocka_unit_test(an_address_holds_nothing_for_a_shell_or_for_ssh_to_obey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
