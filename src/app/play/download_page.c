#include "app/play/download_page.h"

#include "network/download.h"

enum { FIRST_ROW = 2, MARGIN = 1 };

static struct page *draw(struct ui *ui, const struct bbs_id *id, struct message text,
                         const char *keys)
{
    struct page *page = terminal_open_page(ui->terminal);
    page_write(page, 0, 0, page->columns, PAGE_REVERSE,
               message_format(" Download #%s", id->text).text);
    const int32_t width = page->columns - 2 * MARGIN;
    const int32_t row = page_write_paragraph(page, FIRST_ROW, MARGIN, width, PAGE_PLAIN, text.text);
    page_write_paragraph(
        page, row + 1, MARGIN, width, PAGE_BOLD,
        message_format("%s%s", keys, ui_hint(ui, COMMAND_QUIT, " ", " quits.").text).text);
    return page;
}

// Only Y, N and Esc answer, since the player may still be pressing the game's buttons.
enum answer { ANSWER_NONE, ANSWER_YES, ANSWER_NO };

static enum answer await_answer(struct ui *ui, struct page *page, micros deadline)
{
    const enum command command = ui_wait(ui, deadline);
    if (command == COMMAND_QUIT) {
        ui->quit_is_pending = true;
        return ANSWER_NO;
    }
    if (command == COMMAND_SUSPEND)
        ui_run_command(ui, command);
    for (struct key key; page_take_key(page, &key);) {
        if (key.code == K_ESCAPE || (key.code == 'n' && deadline == NEVER))
            return ANSWER_NO;
        if (key.code == 'y' && deadline == NEVER)
            return ANSWER_YES;
    }
    return ANSWER_NONE;
}

static bool ask(struct ui *ui, const struct bbs_id *id, struct message question, const char *keys)
{
    enum answer answer;
    do
        answer = await_answer(ui, draw(ui, id, question, keys), NEVER);
    while (answer == ANSWER_NONE);
    return answer == ANSWER_YES;
}

// It is still PROGRESS_BUSY if the user has cancelled.
static enum progress watch(struct ui *ui, const struct bbs_id *id, struct download *download,
                           struct problem *problem)
{
    enum progress progress;
    while ((progress = download_continue(download, problem)) == PROGRESS_BUSY) {
        struct page *page = draw(ui, id, request_status(&download->request), "Esc cancels.");
        if (await_answer(ui, page, clock_now() + REQUEST_POLL_INTERVAL) == ANSWER_NO)
            break;
    }
    return progress;
}

bool download_page_fetch(struct ui *ui, const struct bbs_id *id, struct path *path)
{
    const struct path data_folder = sandbox_data_folder(&ui->options->host);
    const struct message name = message_format("#%s", id->text);
    struct problem problem;
    enum progress progress;
    terminal_close_page(ui->terminal); // another may be open, with a picture on it
    do {
        struct download download;
        download_start(&download, ui->options->network, data_folder.text, name.text);
        progress = watch(ui, id, &download, &problem);
        *path = download.path;
        download_close(&download);
    } while (progress == PROGRESS_FAILED &&
             ask(ui, id, message_format("It failed: %s.", problem.cause.text),
                 "Y tries again. N goes on without it."));
    terminal_close_page(ui->terminal);
    if (progress == PROGRESS_FAILED)
        log_note(&ui->log, "%s: %s", name.text, problem.cause.text);
    return progress == PROGRESS_DONE;
}

bool download_page_ask(struct ui *ui, const struct bbs_id *id)
{
    const struct message question =
        message_format("This game wants another cart from %s. May it download that one, and any "
                       "more that it needs?",
                       ui->options->network->bbs_url.text);
    const bool may = ask(ui, id, question, "Y allows it from now on. N refuses for this run.");
    terminal_close_page(ui->terminal);
    return may;
}
