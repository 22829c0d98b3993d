// Splore's lists, from the stand-in for the BBS.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <unistd.h>

#include "network/bbs_list.h"
#include "support/bbs_stand_in.h"

enum { CART_COUNT = BBS_PAGE_LENGTH + 3 };

static struct stand_in *bbs;
static struct bbs_list list;
static struct problem problem;

static int start(void **state)
{
    (void)state;
    bbs = stand_in_start();
    for (int i = 0; i < CART_COUNT; i++)
        stand_in_add(bbs, message_format("game%d-1", i).text, message_format("Game %d", i).text,
                     "Ann", "");
    return 0;
}

static int stop(void **state)
{
    (void)state;
    stand_in_stop(bbs);
    return 0;
}

static enum progress finish(struct request *request)
{
    enum progress progress;
    while ((progress = request_continue(request, &problem)) == PROGRESS_BUSY)
        usleep(REQUEST_POLL_INTERVAL);
    return progress;
}

static bool fetch(enum bbs_list_kind kind, const char *search, int32_t page)
{
    struct network network = network_open(bbs->url);
    struct request request;
    bbs_list_request(&request, &network, (struct bbs_query){kind, search, page});
    const bool is_read =
        finish(&request) == PROGRESS_DONE && bbs_list_read(&request.reply.body, &list, &problem);
    request_close(&request);
    return is_read;
}

static void a_list_comes_a_page_at_a_time_with_labels(void **state)
{
    (void)state;
    assert_true(fetch(BBS_FEATURED, NULL, 0));
    assert_int_equal(list.count, BBS_PAGE_LENGTH);
    assert_true(list.may_have_more);
    for (size_t i = 0; i < list.count; i++) {
        const struct bbs_listed_cart *cart = &list.carts[i];
        assert_string_equal(cart->id.text, bbs->carts[i].id);
        assert_string_equal(cart->title, bbs->carts[i].title);
        assert_string_equal(cart->author, "Ann");
        assert_int_equal(cart->label.pixels[0][0], i % 16);
        assert_int_equal(cart->label.pixels[PICTURE_SIZE - 1][PICTURE_SIZE - 1], i % 16);
    }
    assert_true(fetch(BBS_NEW, NULL, 1));
    assert_int_equal(list.count, 3);
    assert_false(list.may_have_more);
    assert_string_equal(list.carts[0].title, "Game 2");
}

static void a_search_may_hold_anything_and_titles_stay_text(void **state)
{
    (void)state;
    stand_in_add(bbs, "odd-0", "a&b =\33]0;x\7\n", "\33[2J", "");
    stand_in_add(bbs, "../odd-0", "a&b = no id", "", "");
    assert_true(fetch(BBS_SEARCH, "a&b =", 0));
    assert_int_equal(list.count, 1);
    assert_string_equal(list.carts[0].id.text, "odd-0");
    assert_null(strpbrk(list.carts[0].title, "\33\7\n"));
    assert_null(strchr(list.carts[0].author, '\33'));
    assert_true(fetch(BBS_SEARCH, "absent", 0));
    assert_int_equal(list.count, 0);
}

static void a_bad_reply_is_named(void **state)
{
    (void)state;
    static const char *const causes[] = {
        [FAULT_EMPTY] = "the server sent nothing in place of a list of carts",
        [FAULT_WEB_PAGE] = "the server sent a web page in place of a list of carts",
        [FAULT_CUT] = "the download was cut short",
        [FAULT_CUT_SILENTLY] = "the server's list of carts cannot be read",
    };
    for (enum stand_in_fault fault = FAULT_EMPTY; fault <= FAULT_CUT_SILENTLY; fault++) {
        stand_in_set_fault(bbs, "", fault);
        assert_false(fetch(BBS_NEW, NULL, 0));
        assert_string_equal(problem.cause.text, causes[fault]);
    }
}

static void a_slow_reply_holds_up_no_call(void **state)
{
    (void)state;
    stand_in_set_fault(bbs, "", FAULT_SLOW);
    struct network network = network_open(bbs->url);
    struct request request;
    bbs_list_request(&request, &network, (struct bbs_query){.kind = BBS_NEW});
    while (request.reply.body.size == 0)
        assert_int_equal(request_continue(&request, &problem), PROGRESS_BUSY);
    stand_in_set_fault(bbs, "", FAULT_NONE);
    assert_int_equal(finish(&request), PROGRESS_DONE);
    request_close(&request);
}

#define BBS_TEST(test) cmocka_unit_test_setup_teardown(test, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        BBS_TEST(a_list_comes_a_page_at_a_time_with_labels),
        BBS_TEST(a_search_may_hold_anything_and_titles_stay_text),
        BBS_TEST(a_bad_reply_is_named),
        BBS_TEST(a_slow_reply_holds_up_no_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
