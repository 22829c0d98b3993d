#include "app/picker/picker.h"

#include <stdlib.h>

#include "app/picker/list.h"
#include "app/play/play.h"
#include "folders.h"
#include "os/program_path.h"
#include "replay/resume_files.h"

enum { READING_SLICE = 20 * MILLISECOND }; // the longest that a key waits while titles are read

struct picker {
    struct ui *ui;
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
    const struct options *options = picker->ui->options;
    struct catalogue catalogue;
    if (!catalogue_open(&catalogue, folder, options->host.kiosk ? picker->real_top.text : NULL,
                        options, problem))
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
static void play(struct picker *picker, const struct catalogue_item *item, bool resumes)
{
    const struct path folder = picker->list.catalogue.folder, name = path_format("%s", item->name);
    const struct path path = catalogue_path(&picker->list.catalogue, item);
    struct options options = *picker->ui->options;
    options.host.cart_path = path.text;
    options.replay.resume |= resumes;
    struct archive archive;
    struct problem problem;
    const enum archive_outcome outcome = archive_open(&archive, &options.host, &problem);
    if (outcome == ARCHIVE_SEVERAL_GAMES) {
        go_to(picker, path.text, "");
    } else if (outcome == ARCHIVE_FAILED) {
        picker->list.preview.caption = problem_text(&problem);
    } else {
        play_cart(picker->ui, &options);
        log_begin_run(&picker->ui->log); // the last failure has been shown
        if (picker->list.catalogue.count <= (size_t)picker->list.visible_rows)
            go_to(picker, folder.text, name.text);
    }
    archive_free(&archive);
}

static void take_key(struct picker *picker, const struct key *key)
{
    struct list *list = &picker->list;
    const bool takes_back = key->code == K_ESCAPE || key->code == K_BACKSPACE;
    const struct catalogue_item *item =
        key->code == K_ENTER || key->code == K_RIGHT ? list_current(list) : NULL;
    if (item && item->kind == ITEM_FOLDER)
        go_to(picker, catalogue_path(&list->catalogue, item).text, "");
    else if (item && key->code == K_ENTER)
        play(picker, item, false);
    else if (key->code == K_LEFT || (takes_back && !list->filter[0]))
        go_up(picker);
    else
        list_take_key(list, key);
}

static bool can_resume(const struct picker *picker)
{
    const struct catalogue_item *item = list_current(&picker->list);
    if (!item || item->kind == ITEM_FOLDER || picker->ui->options->watch)
        return false;
    const struct path path = catalogue_path(&picker->list.catalogue, item);
    struct host_settings host = picker->ui->options->host;
    host.cart_path = path.text;
    return resume_has_run(&host);
}

static void draw(struct picker *picker, struct page *page)
{
    const struct catalogue *catalogue = &picker->list.catalogue;
    const bool has_recent = catalogue->count > 0 && catalogue->items[0].kind == ITEM_RECENT;
    const struct key_list offer = ui_hint(picker->ui, COMMAND_RESUME, "   ", " resumes");
    const struct path footer = path_format(
        "Enter opens%s%s%s%s%s", can_resume(picker) ? offer.text : "",
        subfolder(picker)[0] ? "   Left goes up" : "",
        ui_hint(picker->ui, COMMAND_HELP, "   ", " lists the keys").text,
        ui_hint(picker->ui, COMMAND_QUIT, "   ", " quits").text, has_recent ? "   * recent" : "");
    list_draw(&picker->list, page, path_format("%s%s", picker->title, subfolder(picker)).text,
              footer.text);
}

static void browse(struct picker *picker)
{
    struct ui *ui = picker->ui;
    for (bool is_reading = true;;) {
        struct page *page = terminal_open_page(ui->terminal);
        draw(picker, page);
        const enum command command = ui_wait(ui, is_reading ? 0 : NEVER);
        if (command == COMMAND_QUIT)
            return;
        for (struct key key; page->is_open && page_take_key(page, &key);)
            take_key(picker, &key);
        if (command == COMMAND_RESUME && can_resume(picker))
            play(picker, list_current(&picker->list), true);
        ui_run_command(ui, command);
        is_reading = list_read_on(&picker->list, clock_now() + READING_SLICE);
    }
}

// A build that has not been installed has its carts where its source is.
static struct path own_carts(void)
{
    struct path source = {SOURCE_CARTS}, program;
    if (source.text[0] != '/' && program_path(program.text))
        source = path_beside(program.text, SOURCE_CARTS);
    const bool uninstalled = !file_kind(INSTALLED_CARTS) && file_kind(source.text);
    return uninstalled ? source : (struct path){INSTALLED_CARTS};
}

static bool open_top(struct picker *picker, struct problem *problem)
{
    const struct options *options = picker->ui->options;
    char *top = picker->top.text;
    picker->top =
        options->host.cart_path ? path_format("%s", options->host.cart_path) : own_carts();
    for (size_t length = strlen(top); length > 1 && top[length - 1] == '/';)
        top[--length] = '\0';
    if (!realpath(top, picker->real_top.text))
        return file_fail(top, problem);
    picker->title = options->host.cart_path ? path_name(picker->real_top.text) : "tp8's carts";
    return open_folder(picker, top, problem);
}

int picker_run(struct ui *ui)
{
    struct picker picker = {.ui = ui};
    struct problem problem;
    if (!open_top(&picker, &problem)) {
        log_set_failure(&ui->log, &problem);
        return EXIT_FAILURE;
    }
    const bool has_terminal = ui_take_terminal(ui);
    if (has_terminal)
        browse(&picker);
    catalogue_close(&picker.list.catalogue);
    return has_terminal ? EXIT_SUCCESS : EXIT_USAGE;
}
