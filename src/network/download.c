#include "network/download.h"

#include <string.h>

#include "cart/p8_png.h"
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

// For the URL of a page, the description of the cart that it named is kept.
static struct path page_description_path(const char *data_folder, const char *url)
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
        id = bbs_description_file_id(page_description_path(data_folder, name).text);
    }
    return bbs_cache_find(data_folder, &id, path);
}

static void ask_bbs(struct download *download, enum download_step step)
{
    const bool is_cart = step == DOWNLOAD_CART;
    const char *query =
        is_cart ? "get_cart.php?cat=7&play_src=2" : "cpost_lister3.php?nfo=1&version=000207r";
    const struct path url =
        path_format("%s/%s&lid=%s", download->network->bbs_url.text, query, download->id.text);
    download->step = step;
    request_close(&download->request);
    request_start(&download->request, download->network, url.text,
                  is_cart ? CART_FILE_LIMIT : DESCRIPTION_LIMIT);
}

bool download_start(struct download *download, struct network *network, const char *data_folder,
                    const char *name, struct problem *problem)
{
    *download = (struct download){network, data_folder, name, .id = id_in_name(network, name)};
    if (!data_folder[0])
        return problem_set(problem, "there is nowhere to keep it; --home DIR names a folder");
    if (download->id.text[0])
        ask_bbs(download, DOWNLOAD_DESCRIPTION);
    else if (http_is_url(name))
        request_start(&download->request, network, name, CART_FILE_LIMIT);
    else
        return problem_set(problem, "an id is up to %d letters, digits, _ and -", BBS_ID_LIMIT);
    return true;
}

static bool keep(const struct path *path, const struct file_contents *file, struct problem *problem)
{
    return file_make_folders(path->text, problem) &&
           file_replace(path->text, file->bytes, file->size, problem);
}

static bool is_cart(const struct file_contents *body, struct problem *problem)
{
    if (!reply_has_data(body, "the cart", problem))
        return false;
    struct cart *cart = cart_read(body, NULL, problem);
    const bool is_read = cart != NULL;
    cart_free(cart);
    return is_read || problem_set(problem, "%s", problem->cause.text); // without the URL
}

// Each of these three takes a whole reply, and either asks for more or sets the cart's path.

static bool take_url(struct download *download, struct problem *problem)
{
    const struct file_contents *body = &download->request.reply.body;
    if (!reply_is_web_page(body)) {
        download->path = cart_url_path(download->name, download->data_folder);
        return is_cart(body, problem) && keep(&download->path, body, problem);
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
    if (bbs_id_revision(&download->id) < 0 ||
        strcmp(bbs_id_without_revision(&latest).text, download->id.text) == 0)
        download->id = latest;
    download->description = *body;
    *body = (struct file_contents){0};
    ask_bbs(download, DOWNLOAD_CART);
    return true;
}

// The description goes under the name that was asked for, by which download_find() looks it up.
static struct path description_path(const struct download *download)
{
    const struct bbs_id asked = id_in_name(download->network, download->name);
    if (!asked.text[0])
        return page_description_path(download->data_folder, download->name);
    return bbs_cache_path(download->data_folder, &asked, ".nfo");
}

static bool take_cart(struct download *download, struct problem *problem)
{
    const struct file_contents *body = &download->request.reply.body;
    if (!is_cart(body, problem))
        return false;
    if (!p8_png_recognise(body))
        return problem_set(problem, "the server sent something other than a .p8.png");
    download->path = bbs_cache_path(download->data_folder, &download->id, ".p8.png");
    const struct path description = description_path(download);
    return keep(&download->path, body, problem) &&
           keep(&description, &download->description, problem);
}

enum progress download_continue(struct download *download, struct problem *problem)
{
    static bool (*const takers[])(struct download *,
                                  struct problem *) = {[DOWNLOAD_URL] = take_url,
                                                       [DOWNLOAD_DESCRIPTION] = take_description,
                                                       [DOWNLOAD_CART] = take_cart};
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
