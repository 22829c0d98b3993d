// Writes bytecode in Lua 5.2's format for binary chunks, which has the host's sizes and byte order.
#include <string.h>

#include <lua.h>

#include "compiler/emit/bytecode.h"

struct chunk_writer {
    struct unit *unit;
    byte_array bytes;
};

static void dump_bytes(const void *bytes, size_t size, struct chunk_writer *out)
{
    unit_append_bytes(out->unit, &out->bytes, bytes, size);
}

static void dump_byte(int32_t value, struct chunk_writer *out)
{
    dump_bytes(&(uint8_t){(uint8_t)value}, 1, out);
}

static void dump_int(int value, struct chunk_writer *out)
{
    dump_bytes(&value, sizeof value, out);
}

static inline void dump_string(const char *prefix, const char *text, size_t length,
                               struct chunk_writer *out)
{
    const size_t size = strlen(prefix) + length + 1;
    dump_bytes(&size, sizeof size, out);
    dump_bytes(prefix, strlen(prefix), out);
    dump_bytes(text, length + 1, out);
}

static void dump_name(const struct variable *variable, struct chunk_writer *out)
{
    if (variable)
        dump_string(variable->kind == VARIABLE_PROMOTED ? UPVALUE_GLOBAL : "", variable->name->text,
                    variable->name->length, out);
    else
        dump_string("(for)", "", 0, out);
}

static void dump_constant(const struct constant *constant, struct chunk_writer *out)
{
    switch (constant->kind) {
    case EXPRESSION_NIL: dump_byte(LUA_TNIL, out); break;
    case EXPRESSION_NUMBER:
        dump_byte(LUA_TNUMBER, out);
        dump_bytes(&constant->number, sizeof constant->number, out);
        break;
    case EXPRESSION_STRING:
        dump_byte(LUA_TSTRING, out);
        dump_string("", constant->string->text, constant->string->length, out);
        break;
    default: dump_byte(LUA_TBOOLEAN, out); dump_byte(constant->kind == EXPRESSION_TRUE, out);
    }
}

static void dump_debug(const struct code *code, struct chunk_writer *out)
{
    const char *source = out->unit->options->is_prompt_line ? BUILTIN_CHUNK_NAME : CHUNK_NAME;
    dump_string("=", source, strlen(source), out);
    dump_int(code->hot.count, out);
    for (int32_t pc = 0; pc < code->hot.count; pc++)
        dump_int(code->hot.items[pc].line, out);
    dump_int(code->scopes.count, out);
    for (int32_t i = 0; i < code->scopes.count; i++) {
        dump_name(code->scopes.items[i].variable, out);
        dump_int(code->scopes.items[i].start, out);
        dump_int(code->scopes.items[i].end, out);
    }
    dump_int(code->upvalues.count, out);
    for (int32_t i = 0; i < code->upvalues.count; i++)
        dump_name(code->upvalues.items[i].variable, out);
}

static void dump_function(const struct code *code, struct chunk_writer *out)
{
    dump_int(code->function->line, out);
    dump_int(code->function->last_line, out);
    dump_byte(code->function->parameters.count, out);
    dump_byte(code->function->has_varargs, out);
    dump_byte(code->frame_size, out);

    dump_int(code->hot.count, out);
    for (int32_t pc = 0; pc < code->hot.count; pc++)
        dump_int((int)(code->hot.items[pc].word | code->hot.items[pc].offset_bits), out);
    dump_int(code->constants.count, out);
    for (int32_t i = 0; i < code->constants.count; i++)
        dump_constant(&code->constants.items[i], out);
    dump_int(code->children.count, out);
    for (int32_t i = 0; i < code->children.count; i++)
        dump_function(code->children.items[i], out);
    dump_int(code->upvalues.count, out);
    for (int32_t i = 0; i < code->upvalues.count; i++) {
        dump_byte(code->upvalues.items[i].in_parent_register, out);
        dump_byte(code->upvalues.items[i].index, out);
    }
    dump_debug(code, out);
}

const char *dump_chunk(const struct code *code, size_t *size)
{
    enum { VERSION = 0x52, OFFICIAL_FORMAT = 0, NUMBERS_ARE_WHOLE = 0 };
    const uint8_t layout[] = {
        VERSION,        OFFICIAL_FORMAT,  __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
        sizeof(int),    sizeof(size_t),   sizeof(uint32_t),
        sizeof(double), NUMBERS_ARE_WHOLE};
    static const char tail[] = "\x19\x93\r\n\x1a\n"; // by which Lua notices changed line endings
    struct chunk_writer out = {.unit = code->unit};
    dump_bytes(LUA_SIGNATURE, strlen(LUA_SIGNATURE), &out);
    dump_bytes(layout, sizeof layout, &out);
    dump_bytes(tail, strlen(tail), &out);
    dump_function(code, &out);
    *size = (size_t)out.bytes.count;
    return out.bytes.items;
}
