#include "app/together/gateway.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/together/menu.h"
#include "app/together/served_game.h"
#include "cart/cart.h"
#include "host/archive/archive.h"
#include "os/wait.h"
#include "remote/ssh.h"

enum { REQUEST_GAP = 50 * MILLISECOND };

struct gateway {
    const struct options *options;
    struct link *client, *game; // `game` is NULL between games
    micros active_at;
};

bool gateway_is_forced(const struct options *options)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    return options->host.kiosk && command && strcmp(command, SERVE_COMMAND) == 0;
}

static void refuse(struct gateway *gateway, const struct problem *problem)
{
    link_send_text(gateway->client, PACKET_END, true, problem_text(problem).text);
}

static void attach(struct gateway *gateway, int socket, uint8_t join_flags)
{
    gateway->game = link_open(socket, socket, PACKET_LIMIT);
    if (gateway->game)
        link_send_text(gateway->game, PACKET_JOIN, join_flags, "");
    else
        refuse(gateway, &(struct problem){.cause = {"out of memory"}});
}

// A path that leads nowhere is tried from the home folder. A kiosk's guests reach only what is in
// the kiosk's cart or folder.
static bool locate(const struct options *options, const char *wanted, struct path *path,
                   struct problem *problem)
{
    const char *home = getenv("HOME");
    const bool is_from_home = strncmp(wanted, "/~", 2) == 0;
    wanted += is_from_home ? 2 : 0;
    if (!options->host.kiosk) {
        *path = is_from_home || !file_kind(wanted) ? path_format("%s%s", home ? home : ".", wanted)
                                                   : path_format("%s", wanted);
        return file_kind(path->text) || file_fail(wanted, problem);
    }
    struct path top;
    if (!options->host.cart_path || !realpath(options->host.cart_path, top.text))
        return problem_set(problem, "this server has no carts to offer");
    *path = top;
    return file_kind(top.text) != S_IFDIR ||
           (!strstr(wanted, "/.") &&
            realpath(path_format("%s/%s", top.text, wanted).text, path->text) &&
            path_is_within(path->text, top.text) && wanted[0] != '.') ||
           problem_set(problem, "this server has no %s", wanted);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && !strchr(entry->d_name, '\n');
}

// Most pictures and web pages hold no game, so only those files are looked into.
static bool holds_game(const char *path)
{
    struct problem ignored;
    if (path_ends_with(path, ".html")) {
        const enum archive_outcome outcome = archive_look(path, NULL, &ignored);
        return outcome == ARCHIVE_ONE_GAME || outcome == ARCHIVE_SEVERAL_GAMES;
    }
    if (!path_ends_with(path, ".png") || path_ends_with(path, ".p8.png"))
        return path_names_cart(path) || archive_is_likely(path);
    struct file_contents file;
    if (!file_read(path, &file, &ignored))
        return false;
    struct cart *cart = cart_read(&file, NULL, &ignored);
    const bool is_cart = cart != NULL;
    cart_free(cart);
    file_contents_free(&file);
    return is_cart;
}

// Without a folder, the list has only the games that are being played.
static void send_list(struct gateway *gateway, const char *folder, bool has_games)
{
    struct menu_rows rows = {0};
    if (has_games)
        menu_add_games(&rows, gateway->options->host.kiosk);
    struct dirent **entries = NULL;
    const int count = folder ? scandir(folder, &entries, is_visible, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const struct path path = path_format("%s/%s", folder, name);
        const mode_t kind = file_kind(path.text);
        if (kind == S_IFDIR || (kind == S_IFREG && holds_game(path.text)))
            menu_add(&rows, kind == S_IFDIR ? LIST_FOLDER : LIST_CART, name);
        free(entries[i]);
    }
    free((void *)entries);
    link_send(gateway->client, PACKET_LIST, rows.text, rows.length);
}

// The game leaves ssh's session and descriptors, so that it outlives them.
static _Noreturn void become_game(const struct options *options, int socket, const char *token)
{
    setsid();
    if (fork() != 0)
        _exit(EXIT_SUCCESS);
    const int null = open("/dev/null", O_RDWR);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(null, descriptor);
    served_game_play(*options, socket, token);
    _exit(EXIT_SUCCESS);
}

static void start_game(struct gateway *gateway, const char *path, bool resumes)
{
    struct options options = *gateway->options;
    options.host.cart_path = path;
    options.replay.resume = resumes && !options.host.kiosk;
    options.serve = true;
    uint64_t secret[2];
    int ends[2];
    struct problem problem;
    if (getentropy(secret, sizeof secret) != 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        file_fail("cannot start the game", &problem);
        refuse(gateway, &problem);
        return;
    }
    const struct path token = path_format(".%016" PRIx64 "%016" PRIx64, secret[0], secret[1]);
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        become_game(&options, ends[1], token.text);
    }
    close(ends[1]);
    if (child > 0)
        waitpid(child, NULL, 0);
    link_send_text(gateway->client, PACKET_TOKEN, 0, token.text);
    attach(gateway, ends[0], 0);
}

static void answer(struct gateway *gateway, struct packet request)
{
    const uint8_t flags = (uint8_t)packet_take_number(&request, 1);
    const struct path wanted = path_format("%.*s", (int)request.size, (const char *)request.bytes);
    struct problem problem;
    struct path path;
    if (request.kind == PACKET_JOIN && !wanted.text[0]) {
        send_list(gateway, NULL, true);
    } else if (request.kind == PACKET_JOIN) {
        const int socket = game_connect(
            gateway->options->host.kiosk ? path_name(wanted.text) : wanted.text, &problem);
        if (socket >= 0)
            attach(gateway, socket, flags);
        else
            refuse(gateway, &problem);
    } else if (!locate(gateway->options, wanted.text, &path, &problem)) {
        refuse(gateway, &problem);
    } else if (file_kind(path.text) == S_IFDIR) {
        send_list(gateway, path.text, gateway->options->host.kiosk && strlen(wanted.text) <= 1);
    } else if (file_kind(path.text) == S_IFREG) {
        start_game(gateway, path.text, flags != 0);
    } else {
        problem_set_at(&problem, wanted.text, 0, "not an ordinary file");
        refuse(gateway, &problem);
    }
}

static void detach(struct gateway *gateway)
{
    link_close(gateway->game);
    gateway->game = NULL;
}

// Each of these two is true if there may be more to read at once.
static bool serve_client(struct gateway *gateway)
{
    struct packet packet;
    if (!link_receive(gateway->client, &packet))
        return false;
    if (packet.kind != PACKET_ACK)
        gateway->active_at = clock_now();
    if (gateway->game) {
        link_send(gateway->game, packet.kind, packet.bytes, packet.size);
        if (gateway->game->state == LINK_BROKEN) // flooded, and one game must not follow another
            gateway->client->state = LINK_BROKEN;
    } else if (packet.kind == PACKET_JOIN || packet.kind == PACKET_OPEN) {
        answer(gateway, packet);
        link_flush(gateway->client);
        wait_for_fds(NULL, 0, gateway->game ? 0 : REQUEST_GAP);
    }
    return true;
}

static bool serve_game(struct gateway *gateway)
{
    struct packet packet = {0};
    if (!gateway->game)
        return false;
    const bool has_packet = link_receive(gateway->game, &packet);
    if (has_packet)
        link_send(gateway->client, packet.kind, packet.bytes, packet.size);
    else if (!link_is_up(gateway->game))
        link_send_text(gateway->client, PACKET_END, true, "the game has stopped on the server");
    if (packet.kind == PACKET_END || !link_is_up(gateway->game))
        detach(gateway);
    return has_packet;
}

static void await_either(struct gateway *gateway, micros timeout)
{
    struct link *client = gateway->client, *game = gateway->game;
    link_flush(client);
    if (game)
        link_flush(game);
    struct awaited_fd fds[] = {
        {client->in, .readable = true},
        {client->out, .writable = client->queued > 0},
        {game ? game->in : 0, .readable = true, .writable = game && game->queued > 0}};
    wait_for_fds(fds, game ? 3 : 2, timeout);
}

int gateway_run(const struct options *options)
{
    signal(SIGPIPE, SIG_IGN);
    struct gateway gateway = {options, link_open(STDIN_FILENO, STDOUT_FILENO, SEAT_PACKET_LIMIT),
                              .active_at = clock_now()};
    if (!gateway.client)
        return EXIT_FAILURE;
    const micros idle_limit = options->terminal.idle_limit;
    while (link_is_up(gateway.client)) {
        const micros idle_left = idle_limit ? gateway.active_at + idle_limit - clock_now() : NEVER;
        if (idle_left <= 0) {
            link_send_text(gateway.client, PACKET_END, true, IDLE_MESSAGE);
            if (gateway.game)
                link_send(gateway.game, PACKET_LEAVE, NULL, 0);
            break;
        }
        bool is_busy = serve_client(&gateway);
        is_busy |= serve_game(&gateway);
        if (!is_busy && link_is_up(gateway.client))
            await_either(&gateway, idle_left);
    }
    detach(&gateway);
    link_close(gateway.client);
    return EXIT_SUCCESS;
}
