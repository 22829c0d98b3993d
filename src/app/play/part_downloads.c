#include "app/play/part_downloads.h"

#include "app/play/download_page.h"
#include "host/bbs_cache.h"
#include "os/cpu_timer.h"
#include "os/quit_check.h"

// An empty file in the data folder stands for each game that the user has allowed.
static bool is_allowed(struct part_downloads *parts, const struct sandbox *sandbox,
                       const struct bbs_id *id)
{
    const char *game = sandbox->settings->cart_path;
    const struct path mark = sandbox_data_path(
        sandbox, path_format("may_download/%s", cart_storage_name(sandbox, game).text).text);
    if (bbs_cache_id_of(sandbox->data_folder.text, game).text[0] || file_kind(mark.text))
        return true;
    if (!download_page_ask(parts->ui, id))
        return false;
    struct problem ignored; // the next run would only ask again
    if (file_make_folders(mark.text, &ignored))
        file_replace(mark.text, "", 0, &ignored);
    return true;
}

// A cart that tries in a loop must neither flood the BBS nor keep the user on the page.
static bool note_first_try(struct part_downloads *parts, const struct bbs_id *id)
{
    for (size_t i = 0; i < parts->tried_count; i++)
        if (strcmp(parts->tried[i].text, id->text) == 0)
            return false;
    if (parts->tried_count == PART_DOWNLOAD_LIMIT) {
        log_warn(&parts->ui->log, "a game may download only %d carts in one run",
                 PART_DOWNLOAD_LIMIT);
        return false;
    }
    parts->tried[parts->tried_count++] = *id;
    return true;
}

// This runs in the middle of a frame. Quitting cuts that frame short, so that a resumed game loads
// the cart again, and does not go on from a failure.
bool part_download(void *context, const struct sandbox *sandbox, const struct bbs_id *id,
                   struct path *path)
{
    struct part_downloads *parts = context;
    if (parts->is_refused || !note_first_try(parts, id))
        return false;
    cpu_timer_hold(true);
    parts->is_allowed = parts->is_allowed || is_allowed(parts, sandbox, id);
    parts->is_refused = !parts->is_allowed;
    const bool is_here = parts->is_allowed && download_page_fetch(parts->ui, id, path);
    if (parts->ui->quit_is_pending)
        quit_check_fire();
    cpu_timer_hold(false);
    status_line_restart(&parts->ui->status);
    parts->ended_at = clock_now();
    return is_here;
}
