// A stand-in for the BBS, on loopback, which answers as the open clients' source says that the real
// one does. It serves from another process, and sees each change to its struct at once.
//
// Beside the BBS's own queries it has /bbs/?tid=N, the page of the Nth cart, and /files/NAME, a
// file from the folder in which it was started.
#ifndef TP8_TESTS_SUPPORT_BBS_STAND_IN_H
#define TP8_TESTS_SUPPORT_BBS_STAND_IN_H

#include <sys/types.h>

#include "base/clock.h"
#include "cart/cart.h"

enum { STAND_IN_CART_LIMIT = 128, STAND_IN_REQUEST_LIMIT = 256, STAND_IN_TEXT_SIZE = 512 };

// The Nth cart, from 0, has a label that is all of colour N % 16. The lists are in the order of
// adding for "featured", and the other way round for "new".
struct stand_in_cart {
    char id[STAND_IN_TEXT_SIZE], title[STAND_IN_TEXT_SIZE], author[STAND_IN_TEXT_SIZE];
    char code[STAND_IN_TEXT_SIZE];
};

enum stand_in_fault {
    FAULT_NONE,
    FAULT_EMPTY,        // status 200, and no body
    FAULT_WEB_PAGE,     // status 200, and the front page
    FAULT_CUT,          // half of the body that it announces
    FAULT_CUT_SILENTLY, // half of the body, with no length announced
    FAULT_SLOW,         // half of the body, and the rest once the fault has been changed
    FAULT_ENDLESS,      // a body that goes on for ever
    FAULT_BUSY,         // status 429, with "Retry-After: 1"
    FAULT_BUSY_FOR_LONG // status 429 alone
};

struct stand_in_request {
    char target[STAND_IN_TEXT_SIZE], user_agent[STAND_IN_TEXT_SIZE];
    micros time;
};

struct stand_in {
    char site[STAND_IN_TEXT_SIZE];        // http://127.0.0.1:PORT
    char url[STAND_IN_TEXT_SIZE];         // the same with /bbs, for --bbs
    char cart_folder[STAND_IN_TEXT_SIZE]; // the URL that get_cart.php redirects into
    pid_t server;

    struct stand_in_cart carts[STAND_IN_CART_LIMIT];
    size_t cart_count;

    _Atomic enum stand_in_fault fault;
    char faulty_target[STAND_IN_TEXT_SIZE];

    struct stand_in_request requests[STAND_IN_REQUEST_LIMIT];
    _Atomic size_t request_count;
};

struct stand_in *stand_in_start(void);
void stand_in_stop(struct stand_in *bbs);

// `id` has its revision, if it is not a number.
void stand_in_add(struct stand_in *bbs, const char *id, const char *title, const char *author,
                  const char *code);

// From now on, each request that has `target` in it meets the fault.
void stand_in_set_fault(struct stand_in *bbs, const char *target, enum stand_in_fault fault);

// How many requests have had `target` in them.
size_t stand_in_count(const struct stand_in *bbs, const char *target);

// A .p8.png with that code. The caller frees it.
struct file_contents stand_in_cart_file(const char *code);

#endif
