#include "app/together/menu.h"

#include <sys/param.h>

#include "app/play/text_page.h"
#include "base/lines.h"
#include "remote/sockets.h"

enum { FIRST_ROW = 2, OTHER_ROWS = 4 };

void menu_add(struct menu_rows *rows, enum list_mark mark, const char *name)
{
    static const char remark[] = "There are more; name a folder or a cart in the address.";
    if (rows->is_cut_short)
        return;
    rows->is_cut_short = rows->length + strlen(name) + sizeof remark + 4 > PACKET_LIMIT;
    rows->length += (size_t)sprintf(rows->text + rows->length, "%c%s\n",
                                    rows->is_cut_short ? LIST_REMARK : (int)mark,
                                    rows->is_cut_short ? remark : name);
}

static void add_game(void *rows, const char *name)
{
    menu_add(rows, LIST_GAME, name);
}

static void add_own_game(void *rows, const char *name)
{
    if (!strchr(name, '/'))
        add_game(rows, name);
}

void menu_add_games(struct menu_rows *rows, bool only_own)
{
    games_on_offer(only_own ? add_own_game : add_game, rows);
}

// Writes the rows around the cursor, and returns the one that is under it.
static struct span draw(struct page *page, const char *title, const struct menu_rows *rows,
                        int32_t *cursor)
{
    struct lines lines = lines_of(rows->text, rows->length);
    struct span line, current = {"", 0};
    while (lines_next(&lines, &line))
        continue;
    *cursor = MAX(MIN(*cursor, lines.number - 1), 0);
    const int32_t shown = MAX(page->rows - OTHER_ROWS, 1), top = *cursor / shown * shown;
    page_write(page, 0, 0, page->columns, PAGE_REVERSE, path_format(" %s", title).text);
    if (lines.number == 0)
        page_write(page, FIRST_ROW, 1, page->columns - 1, PAGE_DIM, "There is nothing here.");
    for (lines = lines_of(rows->text, rows->length); lines_next(&lines, &line);) {
        const int32_t row = lines.number - 1;
        if (row < top || row >= top + shown || line.length == 0)
            continue;
        const char *suffix = line.text[0] == LIST_FOLDER ? "/"
                             : line.text[0] == LIST_GAME ? "   (being played now)"
                                                         : "";
        current = row == *cursor ? line : current;
        page_write(
            page, FIRST_ROW + row - top, 0, page->columns,
            row == *cursor ? PAGE_REVERSE : PAGE_PLAIN,
            path_format("  %.*s%s", (int)MIN(line.length - 1, NAME_MAX), line.text + 1, suffix)
                .text);
    }
    return current;
}

struct menu_choice menu_choose(struct ui *ui, const char *title, const struct menu_rows *rows)
{
    for (int32_t cursor = 0;;) {
        struct page *page = terminal_open_page(ui->terminal);
        const struct span row = draw(page, title, rows, &cursor);
        const bool is_game = row.length > 0 && row.text[0] == LIST_GAME;
        const struct key_list footer = ui_hint(
            ui, COMMAND_QUIT,
            is_game ? "Enter joins   W watches   " : "Enter opens   Left goes back   ", " quits");
        page_write(page, page->rows - 1, 1, page->columns - 1, PAGE_DIM, footer.text);
        const enum command command = ui_wait(ui, page->event_count > 0 ? 0 : NEVER);
        if (command == COMMAND_QUIT)
            return (struct menu_choice){.action = MENU_QUIT};
        ui_run_command(ui, command);
        struct key key;
        if (!page_take_key(page, &key))
            continue;
        if (key.code == K_LEFT || key.code == K_ESCAPE || key.code == K_BACKSPACE)
            return (struct menu_choice){.action = MENU_BACK};
        if (row.length > 0 && row.text[0] != LIST_REMARK &&
            (key.code == K_ENTER || (is_game && key.code == 'w')))
            return (struct menu_choice){MENU_CHOSEN, row.text[0], key.code == 'w',
                                        path_format("%.*s", (int)row.length - 1, row.text + 1)};
        cursor += scroll_step(&key, page->rows - OTHER_ROWS);
    }
}
