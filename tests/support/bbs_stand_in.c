#include "support/bbs_stand_in.h"

#include <netinet/in.h>
#include <png.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bbs_id.h"
#include "cart/p8_png.h"
#include "host/files.h"

enum { SHEET_WIDTH = 1024, SHEET_HEIGHT = 544, TILE_HEIGHT = 136, TILES_ACROSS = 8, TILES = 32 };
enum { FIRST_COLOUR = 128, LABEL_COLOURS = 16 }; // the palette's lower half is greys, for the text

static const char front_page[] = "\n<!DOCTYPE html>\n<html><body>Welcome</body></html>\n";

static struct file_contents encode(png_image image, const void *pixels, const void *palette)
{
    image.version = PNG_IMAGE_VERSION;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *bytes = malloc(size);
    if (!png_image_write_to_memory(&image, bytes, &size, false, pixels, 0, palette))
        abort();
    return (struct file_contents){.bytes = bytes, .size = size};
}

struct file_contents stand_in_cart_file(const char *code)
{
    static uint8_t pixels[IMAGE_BYTES][4];
    char hidden[IMAGE_BYTES] = {[0x8000] = 43};
    snprintf(hidden + CART_ROM_SIZE, 0x8000 - CART_ROM_SIZE, "%s", code);
    for (size_t i = 0; i < IMAGE_BYTES; i++) {
        const uint8_t byte = (uint8_t)hidden[i];
        memcpy(pixels[i], (uint8_t[]){byte >> 4 & 3, byte >> 2 & 3, byte & 3, 0xfc | byte >> 6}, 4);
    }
    return encode(
        (png_image){.width = IMAGE_WIDTH, .height = IMAGE_HEIGHT, .format = PNG_FORMAT_RGBA},
        pixels, NULL);
}

// The value of a key in the query, decoded; or "".
static struct message parameter(const char *target, const char *key)
{
    struct message value = {""};
    const char *at = strstr(target, key);
    at = at ? at + strlen(key) : "";
    for (char *to = value.text; *at && *at != '&'; at += *at == '%' && at[1] && at[2] ? 3 : 1)
        *to++ = (char)(*at == '%' ? strtol(message_format("%.2s", at + 1).text, NULL, 16) : *at);
    return value;
}

static struct bbs_id name_of(const char *id)
{
    const struct bbs_id whole = bbs_id_parse((struct span){id, strlen(id)});
    return bbs_id_without_revision(&whole);
}

static const struct stand_in_cart *find(const struct stand_in *bbs, const char *id)
{
    for (size_t i = 0; i < bbs->cart_count; i++)
        if (strcmp(bbs->carts[i].id, id) == 0)
            return &bbs->carts[i];
    return NULL;
}

static void write_description(const struct stand_in *bbs, const char *id, FILE *body)
{
    for (size_t i = bbs->cart_count; i-- > 0;) {
        const struct stand_in_cart *cart = &bbs->carts[i];
        if (strcmp(name_of(cart->id).text, name_of(id).text) == 0) {
            fprintf(body,
                    "lid:%s\nmid:%s\ntitle:%s\nauthor:%s\nts:2024-01-02 03:04:05\ncatsub:1794\n",
                    cart->id, name_of(id).text, cart->title, cart->author);
            return;
        }
    }
}

static void write_and_free(struct file_contents file, FILE *body)
{
    fwrite(file.bytes, 1, file.size, body);
    file_contents_free(&file);
}

static void draw_tile(uint8_t (*sheet)[SHEET_WIDTH], size_t place, const struct stand_in_cart *cart,
                      size_t number)
{
    const size_t left = place % TILES_ACROSS * PICTURE_SIZE,
                 top = place / TILES_ACROSS * TILE_HEIGHT;
    for (size_t y = 0; y < PICTURE_SIZE; y++)
        memset(&sheet[top + y][left], (int)(FIRST_COLOUR + number % LABEL_COLOURS), PICTURE_SIZE);
    const char *const rows[] = {"333 100 1794 0 0 2024-01-02 03:04:05", cart->title, cart->author,
                                cart->id};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        memcpy(&sheet[top + PICTURE_SIZE + i][left], rows[i], strnlen(rows[i], PICTURE_SIZE));
}

static void write_list(const struct stand_in *bbs, const char *target, FILE *body)
{
    static uint8_t sheet[SHEET_HEIGHT][SHEET_WIDTH], palette[FIRST_COLOUR + LABEL_COLOURS][3];
    for (size_t i = 0; i < FIRST_COLOUR + LABEL_COLOURS; i++)
        for (size_t part = 0; part < 3; part++)
            palette[i][part] =
                (uint8_t)(i < FIRST_COLOUR ? i
                                           : picture_palette[i - FIRST_COLOUR] >> (16 - 8 * part));
    long place = -strtol(parameter(target, "start_index=").text, NULL, 10);
    for (size_t i = 0; i < bbs->cart_count && place < TILES; i++) {
        const size_t number = strstr(target, "orderby=rating") ? i : bbs->cart_count - 1 - i;
        if (strcasestr(bbs->carts[number].title, parameter(target, "search=").text) && place++ >= 0)
            draw_tile(sheet, (size_t)place - 1, &bbs->carts[number], number);
    }
    const png_image image = {.width = SHEET_WIDTH,
                             .height = SHEET_HEIGHT,
                             .format = PNG_FORMAT_RGB_COLORMAP,
                             .colormap_entries = FIRST_COLOUR + LABEL_COLOURS};
    write_and_free(encode(image, sheet, palette), body);
}

static void write_thread(const struct stand_in *bbs, const char *target, FILE *body)
{
    const size_t number = strtoul(parameter(target, "tid=").text, NULL, 10);
    if (number >= bbs->cart_count)
        fputs(front_page, body);
    else
        fprintf(body, "<html><body><a href=\"/bbs/cposts/%.2s/%s.p8.png\">Cart</a></body></html>",
                bbs->carts[number].id, bbs->carts[number].id);
}

// Writes the body, and returns the status.
static const char *respond(const struct stand_in *bbs, const char *target, FILE *body)
{
    const struct message id = parameter(target, "lid=");
    const char *name = path_name(target);
    const struct stand_in_cart *cart =
        find(bbs, message_format("%.*s", (int)path_stem_length(name), name).text);
    struct file_contents file;
    if (strstr(target, "/bbs/cpost_lister3.php?nfo=1"))
        write_description(bbs, id.text, body);
    else if (strstr(target, "/bbs/cpost_lister3.php?"))
        write_list(bbs, target, body);
    else if (strstr(target, "/bbs/get_cart.php?"))
        return find(bbs, id.text) ? "302 Found" : "200 OK";
    else if (strstr(target, "/bbs/?"))
        write_thread(bbs, target, body);
    else if (strstr(target, "/cposts/") && cart)
        write_and_free(stand_in_cart_file(cart->code), body);
    else if (strstr(target, "/files/") && file_read(name, &file, &(struct problem){0}))
        write_and_free(file, body);
    else
        return "404 Not Found";
    return "200 OK";
}

static void serve(struct stand_in *bbs, const char *target, FILE *client)
{
    const enum stand_in_fault fault = strstr(target, bbs->faulty_target) ? bbs->fault : FAULT_NONE;
    if (fault == FAULT_BUSY || fault == FAULT_BUSY_FOR_LONG) {
        fprintf(client, "HTTP/1.0 429 Too Many Requests\r\n%s\r\n",
                fault == FAULT_BUSY ? "Retry-After: 1\r\n" : "");
        return;
    }
    char *bytes;
    size_t size;
    FILE *body = open_memstream(&bytes, &size);
    const char *status = "200 OK";
    if (fault == FAULT_WEB_PAGE)
        fputs(front_page, body);
    else if (fault != FAULT_EMPTY)
        status = respond(bbs, target, body);
    fclose(body);

    fprintf(client, "HTTP/1.0 %s\r\n", status);
    if (status[0] == '3')
        fprintf(client, "Location: %s/%s.p8.png\r\n", bbs->cart_folder,
                parameter(target, "lid=").text);
    if (fault != FAULT_CUT_SILENTLY && fault != FAULT_ENDLESS)
        fprintf(client, "Content-Length: %zu\r\n", size);
    fputs("\r\n", client);
    fwrite(bytes, 1, size / 2, client);
    fflush(client);
    while (fault == FAULT_SLOW && bbs->fault == FAULT_SLOW)
        usleep(10 * MILLISECOND);
    while (fault == FAULT_ENDLESS && !ferror(client))
        fwrite(bytes, 1, size, client);
    if (fault != FAULT_CUT && fault != FAULT_CUT_SILENTLY)
        fwrite(bytes + size / 2, 1, size - size / 2, client);
    free(bytes);
}

static void take_request(struct stand_in *bbs, int connection)
{
    struct stand_in_request request = {.time = clock_now()};
    FILE *from = fdopen(dup(connection), "r"), *to = fdopen(connection, "w");
    for (char line[STAND_IN_TEXT_SIZE]; fgets(line, sizeof line, from) && line[0] != '\r';) {
        sscanf(line, "GET %511s", request.target);
        sscanf(line, "User-Agent: %511s", request.user_agent);
    }
    const size_t place = bbs->request_count++;
    if (place < STAND_IN_REQUEST_LIMIT)
        bbs->requests[place] = request;
    serve(bbs, request.target, to);
    fflush(to);
}

// The child dies with its parent, so that a failed test leaves nothing running.
static pid_t fork_helper(void)
{
    const pid_t child = fork();
    if (child == 0)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    return child;
}

static _Noreturn void listen_for_ever(struct stand_in *bbs, int listener)
{
    signal(SIGCHLD, SIG_IGN);
    for (;;) {
        const int connection = accept(listener, NULL, NULL);
        if (connection >= 0 && fork_helper() == 0) {
            take_request(bbs, connection);
            _exit(EXIT_SUCCESS);
        }
        close(connection);
    }
}

struct stand_in *stand_in_start(void)
{
    struct stand_in *bbs =
        mmap(NULL, sizeof *bbs, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (bbs == MAP_FAILED || listener < 0 ||
        bind(listener, (struct sockaddr *)&address, sizeof address) ||
        listen(listener, SOMAXCONN) ||
        getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}))
        abort();
    const int port = ntohs(address.sin_port);
    snprintf(bbs->site, sizeof bbs->site, "http://127.0.0.1:%d", port);
    snprintf(bbs->url, sizeof bbs->url, "http://127.0.0.1:%d/bbs", port);
    snprintf(bbs->cart_folder, sizeof bbs->cart_folder, "/bbs/cposts/xx");
    const pid_t server = fork_helper();
    if (server < 0)
        abort();
    if (server == 0)
        listen_for_ever(bbs, listener);
    bbs->server = server;
    close(listener);
    return bbs;
}

void stand_in_stop(struct stand_in *bbs)
{
    kill(bbs->server, SIGKILL);
    waitpid(bbs->server, NULL, 0);
    munmap(bbs, sizeof *bbs);
}

void stand_in_add(struct stand_in *bbs, const char *id, const char *title, const char *author,
                  const char *code)
{
    if (bbs->cart_count == STAND_IN_CART_LIMIT)
        abort();
    struct stand_in_cart *cart = &bbs->carts[bbs->cart_count++];
    snprintf(cart->id, sizeof cart->id, "%s", id);
    snprintf(cart->title, sizeof cart->title, "%s", title);
    snprintf(cart->author, sizeof cart->author, "%s", author);
    snprintf(cart->code, sizeof cart->code, "%s", code);
}

void stand_in_set_fault(struct stand_in *bbs, const char *target, enum stand_in_fault fault)
{
    snprintf(bbs->faulty_target, sizeof bbs->faulty_target, "%s", target);
    bbs->fault = fault;
}

size_t stand_in_count(const struct stand_in *bbs, const char *target)
{
    size_t count = 0;
    for (size_t i = 0; i < bbs->request_count && i < STAND_IN_REQUEST_LIMIT; i++)
        count += strstr(bbs->requests[i].target, target) != NULL;
    return count;
}
