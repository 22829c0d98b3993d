#include "player/config_file.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <stdlib.h>
#include <strings.h>

#include "cart/lines.h"
#include "player/files.h"
#include "terminal/input/names.h"

enum { MISTAKES_REPORTED = 10 };

static const struct binding last_resort = {'c', MOD_CTRL, .command = COMMAND_QUIT};

struct reading {
    struct config *config;
    struct options options;
    const char *path;
    struct lines lines;
    struct span quoted; // the value on the line last read, if it is in quotes
    int32_t mistakes;
    size_t binding_count, values_used;
    int32_t binding_lines[2 * K_COUNT];

    // Those that the file gives keys to, or takes them all from, and which so lose their defaults.
    struct binding deeds[KEYBOARD_PLAYERS * MOVE_COUNT + COMMAND_COUNT];
    size_t deed_count;
};

static void report(struct reading *reading, int32_t line, const char *cause)
{
    struct problem problem;
    problem_set_at(&problem, reading->path, line, "%s", cause);
    if (++reading->mistakes <= MISTAKES_REPORTED)
        fprintf(stderr, "%s\n", problem_text(&problem).text);
}

// inih would take an indented line for more of the last value, and knows only ';' after a value.
static struct span without_trimmings(struct span line)
{
    line = span_trim(line);
    for (size_t i = 0; i < line.length; i++)
        if (strchr("#;", line.text[i]) && (i == 0 || isblank((uint8_t)line.text[i - 1])))
            line.length = i;
    return line;
}

// The line's value with its quotes, or nothing if it has none. A # or ; between them is no comment.
static struct span quoted_value(struct span line)
{
    line = span_trim(line);
    const size_t uncommented = without_trimmings(line).length;
    size_t name = 0;
    while (name < uncommented && !strchr("=:", line.text[name]))
        name++;
    const struct span value = span_trim(span_after(line, name + 1));
    if (name < uncommented && value.length > 0 && strchr("\"'", value.text[0]))
        for (size_t end = 1; end < value.length; end++)
            if (value.text[end] == value.text[0] &&
                without_trimmings(span_after(value, end + 1)).length == 0)
                return (struct span){value.text, end + 1};
    return (struct span){"", 0};
}

// An ini_reader. inih does not tell its handler which line it is on, so they are counted here.
static char *next_line(char *buffer, int size, void *context)
{
    struct reading *reading = context;
    struct span line;
    if (!lines_next(&reading->lines, &line))
        return NULL;
    const struct span quoted = reading->quoted = quoted_value(line);
    if (quoted.length > 0)
        line =
            span_trim((struct span){line.text, (size_t)(quoted.text - line.text) + quoted.length});
    else
        line = without_trimmings(line);
    if (line.length + sizeof "\n" > (size_t)size) {
        report(reading, reading->lines.number, "this line is too long");
        line.length = 0;
    }
    snprintf(buffer, (size_t)size, "%.*s\n", (int)line.length, line.text);
    return buffer;
}

// A lasting copy, without any quotes around it, and with ~/ spelt out.
static char *keep_value(struct reading *reading, const char *value)
{
    size_t length = strlen(value);
    if (reading->quoted.length > 0) // inih has cut its own copy at any " ;"
        value = reading->quoted.text + 1, length = reading->quoted.length - 2;
    const char *home = span_starts_with((struct span){value, length}, "~/") ? getenv("HOME") : NULL;
    if (home)
        value++, length--;
    char *copy = reading->config->values + reading->values_used;
    const size_t room = sizeof reading->config->values - reading->values_used;
    const size_t size =
        1 + (size_t)snprintf(copy, room, "%s%.*s", home ? home : "", (int)length, value);
    if (size > room)
        return NULL;
    reading->values_used += size;
    return copy;
}

static bool find_move(const char *name, struct binding *deed, struct problem *problem)
{
    for (const struct move *move = moves; move < moves + MOVE_COUNT; move++)
        if (strcasecmp(move->name, name) == 0)
            deed->buttons = move->buttons;
    return deed->buttons ||
           problem_set(problem,
                       "there is no button called %s; try left, right, up, down, o, x, "
                       "pause or up-left",
                       name);
}

static bool find_command(const char *name, struct binding *deed, struct problem *problem)
{
    problem_set(problem, "there is no action called %s; try", name);
    for (enum command command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        if (strcasecmp(command_words[command].name, name) == 0)
            deed->command = command;
        problem_set(problem, "%s%s %s", problem->cause.text, command > 1 ? "," : "",
                    command_words[command].name);
    }
    return deed->command != COMMAND_NONE;
}

static bool is_redefined(const struct reading *reading, const struct binding *deed)
{
    for (size_t i = 0; i < reading->deed_count; i++)
        if (binding_same_deed(&reading->deeds[i], deed))
            return true;
    return false;
}

// Returns the binding that the key has now, which is an earlier one if it was taken.
static const struct binding *claim_key(struct reading *reading, const struct binding *binding)
{
    struct binding *table = reading->config->bindings;
    const struct binding *found = binding_find(table, binding->code, binding->modifiers);
    if (found->code == K_NONE) {
        reading->binding_lines[reading->binding_count] = reading->lines.number;
        table[reading->binding_count++] = *binding;
    }
    return found;
}

static bool bind_keys(struct reading *reading, struct binding deed, char *keys,
                      struct problem *problem)
{
    if (!is_redefined(reading, &deed))
        reading->deeds[reading->deed_count++] = deed;
    if (strcasecmp(keys, "none") == 0)
        return true;
    for (const char *name; (name = strtok_r(keys, ", \t", &keys));) {
        if (!key_parse(name, &deed))
            return problem_set(problem,
                               "%s is not a key that tp8 can use; try one like Z, Space, "
                               "Left, F5 or Ctrl-K",
                               name);
        if (deed.code == last_resort.code && deed.modifiers && deed.command != COMMAND_QUIT)
            return problem_set(problem, "%s always quits", name);
        const struct binding *bound = claim_key(reading, &deed);
        if (!binding_same_deed(bound, &deed))
            return problem_set(problem, "%s already does something else, by line %d", name,
                               reading->binding_lines[bound - reading->config->bindings]);
    }
    return true;
}

static bool read_setting(struct reading *reading, const char *section, const char *name,
                         char *value, struct problem *problem)
{
    struct binding deed = {.player = strcasecmp(section, "player2") == 0};
    if (!value)
        return problem_set(problem, "there are too many settings");
    if (!value[0])
        return problem_set(problem, "%s has no value", name);
    if (deed.player || strcasecmp(section, "player1") == 0)
        return find_move(name, &deed, problem) && bind_keys(reading, deed, value, problem);
    if (strcasecmp(section, "keys") == 0)
        return find_command(name, &deed, problem) && bind_keys(reading, deed, value, problem);
    if (!section[0] || strcasecmp(section, "options") == 0)
        return options_set_default(&reading->options, name, value, problem);
    return problem_set(problem,
                       "%s is in [%s], which is not one of [options], [player1], "
                       "[player2] and [keys]",
                       name, section);
}

// An ini_handler. It reports its own mistakes, so that those that inih returns are of syntax.
static int on_setting(void *context, const char *section, const char *name, const char *value)
{
    struct reading *reading = context;
    struct problem problem;
    if (!read_setting(reading, section, name, keep_value(reading, value), &problem))
        report(reading, reading->lines.number, problem_text(&problem).text);
    return true;
}

static void add_default_keys(struct reading *reading)
{
    for (const struct binding *usual = default_bindings; usual->code != K_NONE; usual++)
        if (!is_redefined(reading, usual))
            claim_key(reading, usual);
    claim_key(reading, &last_resort);
    reading->options.terminal.bindings = reading->config->bindings;
}

// What is copied from a web page may have no-break spaces, which look like any other.
static void break_spaces(const struct cart_file *file)
{
    static const char no_break[] = NO_BREAK_SPACE;
    for (uint8_t *at = file->bytes;
         (at = memmem(at, file->size - (size_t)(at - file->bytes), no_break, strlen(no_break)));)
        memset(at, ' ', strlen(no_break));
}

static void read_file(struct reading *reading)
{
    struct cart_file file;
    struct problem problem;
    if (!file_read(reading->path, &file, &problem)) {
        if (reading->options.config_path || (errno != ENOENT && errno != ENOTDIR)) {
            fprintf(stderr, "%s\n", problem_text(&problem).text);
            reading->mistakes++;
        }
        return;
    }
    break_spaces(&file);
    reading->lines = lines_of(file.bytes, file.size);
    int line = 0;
    if (lines_are_utf16(file.bytes, file.size))
        report(reading, 1, LINES_UTF16_ADVICE);
    else if ((line = ini_parse_stream(next_line, reading, on_setting, reading)))
        report(reading, line, "expected NAME = VALUE, or [SECTION]");
    add_default_keys(reading);
    cart_file_free(&file);
}

bool config_apply(struct config *config, struct options *options)
{
    const struct path folder = path_xdg("XDG_CONFIG_HOME", ".config");
    const struct path usual = folder.text[0] ? path_format("%s/config.ini", folder.text) : folder;
    struct reading reading = {.config = config,
                              .options = *options,
                              .path = options->config_path ? options->config_path : usual.text};
    memset(config->bindings, 0, sizeof config->bindings);
    read_file(&reading);
    if (reading.mistakes)
        return options_scripted(options);
    if (options_scripted(options))
        options->terminal = reading.options.terminal;
    else
        *options = reading.options;
    return true;
}
