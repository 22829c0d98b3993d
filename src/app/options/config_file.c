#include "app/options/config_file.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <stdlib.h>
#include <strings.h>

#include "base/lines.h"
#include "host/files.h"

enum { MISTAKES_REPORTED = 10 };

static const struct binding ctrl_c = {'c', MOD_CTRL, .command = COMMAND_QUIT};

struct config_reader {
    struct config *config;
    struct options options;
    const char *path;
    struct lines lines;
    struct span quoted; // the value on the line last read, if it is in quotes
    int32_t mistakes;
    size_t binding_count, values_used;
    int32_t binding_lines[2 * K_COUNT];

    // The actions that the file binds keys to, or none. These lose their default keys.
    struct binding actions[KEYBOARD_PLAYERS * BUTTON_NAME_COUNT + COMMAND_COUNT];
    size_t action_count;
};

static void report(struct config_reader *reader, int32_t line, const char *cause)
{
    struct problem problem;
    problem_set_at(&problem, reader->path, line, "%s", cause);
    if (++reader->mistakes <= MISTAKES_REPORTED)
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
    struct config_reader *reader = context;
    struct span line;
    if (!lines_next(&reader->lines, &line))
        return NULL;
    const struct span quoted = reader->quoted = quoted_value(line);
    if (quoted.length > 0)
        line =
            span_trim((struct span){line.text, (size_t)(quoted.text - line.text) + quoted.length});
    else
        line = without_trimmings(line);
    if (line.length + sizeof "\n" > (size_t)size) {
        report(reader, reader->lines.number, "this line is too long");
        line.length = 0;
    }
    snprintf(buffer, (size_t)size, "%.*s\n", (int)line.length, line.text);
    return buffer;
}

// A lasting copy, without any quotes around it, and with ~/ spelt out.
static char *keep_value(struct config_reader *reader, const char *value)
{
    size_t length = strlen(value);
    if (reader->quoted.length > 0) // inih has cut its own copy at any " ;"
        value = reader->quoted.text + 1, length = reader->quoted.length - 2;
    const char *home = span_starts_with((struct span){value, length}, "~/") ? getenv("HOME") : NULL;
    if (home)
        value++, length--;
    char *copy = reader->config->values + reader->values_used;
    const size_t room = sizeof reader->config->values - reader->values_used;
    const size_t size =
        1 + (size_t)snprintf(copy, room, "%s%.*s", home ? home : "", (int)length, value);
    if (size > room)
        return NULL;
    reader->values_used += size;
    return copy;
}

static bool find_button(const char *name, struct binding *action, struct problem *problem)
{
    for (const struct button_name *button = button_names; button < button_names + BUTTON_NAME_COUNT;
         button++)
        if (strcasecmp(button->name, name) == 0)
            action->buttons = button->buttons;
    return action->buttons ||
           problem_set(problem,
                       "there is no button called %s; try left, right, up, down, o, x, "
                       "pause or up-left",
                       name);
}

static bool find_command(const char *name, struct binding *action, struct problem *problem)
{
    problem_set(problem, "there is no action called %s; try", name);
    for (enum command command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        if (strcasecmp(command_words[command].name, name) == 0)
            action->command = command;
        problem_set(problem, "%s%s %s", problem->cause.text, command > 1 ? "," : "",
                    command_words[command].name);
    }
    return action->command != COMMAND_NONE;
}

static bool is_redefined(const struct config_reader *reader, const struct binding *action)
{
    for (size_t i = 0; i < reader->action_count; i++)
        if (binding_same_action(&reader->actions[i], action))
            return true;
    return false;
}

// Returns the binding that the key has now, which is an earlier one if it was taken.
static const struct binding *claim_key(struct config_reader *reader, const struct binding *binding)
{
    struct binding *table = reader->config->bindings;
    const struct binding *found = binding_find(table, binding->code, binding->modifiers);
    if (found->code == K_NONE) {
        reader->binding_lines[reader->binding_count] = reader->lines.number;
        table[reader->binding_count++] = *binding;
    }
    return found;
}

static bool bind_keys(struct config_reader *reader, struct binding action, char *keys,
                      struct problem *problem)
{
    if (!is_redefined(reader, &action))
        reader->actions[reader->action_count++] = action;
    if (strcasecmp(keys, "none") == 0)
        return true;
    for (const char *name; (name = strtok_r(keys, ", \t", &keys));) {
        if (!key_parse(name, &action))
            return problem_set(problem,
                               "%s is not a key that tp8 can use; try one like Z, Space, "
                               "Left, F5 or Ctrl-K",
                               name);
        if (action.code == ctrl_c.code && action.modifiers && action.command != COMMAND_QUIT)
            return problem_set(problem, "%s always quits", name);
        const struct binding *bound = claim_key(reader, &action);
        if (!binding_same_action(bound, &action))
            return problem_set(problem, "%s already does something else, by line %d", name,
                               reader->binding_lines[bound - reader->config->bindings]);
    }
    return true;
}

static bool read_setting(struct config_reader *reader, const char *section, const char *name,
                         char *value, struct problem *problem)
{
    struct binding action = {.player = strcasecmp(section, "player2") == 0};
    if (!value)
        return problem_set(problem, "there are too many settings");
    if (!value[0])
        return problem_set(problem, "%s has no value", name);
    if (action.player || strcasecmp(section, "player1") == 0)
        return find_button(name, &action, problem) && bind_keys(reader, action, value, problem);
    if (strcasecmp(section, "keys") == 0)
        return find_command(name, &action, problem) && bind_keys(reader, action, value, problem);
    if (!section[0] || strcasecmp(section, "options") == 0)
        return options_set_default(&reader->options, name, value, problem);
    return problem_set(problem,
                       "%s is in [%s], which is not one of [options], [player1], "
                       "[player2] and [keys]",
                       name, section);
}

// An ini_handler. It reports its own mistakes, so that those that inih returns are of syntax.
static int on_setting(void *context, const char *section, const char *name, const char *value)
{
    struct config_reader *reader = context;
    struct problem problem;
    if (!read_setting(reader, section, name, keep_value(reader, value), &problem))
        report(reader, reader->lines.number, problem_text(&problem).text);
    return true;
}

static void add_default_keys(struct config_reader *reader)
{
    for (const struct binding *usual = default_bindings; usual->code != K_NONE; usual++)
        if (!is_redefined(reader, usual))
            claim_key(reader, usual);
    claim_key(reader, &ctrl_c);
    reader->options.terminal.bindings = reader->config->bindings;
}

// What is copied from a web page may have no-break spaces, which look like any other.
static void break_spaces(const struct file_contents *file)
{
    static const char no_break[] = NO_BREAK_SPACE;
    for (uint8_t *at = file->bytes;
         (at = memmem(at, file->size - (size_t)(at - file->bytes), no_break, strlen(no_break)));)
        memset(at, ' ', strlen(no_break));
}

static void read_file(struct config_reader *reader)
{
    struct file_contents file;
    struct problem problem;
    if (!file_read(reader->path, &file, &problem)) {
        if (reader->options.config_path || (errno != ENOENT && errno != ENOTDIR)) {
            fprintf(stderr, "%s\n", problem_text(&problem).text);
            reader->mistakes++;
        }
        return;
    }
    break_spaces(&file);
    reader->lines = lines_of(file.bytes, file.size);
    int line = 0;
    if (lines_are_utf16(file.bytes, file.size))
        report(reader, 1, LINES_UTF16_ADVICE);
    else if ((line = ini_parse_stream(next_line, reader, on_setting, reader)))
        report(reader, line, "expected NAME = VALUE, or [SECTION]");
    add_default_keys(reader);
    file_contents_free(&file);
}

bool config_apply(struct config *config, struct options *options)
{
    const struct path folder = path_xdg("XDG_CONFIG_HOME", ".config");
    const struct path usual = folder.text[0] ? path_format("%s/config.ini", folder.text) : folder;
    struct config_reader reader = {.config = config,
                                   .options = *options,
                                   .path =
                                       options->config_path ? options->config_path : usual.text};
    memset(config->bindings, 0, sizeof config->bindings);
    read_file(&reader);
    if (reader.mistakes)
        return options->host.scripted;
    if (options->host.scripted)
        options->terminal = reader.options.terminal;
    else
        *options = reader.options;
    return true;
}
