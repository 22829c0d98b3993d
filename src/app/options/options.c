#include "app/options/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "remote/ssh.h"

// Takes an option's argument into its field of struct options, or says what is wrong with it.
typedef bool option_reader(void *field, const char *argument, struct problem *problem);

static option_reader read_flag, read_text, read_url, read_cart, read_headless_cart, read_frames,
    read_volume, read_repeated, read_screenshot_scale, read_gif_scale, read_gif_seconds,
    read_display, read_off_flag, read_keyboard, read_colours, read_bandwidth, read_guests,
    read_seconds, show_help, show_version;

// An option is for the command line alone (ARG), or may be given a default in config.ini too (ANY).
enum option_place { ARG, ANY };

struct option_entry {
    enum option_place place;
    const char *spelling; // with the dashes that --help shows; one or two are always accepted
    const char *argument; // its name, or NULL if it takes none
    option_reader *read;
    size_t offset;
    const char *help;
};

#define FIELD(name) offsetof(struct options, name)

static const struct option_entry entries[] = {
    {ANY, "--mute", NULL, read_flag, FIELD(host.mute), "start with the sound off"},
    {ANY, "--volume", "PERCENT", read_volume, FIELD(host.volume_percent),
     "set the volume, from 0 to 100"},
    {ARG, "--resume", NULL, read_flag, FIELD(replay.resume),
     "carry on where the cart's last run ended"},
    {ANY, "--real-cpu", NULL, read_flag, FIELD(replay.real_cpu),
     "slow a busy cart down as PICO-8 does"},

    {ANY, "--display", "MODE", read_display, FIELD(terminal.display),
     "draw the picture in this way"},
    {ANY, "--lettering", "MODE", read_off_flag, FIELD(terminal.hides_lettering),
     "on: show text as characters in a small window"},
    {ANY, "--colours", "DEPTH", read_colours, FIELD(terminal), "use 16, 256 or 24-bit colours"},
    {ANY, "--keyboard", "MODE", read_keyboard, FIELD(terminal.keyboard),
     "read the keys in this way"},
    {ANY, "--bandwidth", "KBIT", read_bandwidth, FIELD(terminal.bandwidth_kbit),
     "send at most KBIT kilobits a second"},
    {ANY, "--rollback", "MODE", read_off_flag, FIELD(no_rollback),
     "on: over a link, keys act on the frame you saw"},
    {ARG, "--diagnose", NULL, read_flag, FIELD(diagnose), "report on the terminal and exit"},

    {ARG, "--config", "FILE", read_text, FIELD(config_path), "read FILE in place of config.ini"},
    {ANY, "--home", "DIR", read_text, FIELD(host.home),
     "keep saves in DIR, which may be PICO-8's own"},
    {ANY, "--library", "DIR", read_repeated, FIELD(libraries),
     "list the carts in DIR on the first screen"},
    {ARG, "-splore", NULL, read_flag, FIELD(splore), "browse the games on the BBS"},
    {ANY, "--bbs", "URL", read_url, FIELD(bbs_url),
     "download from URL in place of Lexaloffle's BBS"},
    {ANY, "-root_path", "DIR", read_text, FIELD(host.root_path),
     "let the cart read in and below DIR"},
    {ARG, "--allow-writes", NULL, read_flag, FIELD(host.allow_writes),
     "let printh and cstore write in the cart's folder"},
    {ARG, "--kiosk", NULL, read_flag, FIELD(host.kiosk),
     "for guests: write nothing, and read no saves"},

    {ARG, "--keep-saves", NULL, read_flag, FIELD(host.keeps_saves),
     "with --kiosk, keep the carts' saves"},
    {ARG, "--idle-limit", "SECS", read_seconds, FIELD(terminal.idle_limit),
     "end after SECS with no key"},
    {ARG, "--share", "NAME", read_text, FIELD(share_name), "let others join this game, as NAME"},
    {ARG, "--allow", "USER", read_guests, FIELD(guests), "let USER, or a group, join it too"},
    {ARG, "--join", NULL, read_flag, FIELD(join), "join the game that is named, or list them"},
    {ARG, "--spectate", NULL, read_flag, FIELD(spectate), "join it only to watch"},
    {ARG, "--serve", NULL, read_flag, FIELD(serve), "be the server's end of an ssh address"},
    {ARG, "--watch", NULL, read_flag, FIELD(watch), "restart the cart whenever it is saved"},
    {ARG, "--check", NULL, read_flag, FIELD(check), "compile each CART, and count its tokens"},
    {ARG, "--profile", "FILE", read_text, FIELD(replay.profile_path),
     "write the CPU of each function and line to FILE"},
    {ARG, "--export", "FILE", read_repeated, FIELD(exports),
     "write a .p8.png, .p8.rom, .p8, .lua, .png or .wav"},
    {ARG, "--import", "FILE", read_repeated, FIELD(imports), "read the sprite sheet from a PNG"},

    {ARG, "--headless", NULL, read_flag, FIELD(host.headless),
     "run without a terminal, as fast as possible"},
    {ARG, "--frames", "N", read_frames, FIELD(frames), "stop after N frames"},
    {ARG, "--input", "FILE", read_text, FIELD(replay.input_path),
     "play the buttons or the recording in FILE"},
    {ARG, "--record", "FILE", read_text, FIELD(replay.record_path),
     "write a recording of the run to FILE"},
    {ARG, "--dump", "FILE", read_text, FIELD(dump_path),
     "write every frame to FILE, a byte a pixel"},
    {ARG, "--wav", "FILE", read_text, FIELD(wav_path), "write the sound to FILE"},
    {ARG, "--screenshot", "FILE", read_text, FIELD(screenshot_path),
     "write the last frame to FILE, as a PNG"},
    {ARG, "--gif", "FILE", read_text, FIELD(gif_path), "write the whole run to FILE, as a GIF"},

    {ARG, "-run", "CART", read_cart, 0, "play CART"},
    {ARG, "-x", "CART", read_headless_cart, 0, "run CART with --headless"},
    {ARG, "-p", "STRING", read_text, FIELD(host.parameter), "give STRING to the cart, as stat(6)"},
    {ARG, "-i", "FILE", read_text, FIELD(host.serial_in_path), "let serial(0x806) read FILE"},
    {ARG, "-o", "FILE", read_text, FIELD(host.serial_out_path), "let serial(0x807) write FILE"},
    {ANY, "-desktop", "DIR", read_text, FIELD(host.capture.folder),
     "save screenshots and GIFs in DIR"},
    {ANY, "-screenshot_scale", "N", read_screenshot_scale, FIELD(host.capture.screenshot_scale),
     "enlarge screenshots N times, up to 8"},
    {ANY, "-gif_scale", "N", read_gif_scale, FIELD(host.capture.gif_scale),
     "enlarge GIFs N times, up to 4"},
    {ANY, "-gif_len", "N", read_gif_seconds, FIELD(host.capture.gif_seconds),
     "put the last N seconds in a GIF, up to 120"},

    {ARG, "--help", NULL, show_help, 0, "show this help and exit"},
    {ARG, "--version", NULL, show_version, 0, "show the version and exit"},
};

// PICO-8's options that need nothing done here. The first IGNORED_FLAG_COUNT take no argument.
// clang-format off
static const char *const ignored_names[] = {
    "load",
    "accept_future", "background_sleep_ms", "displays_x", "displays_y", "draw_rect",
    "foreground_sleep_ms", "frameless", "fullscreen_method", "global_api", "gui_theme", "height",
    "joystick", "pixel_perfect", "preblit_scale", "software_blit", "timeout", "width", "window_x",
    "window_y", "windowed",
};
// clang-format on
enum { IGNORED_COUNT = sizeof ignored_names / sizeof *ignored_names, IGNORED_FLAG_COUNT = 1 };

enum { PICO8_FULL_VOLUME = 256 };
enum { ENTRY_COUNT = sizeof entries / sizeof *entries, HELP_COLUMN = 23 };
enum { FASTEST_LINK_KBIT = 10 * 1000 * 1000, KIOSK_IDLE_SECONDS = 600 };

// `complaint` is NULL if getopt has made it already.
static _Noreturn void refuse(const char *complaint, const char *argument)
{
    if (complaint)
        fprintf(stderr, "tp8: %s\n", message_format("%s%s", complaint, argument).text);
    fputs("Try 'tp8 --help' for more information.\n", stderr);
    exit(EXIT_USAGE);
}

static struct message list_of(const char *const words[])
{
    struct message list = {""};
    for (const char *const *word = words; *word; word++)
        list = message_format("%s%s%s", list.text, word == words ? "" : ", ", *word);
    return list;
}

// Returns the argument's place among the words, or else -1.
static int32_t read_word(const char *argument, const char *const words[], struct problem *problem)
{
    for (int32_t i = 0; words[i]; i++)
        if (strcmp(words[i], argument) == 0)
            return i;
    problem_set(problem, "takes one of %s; found %s", list_of(words).text, argument);
    return -1;
}

// On the command line a flag has no argument.
static bool read_flag(void *field, const char *argument, struct problem *problem)
{
    static const char *const words[] = {"yes", "no", "true", "false", "on", "off", "1", "0", NULL};
    for (size_t i = 0; words[i]; i++) {
        if (!argument || strcmp(argument, words[i]) == 0) {
            *(bool *)field = i % 2 == 0;
            return true;
        }
    }
    return problem_set(problem, "takes yes or no, not %s", argument);
}

static bool read_text(void *field, const char *argument, struct problem *problem)
{
    (void)problem;
    *(const char **)field = argument;
    return true;
}

static bool read_repeated(void *field, const char *argument, struct problem *problem)
{
    struct repeated_option *option = field;
    if (option->count == MOST_REPEATS)
        return problem_set(problem, "can be given at most %d times", MOST_REPEATS);
    option->texts[option->count++] = argument;
    return true;
}

static bool read_url(void *field, const char *argument, struct problem *problem)
{
    *(const char **)field = argument;
    return http_is_url(argument) ||
           problem_set(problem, "takes a URL that starts with http:// or https://, not %s",
                       argument);
}

static bool read_cart(void *field, const char *argument, struct problem *problem)
{
    (void)problem;
    struct options *options = field;
    if (options->host.cart_path)
        refuse("one cart at a time; the second is ", argument);
    options->host.cart_path = argument;
    return true;
}

static bool read_headless_cart(void *field, const char *argument, struct problem *problem)
{
    struct options *options = field;
    options->host.headless = true;
    return read_cart(options, argument, problem);
}

// Negative unless the argument is a whole number up to `most`.
static int64_t read_count(const char *argument, int64_t most)
{
    char *end;
    errno = 0;
    const int64_t count = strtoll(argument, &end, 10);
    return errno || end == argument || *end || count > most ? -1 : count;
}

static bool read_frames(void *field, const char *argument, struct problem *problem)
{
    const int64_t frames = *(int64_t *)field = read_count(argument, INT64_MAX);
    return frames >= 0 || problem_set(problem, "takes a whole number, not %s", argument);
}

static bool read_in_range(void *field, const char *argument, int32_t least, int32_t most,
                          struct problem *problem)
{
    const int64_t number = read_count(argument, most);
    *(int32_t *)field = (int32_t)number;
    return number >= least ||
           problem_set(problem, "takes a number from %d to %d, not %s", least, most, argument);
}

static bool read_volume(void *field, const char *argument, struct problem *problem)
{
    return read_in_range(field, argument, 0, VOLUME_FULL, problem);
}

// With one dash, the volume is on PICO-8's scale.
static bool read_pico8_volume(void *field, const char *argument, struct problem *problem)
{
    int32_t *volume = field;
    if (!read_in_range(volume, argument, 0, PICO8_FULL_VOLUME, problem))
        return false;
    *volume = (*volume * VOLUME_FULL + PICO8_FULL_VOLUME - 1) / PICO8_FULL_VOLUME;
    return true;
}

static bool read_screenshot_scale(void *field, const char *argument, struct problem *problem)
{
    return read_in_range(field, argument, 1, LARGEST_SCREENSHOT_SCALE, problem);
}

static bool read_gif_scale(void *field, const char *argument, struct problem *problem)
{
    return read_in_range(field, argument, 1, LARGEST_GIF_SCALE, problem);
}

static bool read_gif_seconds(void *field, const char *argument, struct problem *problem)
{
    return read_in_range(field, argument, 1, LONGEST_GIF_SECONDS, problem);
}

static bool read_display(void *field, const char *argument, struct problem *problem)
{
    const int32_t found = read_word(argument, display_names, problem);
    *(enum display_mode *)field = (enum display_mode)found;
    return found >= 0;
}

static bool read_keyboard(void *field, const char *argument, struct problem *problem)
{
    const int32_t found = read_word(argument, keyboard_names, problem);
    *(enum keyboard_mode *)field = (enum keyboard_mode)found;
    return found >= 0;
}

// An option that is on unless the user turns it off has a field that says the opposite.
static bool read_off_flag(void *field, const char *argument, struct problem *problem)
{
    const bool is_valid = read_flag(field, argument, problem);
    *(bool *)field = !*(bool *)field;
    return is_valid;
}

static bool read_colours(void *field, const char *argument, struct problem *problem)
{
    struct terminal_settings *settings = field;
    settings->depth_given = strcmp(argument, "auto") != 0;
    const int32_t found = settings->depth_given ? read_word(argument, depth_names, problem) : 0;
    settings->depth = (enum colour_depth)found;
    return found >= 0;
}

static bool read_bandwidth(void *field, const char *argument, struct problem *problem)
{
    const bool is_auto = strcmp(argument, "auto") == 0;
    const bool is_unlimited = strcmp(argument, "unlimited") == 0;
    const int32_t kbit = (int32_t)read_count(argument, FASTEST_LINK_KBIT);
    *(int32_t *)field = is_auto ? BANDWIDTH_AUTO : is_unlimited ? BANDWIDTH_UNLIMITED : kbit;
    return is_auto || is_unlimited || kbit > 0 ||
           problem_set(problem, "takes a number of kilobits, auto or unlimited, not %s", argument);
}

static bool read_guests(void *field, const char *argument, struct problem *problem)
{
    return guest_list_parse(field, argument, problem);
}

// 0 is no limit, which is kept apart from none given.
static bool read_seconds(void *field, const char *argument, struct problem *problem)
{
    const int64_t seconds = read_count(argument, INT32_MAX);
    *(micros *)field = seconds == 0 ? NEVER / 2 : seconds * SECOND;
    return seconds >= 0 || problem_set(problem, "takes a number of seconds, not %s", argument);
}

static _Noreturn void exit_once_printed(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        exit(EXIT_SUCCESS);
    perror("tp8: write error");
    exit(EXIT_FAILURE);
}

static bool show_help(void *field, const char *argument, struct problem *problem)
{
    (void)field, (void)argument, (void)problem;
    puts("Usage: tp8 [OPTION]... [CART | FOLDER | '#ID' | URL | -]\n"
         "  or:  tp8 --check CART...\n"
         "  or:  tp8 CART --export FILE\n"
         "Play a PICO-8 cart (.p8, .p8.png or .p8.rom) in the terminal, or pick one from a\n"
         "folder, by default from your library. With -, read the cart from stdin.\n"
         "With '#ID' or a URL, download it from the BBS or the web: try tp8 '#15133'.\n");
    for (const struct option_entry *entry = entries; entry < entries + ENTRY_COUNT; entry++) {
        const int width =
            printf("  %s %s", entry->spelling, entry->argument ? entry->argument : "");
        printf("%*s%s\n", HELP_COLUMN - width, "", entry->help);
    }
    printf("\nDisplays: %s.\nKeyboard modes: %s.\n", list_of(display_names).text,
           list_of(keyboard_names).text);
    puts("\nArrows move, Z and X are the buttons, Enter pauses, Ctrl-Q quits, and F1 helps.\n"
         "Exit status: 0; 1 if the cart fails; 2 for a wrong call or an unusable terminal.\n"
         "The full manual is 'man tp8'.");
    exit_once_printed();
}

static bool show_version(void *field, const char *argument, struct problem *problem)
{
    (void)field, (void)argument, (void)problem;
    puts(PACKAGE_STRING);
    exit_once_printed();
}

static void check(const struct options *options)
{
    const bool is_elsewhere = options->join || ssh_is_address(options->host.cart_path);
    if ((is_elsewhere || options->share_name) && (options->host.scripted || options->check))
        refuse("a shared or remote game is played in a terminal, with no script", "");
    if (is_elsewhere && (options->share_name || options->watch || options->replay.record_path ||
                         options->replay.profile_path || options->dump_path || options->wav_path ||
                         options->gif_path || options->screenshot_path))
        refuse("--share, --watch and files to write go only with a game that runs here", "");
    if (options->share_name && options->share_name[0] == '.')
        refuse("a game's name cannot start with a dot: ", options->share_name);
    if (options->share_name && path_names_cart(options->share_name))
        refuse("--share takes a name, and then the cart; found ", options->share_name);
    if (!options->host.cart_path && options_need_cart(options))
        refuse("no cart given", "");
    if (options_publish(options) && (options->check || options->watch || options->host.kiosk))
        refuse("--export and --import cannot go with --check, --watch or --kiosk", "");
    if (options->watch && (options->host.headless || options_piped(options)))
        refuse("--watch needs a cart in a file, and a terminal to play it in", "");
    if (options->host.kiosk &&
        (options->host.allow_writes || options->dump_path || options->wav_path ||
         options->host.serial_out_path || options->replay.record_path ||
         options->replay.profile_path || options->screenshot_path || options->gif_path))
        refuse("--kiosk writes nothing, so it cannot go with --allow-writes or a file to write",
               "");
    if (options->replay.resume && (options->host.kiosk || options->replay.input_path))
        refuse("--resume cannot go with --kiosk or --input", "");
}

static const char *name_of(const struct option_entry *entry)
{
    return entry->spelling + strspn(entry->spelling, "-");
}

static uint64_t bit_of(const struct option_entry *entry)
{
    _Static_assert(ENTRY_COUNT <= 64, "each option has a bit in `given`");
    return UINT64_C(1) << (entry - entries);
}

static bool read_option(struct options *options, const struct option_entry *entry, const char *name,
                        const char *argument, struct problem *problem)
{
    return entry->read((char *)options + entry->offset, argument, problem) ||
           problem_set(problem, "%s %s", name, problem_text(problem).text);
}

// Two options mean something else to PICO-8, whose -display is the number of a monitor.
static bool read_argument(struct options *options, struct option_entry entry, char **argv,
                          struct problem *problem)
{
    const char *word = argv[optind - (optarg == argv[optind - 1] ? 2 : 1)];
    const bool has_one_dash = word[1] != '-';
    if (has_one_dash && entry.read == read_display && read_count(optarg, INT32_MAX) >= 0)
        return true;
    if (has_one_dash && entry.read == read_volume) {
        entry.read = read_pico8_volume;
        entry.spelling++;
    }
    return read_option(options, &entry, entry.spelling, optarg, problem);
}

struct options options_parse(int argc, char **argv)
{
    // Each has a value of its own, or getopt would take an ambiguous abbreviation for the first.
    enum { FIRST_VALUE = 256, IGNORED_VALUE = FIRST_VALUE + ENTRY_COUNT };
    struct option known[ENTRY_COUNT + IGNORED_COUNT + 1] = {0};
    for (int i = 0; i < ENTRY_COUNT; i++) {
        const int argument = entries[i].argument ? required_argument : no_argument;
        known[i] = (struct option){name_of(&entries[i]), argument, NULL, FIRST_VALUE + i};
    }
    for (int i = 0; i < IGNORED_COUNT; i++) {
        const int argument = i < IGNORED_FLAG_COUNT ? no_argument : required_argument;
        known[ENTRY_COUNT + i] =
            (struct option){ignored_names[i], argument, NULL, IGNORED_VALUE + i};
    }

    struct options options = {.frames = FRAMES_UNLIMITED, .host.volume_percent = VOLUME_FULL};
    struct problem problem;
    for (int value; (value = getopt_long_only(argc, argv, "", known, NULL)) != -1;) {
        if (value < FIRST_VALUE)
            refuse(NULL, NULL);
        if (value >= IGNORED_VALUE)
            continue;
        const struct option_entry *entry = &entries[value - FIRST_VALUE];
        options.given |= bit_of(entry);
        if (!read_argument(&options, *entry, argv, &problem))
            refuse(problem_text(&problem).text, "");
    }
    while (optind < argc && !(options.check && options.host.cart_path))
        read_cart(&options, argv[optind++], &problem);
    options.more_carts = argv + optind;
    options.host.scripted = options.host.headless || options.replay.input_path;
    options.terminal.uses_no_devices = options.host.kiosk || options.host.scripted;
    options.join |= options.spectate;
    if (options.host.kiosk && !options.terminal.idle_limit)
        options.terminal.idle_limit = (micros)KIOSK_IDLE_SECONDS * SECOND;
    check(&options);
    return options;
}

static bool is_named(const struct option_entry *entry, const char *name)
{
    const char *own = name_of(entry);
    for (; *own; own++, name++)
        if (tolower((uint8_t)*name) != *own &&
            !(strchr("-_", *own) && *name && strchr("-_", *name)))
            return false;
    return *name == '\0';
}

bool options_set_default(struct options *options, const char *name, char *value,
                         struct problem *problem)
{
    const struct option_entry *entry = entries;
    while (entry < entries + ENTRY_COUNT && !is_named(entry, name + strspn(name, "-")))
        entry++;
    if (entry == entries + ENTRY_COUNT)
        return problem_set(problem, "there is no option called %s", name);
    if (entry->place != ANY)
        return problem_set(problem, "%s can only be given on the command line", entry->spelling);
    const bool is_path = entry->read == read_text || entry->read == read_repeated;
    if (is_path && value[0] != '/') // it would change with where tp8 is started
        return problem_set(problem, "%s takes a path that starts with / or ~/, not %s", name,
                           value);
    for (char *at = value; *at && !is_path && entry->read != read_url; at++)
        *at = (char)tolower((uint8_t)*at);
    struct options overruled = *options;
    return read_option(options->given & bit_of(entry) ? &overruled : options, entry, name, value,
                       problem);
}
