#include "network/cart_url.h"

#include <string.h>
#include <zlib.h>

#include "network/reply.h"

enum { NAME_LIMIT = 100 };

// Without "https://www.", in which addresses of the same site differ.
static const char *site_and_path(const char *url)
{
    const char *slashes = strstr(url, "://");
    const char *site = slashes ? slashes + strlen("://") : url;
    return strncmp(site, "www.", strlen("www.")) == 0 ? site + strlen("www.") : site;
}

static struct bbs_id id_in_query(const char *path, const char *key)
{
    for (const char *at = path; (at = strpbrk(at, "?&"));)
        if (strncmp(++at, key, strlen(key)) == 0)
            return bbs_id_parse((struct span){at + strlen(key), strcspn(at, "&#") - strlen(key)});
    return (struct bbs_id){""};
}

struct bbs_id cart_url_id(const char *url, const char *bbs_url)
{
    const char *bbs = site_and_path(bbs_url), *path = site_and_path(url);
    if (strncmp(path, bbs, strlen(bbs)) != 0 || !strchr("/?", path[strlen(bbs)]))
        return (struct bbs_id){""};
    path += strlen(bbs);
    struct bbs_id id = id_in_query(path, "pid=");
    if (!id.text[strspn(id.text, "0123456789")]) // a number there is a post's, which may be no cart
        id = id_in_query(path, "lid=");
    return id.text[0] ? id : reply_linked_cart((struct span){path, strlen(path)});
}

struct path cart_url_path(const char *url, const char *data_folder)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
    if (!data_folder[0])
        return (struct path){""};
    const struct path bare = path_format("%.*s", (int)strcspn(url, "?#"), url);
    const char *last = path_name(bare.text);
    struct path name = path_format("%.*s", NAME_LIMIT, last + strspn(last, ".-"));
    for (char *at = name.text; *(at += strspn(at, plain));)
        *at = '_';
    return path_format("%s/downloads/%08lx/%s", data_folder,
                       crc32_z(0, (const Bytef *)url, strcspn(url, "#")),
                       name.text[0] ? name.text : "cart");
}
