#include "remote/ssh.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// The exit statuses of a child that cannot run ssh, of a shell that finds no tp8, and of ssh
// itself.
enum { NO_SSH = 125, NO_COMMAND = 127, SSH_FAILED = 255 };

static const char scheme[] = "ssh://";

bool ssh_is_address(const char *text)
{
    return text && strncmp(text, scheme, strlen(scheme)) == 0;
}

// ssh hands these names to a shell in a ProxyCommand, so they may hold nothing that one would obey.
static bool copy_name(char *name, size_t room, const char *start, const char *end,
                      const char *marks)
{
    const size_t length = (size_t)(end - start);
    if (length == 0 || length >= room || start[0] == '-')
        return false;
    for (const char *at = start; at < end; at++)
        if (!(isascii(*at) && isalnum((uint8_t)*at)) && !strchr(marks, *at))
            return false;
    memcpy(name, start, length);
    return true;
}

static bool decode_path(struct path *path, const char *text)
{
    size_t length = 0;
    for (; *text && length < SEAT_PACKET_LIMIT - 2; length++) {
        const bool is_escape =
            text[0] == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2]);
        path->text[length] = text[0];
        if (is_escape)
            path->text[length] = (char)strtol((const char[]){text[1], text[2], '\0'}, NULL, 16);
        text += is_escape ? 3 : 1;
    }
    return !*text && strlen(path->text) == length;
}

bool ssh_parse_address(struct ssh_address *address, const char *text, struct problem *problem)
{
    *address = (struct ssh_address){0};
    const char *start = text + strlen(scheme), *end = start + strcspn(start, "/"), *host = start;
    for (const char *at = start; at < end; at++)
        host = *at == '@' ? at + 1 : host;
    const char *bracket = host[0] == '[' ? memchr(host, ']', (size_t)(end - host)) : NULL;
    const char *host_end = bracket ? bracket + 1 : host + strcspn(host, ":/");
    const bool is_valid =
        (host == start ||
         copy_name(address->user, sizeof address->user, start, host - 1, "._-@")) &&
        (bracket ? copy_name(address->host, sizeof address->host, host + 1, bracket, ":.")
                 : copy_name(address->host, sizeof address->host, host, host_end, "._-")) &&
        (host_end == end ||
         (*host_end == ':' && host_end + 1 + strspn(host_end + 1, "0123456789") == end &&
          copy_name(address->port, sizeof address->port, host_end + 1, end, ""))) &&
        decode_path(&address->path, end);
    return is_valid ||
           problem_set(problem, "expected ssh://[USER@]HOST[:PORT]/PATH; found %s", text);
}

// Without the two ServerAlive options, a link that has dropped could go unnoticed for hours.
static _Noreturn void become_ssh(const struct ssh_address *address, int socket)
{
    const char *arguments[16] = {"ssh", "-T", "-oServerAliveInterval=3", "-oServerAliveCountMax=2"};
    size_t count = 4;
    if (address->user[0])
        arguments[count++] = "-l", arguments[count++] = address->user;
    if (address->port[0])
        arguments[count++] = "-p", arguments[count++] = address->port;
    arguments[count++] = "--";
    arguments[count++] = address->host;
    arguments[count] = SERVE_COMMAND;
    dup2(socket, STDIN_FILENO);
    dup2(socket, STDOUT_FILENO);
    close(socket);
    execvp(arguments[0], (char *const *)(const void *)arguments);
    _exit(NO_SSH);
}

// Returns ssh's exit status, or -1. It is given time to end by itself only if it `has_hung_up`.
static int finish(struct ssh *ssh, bool has_hung_up)
{
    int status = 0;
    link_close(ssh->link);
    if (ssh->child > 0 && !has_hung_up)
        kill(ssh->child, SIGTERM);
    while (ssh->child > 0 && waitpid(ssh->child, &status, 0) < 0 && errno == EINTR)
        continue;
    *ssh = (struct ssh){0};
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void ssh_close(struct ssh *ssh)
{
    finish(ssh, false);
}

static bool explain(enum link_state state, int status, const char *host, struct problem *problem)
{
    if (state == LINK_OTHER_VERSION)
        return problem_set(problem,
                           "the tp8 on %s speaks another version of the protocol; install the same "
                           "release of tp8 here and there",
                           host);
    if (status == NO_SSH)
        return problem_set(problem, "cannot run ssh; install OpenSSH's client");
    if (status == SSH_FAILED)
        return problem_set(problem, "ssh could not connect to %s", host);
    if (status == NO_COMMAND)
        return problem_set(problem,
                           "%s has no tp8; install it there, where 'ssh %s tp8 --version' finds it",
                           host, host);
    return problem_set(
        problem, "'" SERVE_COMMAND "' did not answer on %s; install this release of tp8 there",
        host);
}

bool ssh_connect(struct ssh *ssh, const struct ssh_address *address, bool *may_retry,
                 struct problem *problem)
{
    int ends[2];
    *may_retry = false;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return problem_set(problem, "cannot run ssh: %s", strerror(errno));
    ssh->link = link_open(ends[0], ends[0], PACKET_LIMIT);
    ssh->child = ssh->link ? fork() : -1;
    if (ssh->child == 0)
        become_ssh(address, ends[1]);
    close(ends[1]);
    if (ssh->child < 0) {
        ssh_close(ssh);
        return problem_set(problem, "cannot run ssh: out of memory");
    }
    // The server says no more than its version until it is asked something.
    for (struct packet unasked; ssh->link->state == LINK_NEW; link_receive(ssh->link, &unasked))
        link_wait(ssh->link, NEVER);
    const enum link_state state = ssh->link->state;
    if (state == LINK_OPEN)
        return true;
    const int status = finish(ssh, state == LINK_CLOSED);
    *may_retry = status == SSH_FAILED;
    return explain(state, status, address->host, problem);
}
