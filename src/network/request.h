// A request that is polite to the server: it waits its turn, and tries again after "429 Too Many
// Requests". Start it, call request_continue() every REQUEST_POLL_INTERVAL for as long as that
// returns PROGRESS_BUSY, and close it. Closing it sooner cancels it. No call waits.
#ifndef TP8_NETWORK_REQUEST_H
#define TP8_NETWORK_REQUEST_H

#include "base/clock.h"
#include "host/path.h"
#include "network/http.h"

enum { REQUEST_POLL_INTERVAL = 10 * MILLISECOND };

// What all of a process's requests share. Get it from network_open().
struct network {
    struct path bbs_url; // with no slash at its end
    micros next_turn;    // the earliest time for another request
    micros busy_until;   // the end of the pause that a server has asked for
};

// The BBS is at `bbs_url`; if that is NULL at $TP8_BBS, and by default at Lexaloffle's own address.
struct network network_open(const char *bbs_url);

// The struct must not move while it is open. All zeroes is a closed request.
struct request {
    struct network *network;
    struct path url;
    size_t size_limit;
    int32_t refusals;
    struct http_transfer *transfer; // NULL while it waits its turn
    struct http_reply reply;
};

void request_start(struct request *request, struct network *network, const char *url,
                   size_t size_limit);

// After PROGRESS_DONE, `reply.body` is whole and came with status 200. It may be empty.
enum progress request_continue(struct request *request, struct problem *problem);

// What it is doing, as a sentence for the user.
struct message request_status(const struct request *request);

void request_close(struct request *request);

#endif
