#include "app/play/seats.h"

#include "app/run/sharing.h"

enum { POLL_INTERVAL = 100 * MILLISECOND, NEWS_TIME = 4 * SECOND };

micros seats_serve(struct run *run, struct terminal *terminal, micros hold)
{
    struct server *server = run->server;
    if (!server)
        return hold;
    if (hold) {
        server_poll(server);
        sharing_broadcast(run, NULL, 0);
    }
    if (server->news.text[0])
        terminal_notify(terminal, server->news.text, NEWS_TIME, false);
    server->news.text[0] = '\0';
    return hold ? earlier(hold, clock_now() + POLL_INTERVAL) : 0;
}
