#include "remote/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "host/files.h"
#include "os/peer_user.h"

enum { BACKLOG = 64 };

// TMPDIR differs from user to user on some systems, so games would not find one another there.
static const char *base_folder(void)
{
    const char *folder = getenv("TP8_SOCKETS");
    return folder && folder[0] ? folder : "/tmp";
}

static struct path folder_of(uid_t user)
{
    return path_format("%s/tp8-%lu", base_folder(), (unsigned long)user);
}

static bool is_plain_name(const char *name, struct problem *problem)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const char *word = name + (name[0] == '.');
    return (word[0] && strlen(name) <= GAME_NAME_LIMIT && !word[strspn(word, allowed)]) ||
           problem_set(problem, "a game's name has up to %d letters, digits, _ and -; found \"%s\"",
                       GAME_NAME_LIMIT, name);
}

// Anyone can make a folder in /tmp, so one is trusted only if nobody but its user can change it.
static bool is_folder_of(const char *folder, uid_t user)
{
    struct stat status;
    return lstat(folder, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == user &&
           !(status.st_mode & (S_IWGRP | S_IWOTH));
}

// Binds or connects a new socket that does not block. Returns it, or -1 with errno set.
static int open_socket(const char *path, bool binds)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    errno = ENAMETOOLONG;
    const int descriptor =
        strlen(path) < sizeof address.sun_path ? socket(AF_UNIX, SOCK_STREAM, 0) : -1;
    if (descriptor < 0)
        return -1;
    memcpy(address.sun_path, path, strlen(path));
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    const struct sockaddr *name = (const struct sockaddr *)&address;
    if ((binds ? bind(descriptor, name, sizeof address)
               : connect(descriptor, name, sizeof address)) == 0)
        return descriptor;
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}

// A game that was killed leaves a socket that refuses. One that is busy has a full backlog instead.
static bool is_listening(const char *path)
{
    const int descriptor = open_socket(path, false);
    if (descriptor < 0)
        return errno == EAGAIN;
    close(descriptor);
    return true;
}

bool guest_list_parse(struct guest_list *guests, const char *text, struct problem *problem)
{
    const struct group *group = text[0] == ':' ? getgrnam(text + 1) : NULL;
    const struct passwd *user = text[0] == ':' ? NULL : getpwnam(text);
    *guests = (struct guest_list){user != NULL, group != NULL, user ? user->pw_uid : 0,
                                  group ? group->gr_gid : 0};
    return user || group ||
           problem_set(problem, "takes a user, or : and a group, of this system; found %s", text);
}

static bool is_member(uid_t user_id, gid_t group_id)
{
    const struct passwd *user = getpwuid(user_id);
    const struct group *group = getgrgid(group_id);
    for (char *const *name = user && group ? group->gr_mem : NULL; name && *name; name++)
        if (strcmp(*name, user->pw_name) == 0)
            return true;
    return false;
}

bool listener_open(struct listener *listener, const char *name, struct guest_list guests,
                   struct problem *problem)
{
    enum { FOLDER_MODE = 0755, OWN_MODE = 0600, SHARED_MODE = 0666 };
    const struct path folder = folder_of(geteuid()), path = path_format("%s/%s", folder.text, name);
    errno = EINVAL;
    if (!is_plain_name(name, problem))
        return false;
    if (mkdir(folder.text, FOLDER_MODE) == 0)
        chmod(folder.text, FOLDER_MODE); // past the umask
    if (!is_folder_of(folder.text, geteuid()))
        return problem_set_at(problem, folder.text, 0,
                              "games are shared here, but it is not a folder of your own");
    if (is_listening(path.text)) {
        problem_set(problem, "a game called %s is being played already", name);
        errno = EADDRINUSE;
        return false;
    }
    unlink(path.text);
    const int descriptor = open_socket(path.text, true);
    if (descriptor < 0)
        return file_fail(path.text, problem);
    *listener = (struct listener){path, descriptor, guests};
    if (chmod(path.text, guests.has_user || guests.has_group ? SHARED_MODE : OWN_MODE) == 0 &&
        listen(descriptor, BACKLOG) == 0)
        return true;
    file_fail(path.text, problem);
    listener_close(listener);
    return false;
}

void listener_close(struct listener *listener)
{
    if (!listener->path.text[0])
        return;
    unlink(listener->path.text);
    close(listener->socket);
    listener->path.text[0] = '\0';
}

int listener_accept(const struct listener *listener, bool *is_allowed)
{
    const int descriptor = listener->path.text[0] ? accept(listener->socket, NULL, NULL) : -1;
    const struct guest_list *guests = &listener->guests;
    uid_t user;
    gid_t group;
    *is_allowed =
        descriptor >= 0 && peer_user(descriptor, &user, &group) &&
        (user == geteuid() || (guests->has_user && user == guests->user) ||
         (guests->has_group && (group == guests->group || is_member(user, guests->group))));
    return descriptor;
}

int game_connect(const char *name, struct problem *problem)
{
    const char *own_name = path_name(name);
    const struct passwd *user =
        own_name == name ? NULL
                         : getpwnam(path_format("%.*s", (int)(own_name - name - 1), name).text);
    const uid_t owner = user ? user->pw_uid : geteuid();
    const struct path folder = folder_of(owner);
    if (!is_plain_name(own_name, problem))
        return -1;
    errno = ENOENT;
    const int descriptor =
        (user || own_name == name) && is_folder_of(folder.text, owner)
            ? open_socket(path_format("%s/%s", folder.text, own_name).text, false)
            : -1;
    if (descriptor < 0 && errno == EACCES)
        problem_set(problem, "%s is not open to you; its host can name you with --allow", name);
    else if (descriptor < 0)
        problem_set(problem, "no game called %s is being played; 'tp8 --join' lists those that are",
                    name);
    return descriptor;
}

void games_on_offer(void (*visit)(void *context, const char *name), void *context)
{
    glob_t found = {0};
    glob(path_format("%s/tp8-*/*", base_folder()).text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i], *name = path_name(path);
        struct stat status;
        struct problem ignored;
        if (lstat(path, &status) != 0 || !S_ISSOCK(status.st_mode) ||
            !is_plain_name(name, &ignored) ||
            !path_is_within(path, folder_of(status.st_uid).text) || !is_listening(path))
            continue;
        const struct passwd *user = status.st_uid == geteuid() ? NULL : getpwuid(status.st_uid);
        visit(context, user ? path_format("%s/%s", user->pw_name, name).text : name);
    }
    globfree(&found);
}
