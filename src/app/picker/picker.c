#include "app/picker/picker.h"

#include <stdlib.h>

#include "app/picker/layout.h"
#include "app/picker/preview.h"
#include "app/picker/splore.h"
#include "app/play/download_page.h"
#include "app/play/play.h"
#include "app/play/text_page.h"

enum { READING_SLICE = 20 * MILLISECOND }; // the longest that a key waits while titles are read

struct picker {
    struct ui *ui;
    enum tab tab;
    struct browser browser;
    struct splore splores[TAB_COUNT - TAB_FEATURED];
    struct preview preview;
    struct message answer; // to the last key, in place of the preview's caption
    bool search_is_new;    // the library's rows have yet to follow it
};

// NULL in the library.
static struct splore *open_splore(struct picker *picker)
{
    return picker->tab == TAB_LIBRARY ? NULL : &picker->splores[picker->tab - TAB_FEATURED];
}

// Keys that come together change the search together, since the rows may take a while to make.
static struct list *open_list(struct picker *picker)
{
    if (picker->search_is_new)
        browser_make_rows(&picker->browser);
    picker->search_is_new = false;
    return open_splore(picker) ? &open_splore(picker)->list : &picker->browser.list;
}

static bool is_kiosk(const struct picker *picker)
{
    return picker->ui->options->host.kiosk;
}

// Nothing but this leads to splore, and so to the network. A list is fetched only while it shows.
static void open_tab(struct picker *picker, enum tab tab)
{
    if (is_kiosk(picker) || tab == picker->tab)
        return;
    struct splore *splore = open_splore(picker);
    if (splore && splore->state != SPLORE_SHOWING)
        splore_clear(splore);
    picker->tab = tab;
    picker->preview.path.text[0] = '\0';
    splore = open_splore(picker);
    if (splore && splore->state == SPLORE_UNASKED && tab != TAB_SEARCH)
        splore_fetch(splore, 0);
}

// It frees items.
static void refresh(struct picker *picker)
{
    browser_refresh(&picker->browser);
    for (size_t i = 0; i < TAB_COUNT - TAB_FEATURED; i++)
        splore_make_rows(&picker->splores[i]);
    picker->preview.path.text[0] = '\0';
}

static void play(struct picker *picker, const struct item *item, bool resumes)
{
    struct path path = catalogue_path(item);
    const struct bbs_id id = item_missing_id(item);
    if (id.text[0] && !download_page_fetch(picker->ui, &id, &path))
        return;
    struct options options = *picker->ui->options;
    options.host.cart_path = path.text;
    options.replay.resume |= resumes;
    struct archive archive;
    struct problem problem;
    const enum archive_outcome outcome = archive_open(&archive, &options.host, &problem);
    if (outcome == ARCHIVE_NONE || outcome == ARCHIVE_ONE_GAME) {
        play_cart(picker->ui, &options);
        log_begin_run(&picker->ui->log); // the last failure has been shown
    } else {
        picker->answer = problem_text(&problem);
    }
    archive_free(&archive);
    struct list *list = open_list(picker);
    if (id.text[0] && realpath(path.text, list->chosen_path.text) == NULL) // it has a path now
        list_choose(list, NULL);
    refresh(picker);
}

static void activate(struct picker *picker, bool resumes)
{
    struct list *list = open_list(picker);
    struct splore *splore = open_splore(picker);
    list_move(list, 0); // so that the cursor stays with this item
    struct item *item = list_current(list);
    struct problem problem;
    if (!item) {
        if (splore && (splore->state == SPLORE_FAILED ||
                       (splore->state == SPLORE_UNASKED && list->search[0])))
            splore_fetch(splore, splore->page);
        return;
    }
    catalogue_read(&picker->browser.catalogue, item);
    if (item->kind == ITEM_CART) {
        play(picker, item, resumes || (item->resumes && !list->search[0]));
    } else if (item->kind == ITEM_SPLORE) {
        open_tab(picker, TAB_FEATURED);
    } else if (item->kind == ITEM_NEXT_PAGE && splore) {
        splore_fetch(splore, splore->page + 1);
    } else if (item->kind == ITEM_PARTS) {
        picker->browser.shows_parts = true;
        browser_make_rows(&picker->browser);
    } else if (item->kind == ITEM_FOLDER && !browser_enter(&picker->browser, item, &problem)) {
        picker->answer = problem_text(&problem);
    }
}

static void go_back(struct picker *picker)
{
    struct splore *splore = open_splore(picker);
    if (!splore)
        browser_go_back(&picker->browser);
    else if (splore->page > 0)
        splore_fetch(splore, splore->page - 1);
    else
        open_tab(picker, TAB_LIBRARY);
}

static void go_on(struct picker *picker)
{
    struct splore *splore = open_splore(picker);
    const struct item *item = list_current(open_list(picker));
    if (splore && splore_has_next_page(splore))
        splore_fetch(splore, splore->page + 1);
    else if (item && item->kind != ITEM_CART)
        activate(picker, false);
}

static void toggle_favourite(struct picker *picker)
{
    struct list *list = open_list(picker);
    list_move(list, 0);
    struct item *item = list_current(list);
    if (item)
        catalogue_read(&picker->browser.catalogue, item);
    if (!item || item->kind != ITEM_CART || is_kiosk(picker))
        return;
    const struct marks *marks = &picker->browser.marks;
    struct problem problem;
    picker->answer =
        marks_toggle_favourite(marks, item, &problem)
            ? message_format("%s your favourites.",
                             marks_find(&marks->favourites, item) ? "Removed from" : "Added to")
            : problem_text(&problem);
    refresh(picker);
}

static void toggle_order(struct picker *picker)
{
    struct browser *browser = &picker->browser;
    if (open_splore(picker) || !open_list(picker)->title.text[0])
        return;
    browser->sorts_by_played = !browser->sorts_by_played;
    list_choose(&browser->list, NULL);
    browser_make_rows(browser);
}

// In splore, typing starts a new search, which Enter sends. In the library a narrower search starts
// at its first match, and with a wider one the cursor stays where it is.
static void edit_search(struct picker *picker, const struct key *key)
{
    const bool types = key->text[0] && !(key->modifiers & MOD_CTRL);
    if (types && open_splore(picker) && picker->tab != TAB_SEARCH) {
        open_tab(picker, TAB_SEARCH);
        open_list(picker)->search[0] = '\0';
    }
    struct splore *splore = open_splore(picker);
    if (!list_edit_search(splore ? &splore->list : &picker->browser.list, key))
        return;
    if (splore)
        splore_clear(splore);
    else if (types)
        list_choose(&picker->browser.list, NULL);
    picker->search_is_new |= !splore;
}

static void take_key(struct picker *picker, const struct page *page, const struct key *key)
{
    const struct list *list = open_splore(picker) ? open_list(picker) : &picker->browser.list;
    const int32_t step = scroll_step(key, layout_list_height(page, list));
    const bool has_ctrl = key->modifiers & MOD_CTRL;
    if (step != 0)
        list_move(open_list(picker), step);
    else if (key->code == K_ENTER)
        activate(picker, false);
    else if (key->code == K_RIGHT)
        go_on(picker);
    else if (key->code == K_ESCAPE && !list->search[0] && open_splore(picker))
        open_tab(picker, TAB_LIBRARY);
    else if (key->code == K_LEFT || ((key->code == K_ESCAPE || key->code == K_BACKSPACE) &&
                                     !list->search[0] && !open_splore(picker)))
        go_back(picker);
    else if (key->code == K_TAB)
        open_tab(picker,
                 (picker->tab + (key->modifiers & MOD_SHIFT ? TAB_COUNT - 1 : 1)) % TAB_COUNT);
    else if (key->code == 'f' && has_ctrl)
        toggle_favourite(picker);
    else if (key->code == 's' && has_ctrl)
        toggle_order(picker);
    else
        edit_search(picker, key);
}

// A click chooses a row, and a click on the chosen one or on its picture opens it.
static void take_pointer(struct picker *picker, const struct page *page,
                         const struct pointer *pointer)
{
    struct list *list = open_list(picker);
    if (pointer->wheel)
        list_move(list, -pointer->wheel);
    if (pointer->button != MOUSE_LEFT)
        return;
    const struct hit hit = layout_hit(page, list, pointer->x, pointer->y);
    if (hit.kind == HIT_TAB)
        open_tab(picker, (enum tab)hit.number);
    else if (hit.kind == HIT_TITLE && list->can_go_back)
        go_back(picker);
    else if (hit.kind == HIT_DETAIL)
        toggle_order(picker);
    else if (hit.kind == HIT_PICTURE || (hit.kind == HIT_ROW && hit.number == list->cursor))
        activate(picker, false);
    else if (hit.kind == HIT_ROW)
        list_move(list, hit.number - list->cursor);
}

static struct message footer_of(struct picker *picker, const struct list *list)
{
    const struct ui *ui = picker->ui;
    const struct item *item = list_current(list);
    const bool is_cart = item && item->kind == ITEM_CART;
    const bool continues = is_cart && item->resumes && !list->search[0];
    const char *action = continues ? "Enter continues   "
                         : is_cart ? "Enter plays   "
                         : item    ? "Enter opens   "
                                   : "";
    const bool offers_resume = picker->preview.can_resume && !continues;
    return message_format(
        "%s%s%s%s%s%s", action,
        offers_resume ? ui_hint(ui, COMMAND_RESUME, "", " resumes   ").text : "",
        is_cart && !is_kiosk(picker) ? "Ctrl-F favourite   " : "",
        (list->can_go_back || open_splore(picker)) && !offers_resume ? "Left goes back   " : "",
        ui_hint(ui, COMMAND_HELP, "", " help   ").text,
        ui_hint(ui, COMMAND_QUIT, "", " quits").text);
}

static void draw(struct picker *picker, struct page *page)
{
    struct list *list = open_list(picker);
    struct preview *preview = &picker->preview;
    list_scroll(list, layout_list_height(page, list));
    if (!open_splore(picker))
        browser_read_shown(&picker->browser, layout_list_height(page, list));
    struct item *item = list_current(list);
    if (!item || strcmp(preview->path.text, item->path) != 0)
        preview_make(preview, &picker->browser, item);
    page->takes_mouse = true;
    layout_draw(page,
                &(struct picker_screen){
                    .tab = picker->tab,
                    .has_tabs = !is_kiosk(picker),
                    .list = list,
                    .picture = &preview->picture,
                    .favourites = &picker->browser.marks.favourites,
                    .caption = picker->answer.text[0] ? picker->answer.text : preview->caption.text,
                    .footer = footer_of(picker, list).text,
                });
}

// Does a little of what the open list is waiting for, and returns when to do more.
static micros work(struct picker *picker)
{
    open_list(picker);
    if (open_splore(picker))
        return splore_continue(open_splore(picker)) ? clock_now() + REQUEST_POLL_INTERVAL : NEVER;
    return browser_read_on(&picker->browser, clock_now() + READING_SLICE) ? 0 : NEVER;
}

static void browse(struct picker *picker)
{
    struct ui *ui = picker->ui;
    for (micros next_work = 0;; next_work = work(picker)) {
        struct page *page = terminal_open_page(ui->terminal);
        draw(picker, page);
        const enum command command = ui_wait(ui, next_work);
        if (command == COMMAND_QUIT)
            return;
        for (struct event event; page->is_open && page_take_event(page, &event);) {
            picker->answer.text[0] = '\0';
            if (event.kind == EVENT_KEY)
                take_key(picker, page, &event.key);
            else
                take_pointer(picker, page, &event.pointer);
        }
        const struct item *item = list_current(open_list(picker));
        if (command == COMMAND_RESUME && item && home_can_resume(item, ui->options))
            activate(picker, true);
        ui_run_command(ui, command);
    }
}

static int open_and_browse(struct picker *picker)
{
    struct ui *ui = picker->ui;
    struct problem problem;
    if (!browser_open(&picker->browser, ui->options, &problem)) {
        log_set_failure(&ui->log, &problem);
        return EXIT_FAILURE;
    }
    if (!ui_take_terminal(ui))
        return EXIT_USAGE;
    if (ui->options->splore)
        open_tab(picker, TAB_FEATURED);
    browse(picker);
    return EXIT_SUCCESS;
}

int picker_run(struct ui *ui)
{
    struct picker picker = {.ui = ui};
    for (enum bbs_list_kind kind = BBS_FEATURED; kind <= BBS_SEARCH; kind++) {
        picker.splores[kind] = (struct splore){
            .kind = kind, .network = ui->options->network, .marks = &picker.browser.marks};
        splore_clear(&picker.splores[kind]);
    }
    const int status = open_and_browse(&picker);
    for (enum bbs_list_kind kind = BBS_FEATURED; kind <= BBS_SEARCH; kind++)
        splore_close(&picker.splores[kind]);
    browser_close(&picker.browser);
    return status;
}
