#include "host/export.h"

#include <stdlib.h>
#include <string.h>

#include "base/p8scii.h"
#include "capture/cartridge.h"
#include "capture/screenshot.h"
#include "capture/sound_export.h"
#include "cart/compress.h"
#include "cart/old_versions.h"
#include "cart/p8_code.h"
#include "cart/p8_sections.h"
#include "compiler/compiler.h"
#include "host/backup.h"
#include "host/cart_output.h"
#include "host/cart_text.h"
#include "host/import.h"

struct job {
    const struct exporter *exporter;
    const struct cart *cart;
    struct export_request request;
    struct problem *problem;
    struct message summary; // of what was written
};

// Fails with the job's problem set; that starts as "out of memory".
typedef bool encoder(struct job *job, FILE *stream);

// The cart's file if it is a .p8 as PICO-8 saves it, and otherwise an empty one.
static struct file_contents read_clean_file(const struct host_settings *settings, const char *path)
{
    struct file_contents file = cart_text_read(settings, path);
    if (!sections_recognise(&file))
        file_contents_free(&file);
    return file;
}

static bool is_within(struct job *job, const char *what, size_t count, size_t limit)
{
    return count <= limit ||
           problem_set(job->problem, "not written: the code has %zu %s, and PICO-8's limit is %zu",
                       count, what, limit);
}

// As in PICO-8, code with a syntax error is written all the same: a cart may be only data.
static bool has_few_enough_tokens(struct job *job)
{
    const struct cart *cart = job->cart;
    struct program program;
    struct compile_error error;
    size_t tokens = 0;
    if (compile(cart->code, cart->code_length, &(struct compile_options){.unoptimised = true},
                &program, &error)) {
        tokens = (size_t)program.tokens;
    } else {
        const struct cart_place place = cart_locate(cart, error.line);
        log_warn(job->exporter->log, "%s:%d: this cart has a syntax error; --check shows it",
                 place.file, place.line);
    }
    program_free(&program);
    return is_within(job, "tokens", tokens, TOKEN_LIMIT);
}

static bool pack_code(struct job *job, uint8_t bytes[COMPRESSED_LIMIT], size_t *size)
{
    const size_t length = code_character_count(job->cart);
    if (!is_within(job, "characters", length, CHARACTER_LIMIT) || !has_few_enough_tokens(job) ||
        !compress_code(job->cart->code, length,
                       job->request.code_only ? CODE_COMPRESSED : CODE_SMALLEST, bytes, size))
        return false;
    job->summary = message_format("%zu/%d compressed bytes", *size, COMPRESSED_LIMIT);
    return is_within(job, "compressed bytes", *size, COMPRESSED_LIMIT);
}

static bool encode_rom(struct job *job, FILE *stream)
{
    uint8_t code[COMPRESSED_LIMIT];
    size_t size;
    if (!pack_code(job, code, &size))
        return false;
    if (!job->request.code_only)
        fwrite(job->cart->rom, 1, CART_ROM_SIZE, stream);
    fwrite(code, 1, job->request.code_only ? size : sizeof code, stream);
    return true;
}

static bool encode_cartridge(struct job *job, FILE *stream)
{
    uint8_t hidden[IMAGE_BYTES] = {0};
    hidden[CART_ROM_SIZE + COMPRESSED_LIMIT] = CURRENT_FORMAT_VERSION;
    memcpy(hidden, job->cart->rom, CART_ROM_SIZE);
    size_t size;
    if (!pack_code(job, hidden + CART_ROM_SIZE, &size))
        return false;
    if (!cart_has_label(job->cart))
        job->summary =
            message_format("%s; it has no label yet: press Ctrl-N in the game", job->summary.text);
    struct cart_image *image = malloc(sizeof *image);
    if (!image)
        return false;
    cartridge_draw(image, job->cart, cart_output_game_name(job->cart->path).text);
    const bool written = p8_png_write(stream, image, hidden);
    free(image);
    return written;
}

// The code of a picture may hold what text would misread: a lone carriage return in a string, or a
// line such as __gfx__.
static bool code_fits_in_text(struct job *job, bool has_sections)
{
    struct lines lines = lines_of(job->cart->code, job->cart->code_length);
    for (struct span line; lines_next(&lines, &line);) {
        const char *end = line.text + line.length;
        if (end[0] == '\r' && end[1] != '\n')
            return problem_set(job->problem,
                               "not written: text cannot hold the carriage return in line %d",
                               lines.number);
        if (has_sections && section_of_marker(line) != SECTION_COUNT)
            return problem_set(job->problem,
                               "not written: line %d of the code would start a section in a .p8",
                               lines.number);
    }
    return true;
}

static bool encode_text(struct job *job, FILE *stream)
{
    const struct cart *cart = job->cart;
    if (!code_fits_in_text(job, true))
        return false;
    struct file_contents file = read_clean_file(job->exporter->settings, cart->path);
    p8_write(stream, &file, (struct p8_changes){cart->rom, &cart->label, cart->code});
    file_contents_free(&file);
    return true;
}

static bool encode_code(struct job *job, FILE *stream)
{
    if (!code_fits_in_text(job, false))
        return false;
    struct lines lines = lines_of(job->cart->code, job->cart->code_length);
    for (struct span line; lines_next(&lines, &line); fputc('\n', stream))
        p8scii_write(stream, line.text, line.length);
    job->summary = message_format("the code alone");
    return true;
}

static bool encode_picture(struct job *job, FILE *stream)
{
    const bool is_label = job->request.label;
    const struct picture picture = is_label ? job->cart->label : sprite_sheet_of(job->cart->rom);
    size_t size;
    void *png = screenshot_encode(&picture, 1, &size);
    const bool written = png && fwrite(png, 1, size, stream) == size;
    free(png);
    job->summary =
        message_format(is_label ? "the label" : "the sprite sheet; a cart's name ends in .p8.png");
    return written;
}

static bool encode_sound(struct job *job, FILE *stream)
{
    const uint8_t *rom = job->cart->rom;
    const int32_t sfx = greater(job->request.sfx, 0), pattern = greater(job->request.music, 0);
    const bool has_music = sound_export_has_music(rom, pattern);
    if (job->request.sfx != NO_SOUND_CHOSEN ||
        (job->request.music == NO_SOUND_CHOSEN && !has_music)) {
        job->summary = message_format("sfx %d", sfx);
        return sound_export_sfx(stream, rom, sfx);
    }
    job->summary = message_format("the music from pattern %d", pattern);
    return has_music ? sound_export_music(stream, rom, pattern)
                     : problem_set(job->problem, "not written: pattern %d is empty", pattern);
}

static bool refuse_drawing(struct job *job, FILE *stream)
{
    (void)stream;
    return problem_set(job->problem, "only PICO-8 exports a picture of the map or of the code");
}

static bool refuse_ending(struct job *job, FILE *stream)
{
    (void)stream;
    return problem_set(job->problem,
                       "the name must end in .p8.png, .p8.rom, .p8, .lua, .png or .wav");
}

static encoder *encoder_for(const char *path)
{
    static const struct {
        const char *ending;
        encoder *encode;
    } formats[] = {
        {".p8.png", encode_cartridge}, {".p8.rom", encode_rom},      {".p8", encode_text},
        {".lua", encode_code},         {".map.png", refuse_drawing}, {".lua.png", refuse_drawing},
        {".png", encode_picture},      {".wav", encode_sound},
    };
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (path_ends_with(path, formats[i].ending))
            return formats[i].encode;
    return refuse_ending;
}

static bool may_write(const struct job *job, const char *path)
{
    const struct cart *cart = job->cart;
    if (!job->exporter->settings->piped_cart && file_is_same(path, cart->path))
        return problem_set_at(job->problem, path, 0, "not written: it is the cart itself");
    for (size_t i = 0; i < cart->origin_count; i++)
        if (file_is_same(path, cart->origins[i].file))
            return problem_set_at(job->problem, path, 0, "not written: the cart includes it");
    return !job->exporter->sandbox || sandbox_may_write(job->exporter->sandbox, path, job->problem);
}

static bool write_file(struct job *job, const char *path)
{
    if (!may_write(job, path))
        return false;
    char *bytes;
    size_t size;
    FILE *stream = open_memstream(&bytes, &size);
    if (!stream)
        return file_fail(path, job->problem);
    problem_set(job->problem, "out of memory");
    const bool is_encoded =
        encoder_for(path)(job, stream) ||
        problem_set_at(job->problem, path, 0, "%s", problem_text(job->problem).text);
    const bool written = file_close(path, stream, job->problem) && is_encoded &&
                         backup_and_replace(job->exporter->settings, job->exporter->log, path,
                                            bytes, size, job->problem);
    free(bytes);
    return written;
}

// `mark` is where the number goes in the name.
static bool write_every_sfx(struct job *job, const char *mark)
{
    const char *name = job->request.name.text;
    for (int32_t sfx = 0; sfx < SFX_COUNT; sfx++) {
        job->request.sfx = sfx;
        if (!write_file(job, path_format("%.*s%d%s", (int)(mark - name), name, sfx, mark + 2).text))
            return false;
    }
    job->summary = message_format("sfx 0 to %d", SFX_COUNT - 1);
    return true;
}

bool export_cart(const struct exporter *exporter, const struct cart *cart,
                 const struct export_request *request, struct problem *problem)
{
    struct job job = {exporter, cart, *request, problem, {"the whole cart"}};
    const char *path = job.request.name.text;
    const char *mark = path_ends_with(path, ".wav") ? strcasestr(path_name(path), "%d") : NULL;
    if (!(mark ? write_every_sfx(&job, mark) : write_file(&job, path)))
        return false;
    log_note(exporter->log, "wrote %s (%s)", path, job.summary.text);
    return true;
}

bool export_can_update(const struct host_settings *settings, const char *cart_path)
{
    struct file_contents file = read_clean_file(settings, cart_path);
    const bool can = file.size > 0 && !settings->piped_cart && file_kind(cart_path) == S_IFREG;
    file_contents_free(&file);
    return can;
}

// Writing a cart that would not change would only make --watch start it again.
static bool update_file(const struct exporter *exporter, const struct file_contents *file,
                        struct p8_changes changes, struct problem *problem)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return file_fail(file->path, problem);
    p8_write(stream, file, changes);
    const bool is_updated =
        file_close(file->path, stream, problem) &&
        ((size == file->size && memcmp(text, file->bytes, size) == 0) ||
         backup_and_replace(exporter->settings, exporter->log, file->path, text, size, problem));
    free(text);
    return is_updated;
}

bool export_update(const struct exporter *exporter, const char *cart_path,
                   struct p8_changes changes, struct problem *problem)
{
    if (!export_can_update(exporter->settings, cart_path))
        return problem_set_at(
            problem, cart_path, 0,
            "only a .p8 file as PICO-8 saves it can be changed; export it as one");
    struct file_contents file = {0};
    const bool is_updated =
        (!exporter->sandbox || sandbox_may_cstore(exporter->sandbox, cart_path, problem)) &&
        file_read(cart_path, &file, problem) && update_file(exporter, &file, changes, problem);
    file_contents_free(&file);
    return is_updated;
}
