#include "network/request.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_BBS_URL "https://www.lexaloffle.com/bbs"

enum { TURN = SECOND, REFUSAL_LIMIT = 3, USUAL_PAUSE_SECONDS = 60, LONGEST_PAUSE_SECONDS = 3600 };

struct network network_open(const char *bbs_url)
{
    if (!bbs_url)
        bbs_url = getenv("TP8_BBS");
    struct network network = {.bbs_url = path_format("%s", bbs_url ? bbs_url : DEFAULT_BBS_URL)};
    char *url = network.bbs_url.text;
    for (size_t length = strlen(url); length > 0 && url[length - 1] == '/';)
        url[--length] = '\0';
    return network;
}

void request_start(struct request *request, struct network *network, const char *url,
                   size_t size_limit)
{
    *request = (struct request){network, path_format("%s", url), .size_limit = size_limit};
}

// There is one turn a second. One may be saved up, since a cart takes two requests.
static bool take_turn(struct network *network)
{
    const micros now = clock_now();
    if (now < later(network->next_turn, network->busy_until))
        return false;
    network->next_turn = later(network->next_turn, now - TURN) + TURN;
    return true;
}

static enum progress back_off(struct request *request, struct problem *problem)
{
    const int64_t asked = request->reply.retry_seconds;
    const int64_t seconds = asked > 0 ? earlier(asked, LONGEST_PAUSE_SECONDS) : USUAL_PAUSE_SECONDS;
    request->network->busy_until = clock_now() + seconds * SECOND;
    request_close(request);
    if (++request->refusals < REFUSAL_LIMIT)
        return PROGRESS_BUSY;
    problem_set(problem, "the server has had too many requests; try again later");
    return PROGRESS_FAILED;
}

enum progress request_continue(struct request *request, struct problem *problem)
{
    if (!request->transfer) {
        if (!take_turn(request->network))
            return PROGRESS_BUSY;
        request->transfer =
            http_start(request->url.text, request->size_limit, &request->reply, problem);
        if (!request->transfer)
            return PROGRESS_FAILED;
    }
    const enum progress progress = http_continue(request->transfer, problem);
    if (request->reply.status == HTTP_TOO_MANY_REQUESTS && progress != PROGRESS_BUSY)
        return back_off(request, problem);
    if (progress != PROGRESS_DONE || request->reply.status == HTTP_OK)
        return progress;
    problem_set(problem, "the server answered with status %d", request->reply.status);
    return PROGRESS_FAILED;
}

struct message request_status(const struct request *request)
{
    const micros pause = request->network->busy_until - clock_now();
    const struct http_reply *reply = &request->reply;
    if (pause > 0)
        return message_format("The server is busy. Trying again in %" PRId64 " s.",
                              (pause + SECOND - 1) / SECOND);
    if (reply->body.size == 0)
        return message_format("Waiting for the server.");
    if (reply->full_size < 0)
        return message_format("%zu KiB so far.", reply->body.size >> 10);
    return message_format("%zu of %" PRId64 " KiB.", reply->body.size >> 10,
                          (reply->full_size + 1023) >> 10);
}

void request_close(struct request *request)
{
    http_close(request->transfer);
    request->transfer = NULL;
    file_contents_free(&request->reply.body);
    request->reply = (struct http_reply){0};
}
