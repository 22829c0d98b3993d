#include "host/export_request.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/picture.h"
#include "base/rom.h"

// Looked for first, since such a request has switches and further carts of its own.
static bool refuse_player(const char *text, struct problem *problem)
{
    struct path words = path_format("%s", text);
    char *rest = words.text;
    for (const char *word; (word = strsep(&rest, " "));)
        if (path_ends_with(word, ".html") || path_ends_with(word, ".bin"))
            return problem_set_at(problem, word, 0,
                                  "HTML and binaries hold PICO-8's own player, so only PICO-8 can "
                                  "export them; tp8 can write a .p8.png");
    return true;
}

static bool take_number(char **rest, const char *name, int32_t limit, int32_t *number,
                        struct problem *problem)
{
    const char *word = strsep(rest, " ");
    char *end = NULL;
    const long value = word ? strtol(word, &end, 10) : -1;
    *number = (int32_t)value;
    return (value >= 0 && value < limit && end != word && !*end) ||
           problem_set(problem, "%s takes a number from 0 to %d", name, limit - 1);
}

static bool take_switch(struct export_request *request, const char *word, char **rest,
                        struct problem *problem)
{
    const struct {
        const char *name;
        int32_t *number, limit;
    } numbers[] = {
        {"-sfx", &request->sfx, SFX_COUNT},     {"-music", &request->music, PATTERN_COUNT},
        {"-x", &request->at.x, PICTURE_SIZE},   {"-y", &request->at.y, PICTURE_SIZE},
        {"-s", &request->shrink, PICTURE_SIZE},
    };
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (strcasecmp(word, numbers[i].name) == 0)
            return take_number(rest, word, numbers[i].limit, numbers[i].number, problem);
    if (strcasecmp(word, "-l") == 0)
        request->label = true;
    else if (strcasecmp(word, "-t") == 0)
        request->code_only = true;
    else if (strcasecmp(word, "-f") != 0) // which means something only for HTML
        return problem_set(problem, "there is no switch %s; try -l, -t, -sfx, -music, -x, -y or -s",
                           word);
    return true;
}

bool export_request_parse(struct export_request *request, const char *text, struct problem *problem)
{
    *request = (struct export_request){.sfx = NO_SOUND_CHOSEN, .music = NO_SOUND_CHOSEN};
    if (!refuse_player(text, problem))
        return false;
    struct path words = path_format("%s", text);
    char *rest = words.text, *name = request->name.text;
    for (const char *word; (word = strsep(&rest, " "));) {
        if (word[0] != '-' || !isalpha((uint8_t)word[1]) || strchr(word, '.'))
            request->name = path_format("%s%s%s", name, name[0] ? " " : "", word);
        else if (!take_switch(request, word, &rest, problem))
            return false;
    }
    for (size_t length = strlen(name); length > 0 && name[length - 1] == ' ';)
        name[--length] = '\0';
    return name[0] || problem_set(problem, "no file is named, as in -l label.png");
}
