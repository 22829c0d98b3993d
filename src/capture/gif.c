#include "capture/gif.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "capture/settings.h"

enum {
    USUAL_SCALE = 2, // as in PICO-8
    COLOUR_BITS = 5,
    TICKS_PER_SECOND = 100,
    LONGEST_STILL = 600 * GIF_FPS, // a delay has 16 bits
};

// A picture waits until a different one comes, which settles how long it is shown.
struct gif {
    GifFileType *file;
    int scale;
    bool intact;
    struct picture written, waiting;
    int64_t written_count, added_count;
};

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    return (int)fwrite(bytes, 1, (size_t)count, file->UserData);
}

static bool write_heading(struct gif *gif)
{
    static const char looper[] = "NETSCAPE2.0";
    static const uint8_t for_ever[] = {1, 0, 0};
    GifColorType colours[PICTURE_COLOURS];
    for (size_t i = 0; i < PICTURE_COLOURS; i++) {
        const uint32_t rgb = picture_palette[i];
        colours[i] = (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
    const ColorMapObject map = {PICTURE_COLOURS, COLOUR_BITS, false, colours};
    const int side = PICTURE_SIZE * gif->scale;
    EGifSetGifVersion(gif->file, true);
    return EGifPutScreenDesc(gif->file, side, side, CHAR_BIT, 0, &map) &&
           EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif->file, sizeof looper - 1, looper) &&
           EGifPutExtensionBlock(gif->file, sizeof for_ever, for_ever) &&
           EGifPutExtensionTrailer(gif->file);
}

struct gif *gif_open(FILE *stream, int32_t scale)
{
    struct gif *gif = calloc(1, sizeof *gif);
    if (!gif || !(gif->file = EGifOpen(stream, write_bytes, NULL))) {
        free(gif);
        return NULL;
    }
    gif->scale = scale < 1 ? USUAL_SCALE : MIN(scale, LARGEST_GIF_SCALE);
    gif->intact = write_heading(gif);
    return gif;
}

// Never empty, since a delay needs an image to go with.
static struct box changed_box(const struct gif *gif)
{
    if (gif->written_count == 0)
        return (struct box){0, 0, PICTURE_SIZE, PICTURE_SIZE};
    struct box box = {PICTURE_SIZE, PICTURE_SIZE, 0, 0};
    for (int y = 0; y < PICTURE_SIZE; y++)
        for (int x = 0; x < PICTURE_SIZE; x++)
            if (gif->waiting.pixels[y][x] != gif->written.pixels[y][x])
                box = (struct box){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x + 1), y + 1};
    return box.bottom > 0 ? box : (struct box){0, 0, 1, 1};
}

static bool write_image(struct gif *gif, struct box box)
{
    const int scale = gif->scale, width = (box.right - box.left) * scale;
    bool intact = EGifPutImageDesc(gif->file, box.left * scale, box.top * scale, width,
                                   (box.bottom - box.top) * scale, false, NULL);
    for (int y = box.top; intact && y < box.bottom; y++) {
        GifPixelType line[PICTURE_SIZE * LARGEST_GIF_SCALE];
        for (int x = 0; x < width; x++)
            line[x] = gif->waiting.pixels[y][box.left + x / scale];
        for (int copy = 0; intact && copy < scale; copy++)
            intact = EGifPutLine(gif->file, line, width);
    }
    return intact;
}

static int64_t ticks_after(int64_t pictures)
{
    return (pictures * TICKS_PER_SECOND + GIF_FPS / 2) / GIF_FPS;
}

static void write_waiting(struct gif *gif)
{
    const GraphicsControlBlock timing = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = (int)(ticks_after(gif->added_count) - ticks_after(gif->written_count)),
        .TransparentColor = NO_TRANSPARENT_COLOR,
    };
    GifByteType block[4];
    const int length = (int)EGifGCBToExtension(&timing, block);
    gif->intact = gif->intact &&
                  EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, block) &&
                  write_image(gif, changed_box(gif));
    gif->written = gif->waiting;
    gif->written_count = gif->added_count;
}

void gif_add(struct gif *gif, const struct picture *picture)
{
    const int64_t waited = gif->added_count - gif->written_count;
    if (waited == LONGEST_STILL ||
        (waited > 0 && memcmp(picture, &gif->waiting, sizeof *picture) != 0))
        write_waiting(gif);
    gif->waiting = *picture;
    gif->added_count++;
}

// A GIF must have an image, so with none added it gets a black one.
bool gif_close(struct gif *gif)
{
    write_waiting(gif);
    const bool intact = EGifCloseFile(gif->file, NULL) && gif->intact;
    free(gif);
    return intact;
}
