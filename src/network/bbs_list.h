// The BBS's lists of carts, as splore shows them, a page at a time. Start a request with
// bbs_list_request(), carry it on as network/request.h says, and give its body to bbs_list_read().
#ifndef TP8_NETWORK_BBS_LIST_H
#define TP8_NETWORK_BBS_LIST_H

#include "base/bbs_id.h"
#include "network/request.h"

enum { BBS_PAGE_LENGTH = 32, BBS_TEXT_SIZE = 256 };

enum bbs_list_kind { BBS_FEATURED, BBS_NEW, BBS_SEARCH };

struct bbs_query {
    enum bbs_list_kind kind;
    const char *search; // for BBS_SEARCH: any text
    int32_t page;       // from 0
};

struct bbs_listed_cart {
    struct bbs_id id;                                 // with its revision
    char title[BBS_TEXT_SIZE], author[BBS_TEXT_SIZE]; // UTF-8, and safe to show
    struct picture label;
};

// It is half a megabyte, so keep it off the stack.
struct bbs_list {
    struct bbs_listed_cart carts[BBS_PAGE_LENGTH];
    size_t count;
    bool may_have_more; // the page was full, so there may be another
};

void bbs_list_request(struct request *request, struct network *network, struct bbs_query query);

bool bbs_list_read(const struct file_contents *body, struct bbs_list *list,
                   struct problem *problem);

#endif
