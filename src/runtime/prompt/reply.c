#include "runtime/prompt/reply.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

#include "runtime/api/api.h"

enum { DEEPEST_TABLE = 3, FIRST_GLYPH = 128 };

struct value_writer {
    struct reply *reply;
    lua_State *lua;
    size_t limit;                     // the reply's length at which the rest is left out
    const void *outer[DEEPEST_TABLE]; // the tables that are being written
    size_t depth;
};

void reply_clear(struct reply *reply)
{
    reply->text[reply->length = 0] = '\0';
    reply->restarts = false;
}

void reply_add(struct reply *reply, const char *text)
{
    static const char cut[] = "...\n";
    const size_t most = REPLY_SIZE - sizeof cut;
    if (reply->length > most)
        return;
    const size_t length = strnlen(text, most - reply->length);
    memcpy(reply->text + reply->length, text, length);
    reply->length = (size_t)(stpcpy(reply->text + reply->length + length, text[length] ? cut : "") -
                             reply->text);
}

static void add_characters(struct reply *reply, lua_State *lua, int index, size_t most,
                           bool is_quoted)
{
    size_t length;
    const char *text = lua_tolstring(lua, index, &length);
    for (size_t i = 0; i < MIN(length, most); i++) {
        if (!text[i] || (is_quoted && strchr("\"\\\n", text[i])))
            reply_add(reply, "\\");
        const bool is_line_end = is_quoted && text[i] == '\n';
        reply_add(reply, !text[i] ? "0" : is_line_end ? "n" : (const char[]){text[i], '\0'});
    }
    reply_add(reply, length > most ? "..." : "");
}

void reply_add_string(struct reply *reply, lua_State *lua, int index)
{
    add_characters(reply, lua, index, REPLY_SIZE, false);
}

bool is_identifier(lua_State *lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        return false;
    size_t length;
    const uint8_t *text = (const uint8_t *)lua_tolstring(lua, index, &length);
    for (size_t i = 0; i < length; i++)
        if (text[i] < FIRST_GLYPH && !isalnum(text[i]) && text[i] != '_')
            return false;
    return length > 0 && !isdigit(text[0]);
}

static void write_value(struct value_writer *writer, int index);

// The key and its value are on top of the stack. `*items` counts those that need no key.
static void write_field(struct value_writer *writer, int32_t *items)
{
    lua_State *lua = writer->lua;
    const int key = lua_gettop(lua) - 1;
    if (lua_type(lua, key) == LUA_TNUMBER && lua_tonumber(lua, key) == *items + 1) {
        ++*items;
    } else if (is_identifier(lua, key)) {
        add_characters(writer->reply, lua, key, writer->limit - writer->reply->length, false);
        reply_add(writer->reply, "=");
    } else {
        reply_add(writer->reply, "[");
        write_value(writer, key);
        reply_add(writer->reply, "]=");
    }
    write_value(writer, key + 1);
}

static bool may_open(const struct value_writer *writer, const void *table)
{
    for (size_t i = 0; i < writer->depth; i++)
        if (writer->outer[i] == table)
            return false;
    return writer->depth < DEEPEST_TABLE;
}

static void write_table(struct value_writer *writer, int table)
{
    lua_State *lua = writer->lua;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    const bool is_shown = may_open(writer, lua_topointer(lua, table));
    reply_add(writer->reply, "{");
    lua_pushnil(lua);
    for (int32_t count = 0, items = 0; table_next(lua, table); count++) {
        reply_add(writer->reply, count > 0 ? ", " : "");
        if (!is_shown || writer->reply->length >= writer->limit) {
            reply_add(writer->reply, "...");
            lua_pop(lua, 2);
            break;
        }
        writer->outer[writer->depth++] = lua_topointer(lua, table);
        write_field(writer, &items);
        writer->depth--;
        lua_pop(lua, 1);
    }
    reply_add(writer->reply, "}");
}

static void write_value(struct value_writer *writer, int index)
{
    struct reply *reply = writer->reply;
    lua_State *lua = writer->lua;
    char numeral[NUMERAL_SIZE];
    switch (lua_type(lua, index)) {
    case LUA_TNIL: reply_add(reply, "nil"); break;
    case LUA_TBOOLEAN: reply_add(reply, lua_toboolean(lua, index) ? "true" : "false"); break;
    case LUA_TNUMBER:
        numeral_format(fixed_from_double(lua_tonumber(lua, index)), numeral);
        reply_add(reply, numeral);
        break;
    case LUA_TSTRING:
        reply_add(reply, "\"");
        add_characters(reply, lua, index, writer->limit - MIN(reply->length, writer->limit), true);
        reply_add(reply, "\"");
        break;
    case LUA_TTABLE: write_table(writer, index); break;
    default: reply_add(reply, lua_isthread(lua, index) ? "[thread]" : "[function]");
    }
}

void reply_add_value(struct reply *reply, lua_State *lua, int index, size_t room)
{
    const size_t limit = MIN(reply->length + room, REPLY_SIZE - 1);
    write_value(&(struct value_writer){reply, lua, .limit = limit}, lua_absindex(lua, index));
}
