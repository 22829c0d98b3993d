#include "app/run/first_download.h"

#include <unistd.h>

#include "host/bbs_cache.h"
#include "network/download.h"

enum { LINE_WIDTH = 60 };

// Rewrites one line, with no escape sequence, so that it suits any terminal.
static void show_line(struct message *shown, struct message line)
{
    if (strcmp(line.text, shown->text) != 0 && isatty(STDERR_FILENO))
        fprintf(stderr, "\r%*s\r%s", LINE_WIDTH, "", line.text);
    *shown = line;
}

static bool download_now(const struct options *options, const char *data_folder, struct path *path,
                         struct problem *problem)
{
    struct download download;
    struct message shown = {""};
    download_start(&download, options->network, data_folder, options->host.cart_path);
    enum progress progress;
    while ((progress = download_continue(&download, problem)) == PROGRESS_BUSY) {
        show_line(&shown,
                  message_format("Downloading. %s", request_status(&download.request).text));
        usleep(REQUEST_POLL_INTERVAL);
    }
    show_line(&shown, (struct message){""});
    if (progress == PROGRESS_DONE)
        *path = download.path;
    download_close(&download);
    return progress == PROGRESS_DONE;
}

// What is at a URL may have changed, so that is fetched each time if it can be.
bool first_download(const struct options *options, struct path *path)
{
    const char *name = options->host.cart_path;
    const struct path data_folder = sandbox_data_folder(&options->host);
    const bool is_kept = download_find(options->network, data_folder.text, name, path);
    const bool may_download = settings_keep_progress(&options->host);
    if (is_kept && (!may_download || !http_is_url(name)))
        return true;
    struct problem problem = {.cause = {NOT_DOWNLOADED}};
    if (may_download && download_now(options, data_folder.text, path, &problem))
        return true;
    fprintf(stderr, "%s%s\n", message_format("%s: %s", name, problem.cause.text).text,
            is_kept ? "; playing the copy from last time" : "");
    return is_kept;
}
