// Reads from the terminal, and writes to it through a queue, so that neither ever blocks.
#include "terminal/tty/internal.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

void tty_queue(struct tty *tty, const char *bytes, size_t length)
{
    if (tty->gone || length == 0)
        return;
    if (tty->queue_end + length > tty->queue_size) {
        size_t size = 2 * (tty->queue_end + length);
        char *grown = realloc(tty->queue, size);
        if (!grown) {
            tty->gone = true;
            return;
        }
        tty->queue = grown;
        tty->queue_size = size;
    }
    memcpy(tty->queue + tty->queue_end, bytes, length);
    tty->queue_end += length;
}

void tty_queue_text(struct tty *tty, const char *text)
{
    tty_queue(tty, text, strlen(text));
}

static bool failed_for_good(ssize_t result)
{
    return result < 0 && errno != EAGAIN && errno != EINTR;
}

void tty_flush(struct tty *tty)
{
    if (!tty_queued(tty))
        return;
    ssize_t written = write(tty_fd(tty), tty->queue + tty->queue_start, tty_queued(tty));
    tty->gone |= failed_for_good(written);
    if (written > 0)
        tty->queue_start += (size_t)written;
    if (tty->gone || tty->queue_start == tty->queue_end)
        tty->queue_start = tty->queue_end = 0;
}

size_t tty_queued(const struct tty *tty)
{
    return tty->queue_end - tty->queue_start;
}

size_t tty_read(struct tty *tty, char *bytes, size_t size)
{
    ssize_t length = read(tty_fd(tty), bytes, size);
    tty->gone |= length == 0 || failed_for_good(length);
    return length > 0 ? (size_t)length : 0;
}

bool tty_gone(const struct tty *tty)
{
    return tty->gone;
}
