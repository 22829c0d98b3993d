#include "network/download.h"

#include <string.h>

#include "cart/p8_png.h"
#include "host/archive/archive.h"
#include "host/bbs_cache.h"
#include "network/cart_url.h"
#include "network/reply.h"

enum { DESCRIPTION_LIMIT = 1 << 20 }; // room for a web page, so that one is named for what it is

bool download_is_needed_for(const char *name)
{
    return (name[0] == '#' || http_is_url(name)) && !file_kind(name);
}

static struct bbs_id id_in_name(const struct network *network, const char *name)
{
    return name[0] == '#' ? bbs_id_parse((struct span){name + 1, strlen(name + 1)})
                          : cart_url_id(name, network->bbs_url.text);
}

// For the URL of a page, a note in the form of a description says which cart it named.
static struct path page_note_path(const char *data_folder, const char *url)
{
    return path_format("%s.nfo", cart_url_path(url, data_folder).text);
}

bool download_find(const struct network *network, const char *data_folder, const char *name,
                   struct path *path)
{
    struct bbs_id id = id_in_name(network, name);
    if (!id.text[0] && http_is_url(name)) {
        *path = cart_url_path(name, data_folder);
        if (file_kind(path->text) == S_IFREG)
            return true;
        id = bbs_description_file_id(page_note_path(data_folder, name).text);
    }
    return bbs_cache_find(data_folder, &id, path);
}

static void ask_bbs(struct download *download, enum download_step step)
{
    const bool is_cart = step == DOWNLOAD_CART;
    const char *query =
        is_cart ? "get_cart.php?cat=7&play_src=2" : "cpost_lister3.php?nfo=1&version=000207r";
    const struct path url = path_format("%s/%s&lid=%s", download->network->bbs_url.text, query,
                                        is_cart ? download->revision.text : download->id.text);
    download->step = step;
    request_close(&download->request);
    request_start(&download->request, download->network, url.text,
                  is_cart ? CART_FILE_LIMIT : DESCRIPTION_LIMIT);
}

void download_start(struct download *download, struct network *network, const char *data_folder,
                    const char *name)
{
    *download = (struct download){network, data_folder, name, .id = id_in_name(network, name)};
    if (download->id.text[0])
        ask_bbs(download, DOWNLOAD_DESCRIPTION);
    else
        request_start(&download->request, network, name, ARCHIVE_SIZE_LIMIT);
}

static bool is_possible(const struct download *download, struct problem *problem)
{
    if (!download->data_folder[0])
        return problem_set(problem, "there is nowhere to keep it; --home DIR names a folder");
    return http_is_url(download->name) || download->id.text[0] ||
           problem_set(problem, "an id is up to %d letters, digits, _ and -", BBS_ID_LIMIT);
}

static bool keep(const struct path *path, const struct file_contents *file, struct problem *problem)
{
    return (file_make_folders(path->text, problem) &&
            file_replace(path->text, file->bytes, file->size, problem)) ||
           problem_set(problem, "cannot write %s", problem_text(problem).text);
}

static bool is_cart(const struct file_contents *body, struct problem *problem)
{
    struct cart *cart = file_is_within_limit(body->path, body->size, CART_FILE_LIMIT, problem)
                            ? cart_read(body, NULL, problem)
                            : NULL;
    const bool is_read = cart != NULL;
    cart_free(cart);
    return is_read;
}

static bool is_game(const struct file_contents *body, struct problem *problem)
{
    struct archive archive;
    struct host_settings host = {.cart_path = body->path, .piped_cart = body};
    const enum archive_outcome outcome = archive_open(&archive, &host, problem);
    archive_free(&archive);
    return outcome == ARCHIVE_NONE ? is_cart(body, problem) : outcome < ARCHIVE_NO_GAME;
}

// Each of these three takes a whole reply, and either asks for more or sets the cart's path.

static bool take_url(struct download *download, struct problem *problem)
{
    const struct file_contents *body = &download->request.reply.body;
    if (!reply_is_web_page(body)) {
        download->path = cart_url_path(download->name, download->data_folder);
        return reply_has_data(body, "the cart", problem) && is_game(body, problem) &&
               keep(&download->path, body, problem);
    }
    download->id = reply_linked_cart((struct span){(const char *)body->bytes, body->size});
    if (!download->id.text[0])
        return problem_set(problem, "this is a web page, and it names no cart of the BBS");
    ask_bbs(download, DOWNLOAD_DESCRIPTION);
    return true;
}

static bool take_description(struct download *download, struct problem *problem)
{
    struct file_contents *body = &download->request.reply.body;
    if (body->size > 0 && !reply_has_data(body, "the cart", problem))
        return false;
    const struct bbs_id latest = bbs_description_id(body);
    if (!latest.text[0])
        return problem_set(problem,
                           "the BBS has no such cart; a cart's id is under it on its page");
    download->revision = bbs_id_revision(&download->id) < 0 ? latest : download->id;
    download->description = *body;
    *body = (struct file_contents){0};
    ask_bbs(download, DOWNLOAD_CART);
    return true;
}

static bool keep_page_note(const struct download *download, struct problem *problem)
{
    const struct path path = page_note_path(download->data_folder, download->name);
    struct path note = path_format("lid:%s\n", download->revision.text);
    return keep(&path, &(struct file_contents){NULL, (uint8_t *)note.text, strlen(note.text)},
                problem);
}

static bool take_cart(struct download *download, struct problem *problem)
{
    const struct file_contents *body = &download->request.reply.body;
    if (!reply_has_data(body, "the cart", problem) || !is_cart(body, problem))
        return false;
    if (!p8_png_recognise(body))
        return problem_set(problem, "the server sent something other than a .p8.png");
    download->path = bbs_cache_path(download->data_folder, &download->revision, ".p8.png");
    const struct path description = bbs_cache_path(download->data_folder, &download->id, ".nfo");
    const bool is_from_page = !id_in_name(download->network, download->name).text[0];
    return keep(&download->path, body, problem) &&
           keep(&description, &download->description, problem) &&
           (!is_from_page || keep_page_note(download, problem));
}

enum progress download_continue(struct download *download, struct problem *problem)
{
    static bool (*const takers[])(struct download *,
                                  struct problem *) = {[DOWNLOAD_URL] = take_url,
                                                       [DOWNLOAD_DESCRIPTION] = take_description,
                                                       [DOWNLOAD_CART] = take_cart};
    if (!is_possible(download, problem))
        return PROGRESS_FAILED;
    const enum progress progress = request_continue(&download->request, problem);
    if (progress != PROGRESS_DONE)
        return progress;
    if (!takers[download->step](download, problem))
        return PROGRESS_FAILED;
    return download->path.text[0] ? PROGRESS_DONE : PROGRESS_BUSY;
}

void download_close(struct download *download)
{
    request_close(&download->request);
    file_contents_free(&download->description);
}
