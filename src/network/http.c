#include "network/http.h"

#include <string.h>

#include "base/lines.h"

bool http_is_url(const char *text)
{
    const struct span start = {text, strlen(text)};
    return span_starts_with_any_case(start, "http://") ||
           span_starts_with_any_case(start, "https://");
}

#ifdef HAVE_LIBCURL

#include <curl/curl.h>
#include <signal.h>
#include <stdlib.h>

#include "os/library.h"

enum { CURL_MAJOR_VERSION = 4, REDIRECT_LIMIT = 5 };
enum { CONNECT_SECONDS = 15, STALL_SECONDS = 20, TOTAL_SECONDS = 300 };

// clang-format off
#define CURL_FUNCTIONS(F) \
    F(easy_init) F(easy_setopt) F(easy_getinfo) F(easy_cleanup) F(easy_strerror) F(multi_init) \
    F(multi_add_handle) F(multi_perform) F(multi_info_read) F(multi_remove_handle) F(multi_cleanup)
// clang-format on

struct libcurl {
#define DECLARE(name) __typeof__(curl_##name) *(name);
    CURL_FUNCTIONS(DECLARE)
};

struct http_transfer {
    struct libcurl curl;
    CURL *easy;
    CURLM *multi;
    struct http_reply *reply;
    size_t size_limit;
    char error[CURL_ERROR_SIZE];
};

static bool load_libcurl(struct libcurl *curl)
{
    void *library = library_open("curl", CURL_MAJOR_VERSION);
#define FIND(name) &&library_find(library, "curl_" #name, (void *)&curl->name)
    return library CURL_FUNCTIONS(FIND);
}

static size_t receive(const char *bytes, size_t size, size_t count, void *context)
{
    const struct http_transfer *transfer = context;
    struct file_contents *body = &transfer->reply->body;
    count *= size;
    uint8_t *longer = count <= transfer->size_limit - body->size
                          ? realloc(body->bytes, body->size + count + 1)
                          : NULL;
    if (!longer)
        return 0;
    memcpy(longer + body->size, bytes, count);
    body->bytes = longer;
    body->size += count;
    return count;
}

// libcurl checks certificates unless it is told not to. QUICK_EXIT keeps http_close() from waiting
// for a name server.
static bool configure(struct http_transfer *transfer, const char *url)
{
#define SET(option, value) \
    (transfer->curl.easy_setopt(transfer->easy, CURLOPT_##option, value) == CURLE_OK)
    const char *certificates = getenv("SSL_CERT_FILE");
    return SET(URL, url) && SET(PROTOCOLS_STR, "http,https") && SET(FOLLOWLOCATION, 1L) &&
           SET(MAXREDIRS, (long)REDIRECT_LIMIT) && SET(CONNECTTIMEOUT, (long)CONNECT_SECONDS) &&
           SET(LOW_SPEED_LIMIT, 1L) && SET(LOW_SPEED_TIME, (long)STALL_SECONDS) &&
           SET(TIMEOUT, (long)TOTAL_SECONDS) &&
           SET(MAXFILESIZE_LARGE, (curl_off_t)transfer->size_limit) &&
           SET(USERAGENT, PACKAGE_NAME "/" PACKAGE_VERSION) && SET(NOSIGNAL, 1L) &&
           SET(QUICK_EXIT, 1L) && SET(WRITEFUNCTION, receive) && SET(WRITEDATA, transfer) &&
           SET(ERRORBUFFER, transfer->error) && (!certificates || SET(CAINFO, certificates));
}

struct http_transfer *http_start(const char *url, size_t size_limit, struct http_reply *reply,
                                 struct problem *problem)
{
    struct libcurl curl;
    if (!load_libcurl(&curl)) {
        problem_set(problem, "downloads need libcurl, which is not installed");
        return NULL;
    }
    *reply = (struct http_reply){.body = {strdup("download"), malloc(1), 0}, .full_size = -1};
    struct http_transfer *transfer = malloc(sizeof *transfer);
    if (transfer)
        *transfer = (struct http_transfer){curl,  curl.easy_init(), curl.multi_init(),
                                           reply, size_limit,       ""};
    if (!reply->body.path || !reply->body.bytes || !transfer || !transfer->easy || !transfer->multi)
        problem_set(problem, "out of memory");
    else if (!configure(transfer, url) || curl.multi_add_handle(transfer->multi, transfer->easy))
        problem_set(problem, "downloads need libcurl 7.87 or later");
    else
        return transfer;
    http_close(transfer);
    return NULL;
}

static void explain(const struct http_transfer *transfer, CURLcode code, struct problem *problem)
{
    const char *detail = transfer->error[0] ? transfer->error : transfer->curl.easy_strerror(code);
    switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
        problem_set(problem, "cannot reach the server; is the network up? (%s)", detail);
        break;
    case CURLE_PARTIAL_FILE:
    case CURLE_RECV_ERROR:
    case CURLE_GOT_NOTHING: problem_set(problem, "the download was cut short"); break;
    case CURLE_OPERATION_TIMEDOUT: problem_set(problem, "the server took too long"); break;
    case CURLE_FILESIZE_EXCEEDED:
    case CURLE_WRITE_ERROR:
        problem_set(problem, "the reply is over the limit of %zu KiB", transfer->size_limit >> 10);
        break;
    case CURLE_TOO_MANY_REDIRECTS:
        problem_set(problem, "the server redirected more than %d times", REDIRECT_LIMIT);
        break;
    case CURLE_UNSUPPORTED_PROTOCOL:
        problem_set(problem, "the reply leads to something other than http or https");
        break;
    case CURLE_PEER_FAILED_VERIFICATION:
        problem_set(problem, "the server's certificate cannot be trusted (%s)", detail);
        break;
    default: problem_set(problem, "%s", detail); break;
    }
}

// libcurl looks up names in a thread. That inherits the mask, and so takes none of tp8's signals.
static void perform(const struct http_transfer *transfer)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    transfer->curl.multi_perform(transfer->multi, &(int){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

enum progress http_continue(struct http_transfer *transfer, struct problem *problem)
{
    perform(transfer);
    const struct libcurl *curl = &transfer->curl;
    curl_off_t full_size = -1, retry_seconds = 0;
    long status = 0;
    curl->easy_getinfo(transfer->easy, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &full_size);
    curl->easy_getinfo(transfer->easy, CURLINFO_RETRY_AFTER, &retry_seconds);
    curl->easy_getinfo(transfer->easy, CURLINFO_RESPONSE_CODE, &status);
    struct http_reply *reply = transfer->reply;
    *reply = (struct http_reply){reply->body, full_size, (int32_t)status, retry_seconds};

    const CURLMsg *ending = curl->multi_info_read(transfer->multi, &(int){0});
    if (!ending)
        return PROGRESS_BUSY;
    if (ending->data.result == CURLE_OK)
        return PROGRESS_DONE;
    explain(transfer, ending->data.result, problem);
    return PROGRESS_FAILED;
}

void http_close(struct http_transfer *transfer)
{
    if (!transfer)
        return;
    transfer->curl.multi_remove_handle(transfer->multi, transfer->easy);
    transfer->curl.easy_cleanup(transfer->easy);
    transfer->curl.multi_cleanup(transfer->multi);
    free(transfer);
}

#else

struct http_transfer *http_start(const char *url, size_t size_limit, struct http_reply *reply,
                                 struct problem *problem)
{
    (void)url, (void)size_limit, (void)reply;
    problem_set(problem, "this tp8 was built without libcurl, so it cannot download");
    return NULL;
}

enum progress http_continue(struct http_transfer *transfer, struct problem *problem)
{
    (void)transfer, (void)problem;
    return PROGRESS_FAILED;
}

void http_close(struct http_transfer *transfer)
{
    (void)transfer;
}

#endif
