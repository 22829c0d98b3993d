// Runs a function in a child process, with a socket to it. Whatever is slow to load, writes to
// stderr, hangs or crashes over there does not reach the game.
#ifndef TP8_OS_CHILD_H
#define TP8_OS_CHILD_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct child {
    pid_t pid;  // 0 if there is no child
    int socket; // it never blocks, and reads as ended once the child has
};

// The child exits with what `serve` returns. Its end of the socket is its standard input.
struct child child_start(int (*serve)(int socket, const void *context), const void *context);

// Takes a message of a few bytes that the child wrote in one piece, if one has come. If the child
// has ended, this stops it.
bool child_receive(struct child *child, void *message, size_t size);

// Shuts the socket, and kills the child unless it ends in time. Returns its exit status, or -1.
int child_stop(struct child *child, int32_t patience_ms);

#endif
