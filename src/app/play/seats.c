#include "app/play/seats.h"

#include "app/run/sharing.h"

enum { NEWS_TIME = 4 * SECOND };

micros seats_serve(struct run *run, struct terminal *terminal, micros hold)
{
    struct server *server = run->server;
    if (!server)
        return hold;
    if (hold)
        hold = earlier(hold, sharing_hold(run));
    if (server->news.text[0])
        terminal_notify(terminal, server->news.text, NEWS_TIME, false);
    server->news.text[0] = '\0';
    return hold;
}

void seats_serve_during(struct run *run, struct ui *ui, enum command command)
{
    ui->held_run = run->server ? run : NULL;
    ui_run_command(ui, command);
    ui->held_run = NULL;
}
