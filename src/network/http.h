// One HTTP GET, by libcurl, which is loaded when it is first needed. No call waits for the network.
#ifndef TP8_NETWORK_HTTP_H
#define TP8_NETWORK_HTTP_H

#include "cart/cart.h"

enum progress { PROGRESS_BUSY, PROGRESS_DONE, PROGRESS_FAILED };

enum { HTTP_OK = 200, HTTP_TOO_MANY_REQUESTS = 429 };

// As much of the reply as has come.
struct http_reply {
    struct file_contents body;
    int64_t full_size; // or -1 if the server has not said
    int32_t status;
    int64_t retry_seconds; // from Retry-After, or 0
};

struct http_transfer;

// Whether `text` starts with http:// or https://.
bool http_is_url(const char *text);

// `reply` must be all zeroes, and outlive the transfer. The caller frees its body.
struct http_transfer *http_start(const char *url, size_t size_limit, struct http_reply *reply,
                                 struct problem *problem);

// A whole reply is PROGRESS_DONE, whatever its status.
enum progress http_continue(struct http_transfer *transfer, struct problem *problem);

// It may be unfinished, or NULL.
void http_close(struct http_transfer *transfer);

#endif
