#include "picker/picker.h"

#include <stdlib.h>

#include "folders.h"
#include "front/play.h"
#include "picker/list.h"
#include "player/time/attic.h"

enum { READING_SLICE = 20 * MILLISECOND }; // the longest that a key waits while titles are read

struct picker {
    struct front *front;
    const char *title;         // of the top folder
    struct path top, real_top; // as it was given, and where it really is
    struct list list;
};

// The part of the open folder's path below the top one, from its slash.
static const char *subfolder(const struct picker *picker)
{
    return picker->list.catalogue.folder.text + strlen(picker->top.text);
}

static bool open_folder(struct picker *picker, const char *folder, struct problem *problem)
{
    const struct options *options = picker->front->options;
    struct catalogue catalogue;
    if (!catalogue_open(&catalogue, folder, options->kiosk ? picker->real_top.text : NULL, options,
                        problem))
        return false;
    catalogue_close(&picker->list.catalogue);
    picker->list = (struct list){.catalogue = catalogue};
    return true;
}

static void go_to(struct picker *picker, const char *folder, const char *chosen)
{
    struct problem problem;
    if (open_folder(picker, folder, &problem))
        list_choose(&picker->list, chosen);
    else
        picker->list.preview.caption = problem_text(&problem);
}

static void go_up(struct picker *picker)
{
    if (!subfolder(picker)[0])
        return;
    struct path parent = picker->list.catalogue.folder;
    char *slash = strrchr(parent.text, '/');
    *slash = '\0';
    go_to(picker, parent.text, slash + 1);
}

// Afterwards a short list is made again, with this cart first. In a long one, the user keeps their
// place.
static void play(struct picker *picker, const struct entry *entry, bool resumes)
{
    const struct path folder = picker->list.catalogue.folder, name = path_format("%s", entry->name);
    const struct path path = catalogue_path(&picker->list.catalogue, entry);
    struct options options = *picker->front->options;
    options.cart_path = path.text;
    options.resume |= resumes;
    play_cart(picker->front, &options);
    journal_begin_run(&picker->front->journal); // the last failure has been shown
    if (picker->list.catalogue.count <= (size_t)picker->list.visible_rows)
        go_to(picker, folder.text, name.text);
}

static void take_key(struct picker *picker, const struct key *key)
{
    struct list *list = &picker->list;
    const bool takes_back = key->code == K_ESCAPE || key->code == K_BACKSPACE;
    const struct entry *entry =
        key->code == K_ENTER || key->code == K_RIGHT ? list_current(list) : NULL;
    if (entry && entry->kind == ENTRY_FOLDER)
        go_to(picker, catalogue_path(&list->catalogue, entry).text, "");
    else if (entry && key->code == K_ENTER)
        play(picker, entry, false);
    else if (key->code == K_LEFT || (takes_back && !list->filter[0]))
        go_up(picker);
    else
        list_take_key(list, key);
}

static bool can_resume(const struct picker *picker)
{
    const struct entry *entry = list_current(&picker->list);
    return entry && entry->kind != ENTRY_FOLDER &&
           attic_has_run_to_offer(picker->front->options,
                                  catalogue_path(&picker->list.catalogue, entry).text);
}

static void draw(struct picker *picker, struct page *page)
{
    const struct catalogue *catalogue = &picker->list.catalogue;
    const bool has_recent = catalogue->count > 0 && catalogue->entries[0].kind == ENTRY_RECENT;
    const struct key_list offer = front_hint(picker->front, COMMAND_RESUME, "   ", " resumes");
    const struct path footer =
        path_format("Enter opens%s%s%s%s%s", can_resume(picker) ? offer.text : "",
                    subfolder(picker)[0] ? "   Left goes up" : "",
                    front_hint(picker->front, COMMAND_HELP, "   ", " lists the keys").text,
                    front_hint(picker->front, COMMAND_QUIT, "   ", " quits").text,
                    has_recent ? "   * recent" : "");
    list_draw(&picker->list, page, path_format("%s%s", picker->title, subfolder(picker)).text,
              footer.text);
}

static void browse(struct picker *picker)
{
    struct front *front = picker->front;
    for (bool is_reading = true;;) {
        struct page *page = terminal_open_page(front->terminal);
        draw(picker, page);
        const enum command command = front_wait(front, is_reading ? 0 : NEVER);
        if (command == COMMAND_QUIT)
            return;
        for (struct key key; page->is_open && page_take_key(page, &key);)
            take_key(picker, &key);
        if (command == COMMAND_RESUME && can_resume(picker))
            play(picker, list_current(&picker->list), true);
        front_obey(front, command);
        is_reading = list_read_on(&picker->list, clock_now() + READING_SLICE);
    }
}

// A build that has not been installed has its carts where its source is.
static struct path own_carts(void)
{
    struct path source = {SOURCE_CARTS}, program;
    if (source.text[0] != '/' && realpath("/proc/self/exe", program.text))
        source = path_beside(program.text, SOURCE_CARTS);
    const bool uninstalled = !file_kind(INSTALLED_CARTS) && file_kind(source.text);
    return uninstalled ? source : (struct path){INSTALLED_CARTS};
}

static bool open_top(struct picker *picker, struct problem *problem)
{
    const struct options *options = picker->front->options;
    char *top = picker->top.text;
    picker->top = options->cart_path ? path_format("%s", options->cart_path) : own_carts();
    for (size_t length = strlen(top); length > 1 && top[length - 1] == '/';)
        top[--length] = '\0';
    if (!realpath(top, picker->real_top.text))
        return file_fail(top, problem);
    picker->title = options->cart_path ? path_name(picker->real_top.text) : "tp8's carts";
    return open_folder(picker, top, problem);
}

int picker_run(struct front *front)
{
    struct picker picker = {.front = front};
    struct problem problem;
    if (!open_top(&picker, &problem)) {
        journal_set_failure(&front->journal, &problem);
        return EXIT_FAILURE;
    }
    const bool has_terminal = front_take_terminal(front);
    if (has_terminal)
        browse(&picker);
    catalogue_close(&picker.list.catalogue);
    return has_terminal ? EXIT_SUCCESS : EXIT_USAGE;
}
