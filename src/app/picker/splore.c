#include "app/picker/splore.h"

#include <stdlib.h>
#include <string.h>

static const char *const titles[] = {[BBS_FEATURED] = "Featured on the BBS",
                                     [BBS_NEW] = "New on the BBS",
                                     [BBS_SEARCH] = "Found on the BBS"};

void splore_clear(struct splore *splore)
{
    struct list *list = &splore->list;
    request_close(&splore->request);
    splore->state = SPLORE_UNASKED;
    splore->page = 0;
    splore_make_rows(splore);
    list->cursor = list->top = 0;
    list->title = list->detail = (struct message){""};
    list->notice = message_format("Type some words, and press Enter to search the BBS for them.");
    list->can_go_back = false;
}

void splore_fetch(struct splore *splore, int32_t page)
{
    struct list *list = &splore->list;
    splore_clear(splore);
    splore->state = SPLORE_FETCHING;
    splore->page = page;
    bbs_list_request(&splore->request, splore->network,
                     (struct bbs_query){splore->kind, list->search, page});
    list->title = message_format("%s", titles[splore->kind]);
    list->detail = message_format("page %d", page + 1);
    list->notice = request_status(&splore->request);
    list->can_go_back = page > 0;
}

bool splore_has_next_page(const struct splore *splore)
{
    return splore->state == SPLORE_SHOWING && splore->carts->may_have_more;
}

void splore_make_rows(struct splore *splore)
{
    struct items *items = &splore->items;
    items_free(items);
    for (size_t i = 0; splore->state == SPLORE_SHOWING && i < splore->carts->count; i++) {
        const struct bbs_listed_cart *cart = &splore->carts->carts[i];
        const struct path path = marks_path_of_id(splore->marks, &cart->id);
        struct item *item = items_add_new(items, ITEM_CART, path.text, cart->title);
        if (!item)
            continue;
        item->author = strdup(cart->author);
        item->label = &cart->label;
    }
    if (splore_has_next_page(splore))
        items_add_new(items, ITEM_NEXT_PAGE, "next", "Next page (Right)");
    splore->list.rows = *items;
}

static bool read_page(struct splore *splore, struct problem *problem)
{
    if (!splore->carts)
        splore->carts = malloc(sizeof *splore->carts);
    return splore->carts ? bbs_list_read(&splore->request.reply.body, splore->carts, problem)
                         : problem_set(problem, "out of memory");
}

bool splore_continue(struct splore *splore)
{
    if (splore->state != SPLORE_FETCHING)
        return false;
    struct problem problem;
    const enum progress progress = request_continue(&splore->request, &problem);
    if (progress == PROGRESS_BUSY) {
        splore->list.notice = request_status(&splore->request);
        return true;
    }
    const bool has_page = progress == PROGRESS_DONE && read_page(splore, &problem);
    splore->state = has_page ? SPLORE_SHOWING : SPLORE_FAILED;
    splore->list.notice =
        has_page
            ? message_format("The BBS has no %scarts for this.", splore->page ? "more " : "")
            : message_format("The list did not come: %s. Enter tries again.", problem.cause.text);
    splore_make_rows(splore);
    return true;
}

void splore_close(struct splore *splore)
{
    request_close(&splore->request);
    items_free(&splore->items);
    free(splore->carts);
}
