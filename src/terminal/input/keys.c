#include "terminal/input/keys.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

struct key_number {
    int32_t number;
    uint8_t code;
};

// CSI 1 ; modifiers LETTER, and SS3 LETTER. The small letters are the keypad's.
static const struct key_number letters[] = {
    {'A', K_UP},      {'B', K_DOWN},
    {'C', K_RIGHT},   {'D', K_LEFT},
    {'F', K_END},     {'H', K_HOME},
    {'M', K_ENTER},   {'P', K_F1},
    {'Q', K_F2},      {'R', K_F3},
    {'S', K_F4},      {'Z', K_TAB},
    {'E', K_OTHER},   {'q', K_END},
    {'r', K_DOWN},    {'s', K_PAGE_DOWN},
    {'t', K_LEFT},    {'v', K_RIGHT},
    {'w', K_HOME},    {'x', K_UP},
    {'y', K_PAGE_UP}, {0},
};

// CSI NUMBER ; modifiers ~
static const struct key_number tildes[] = {
    {1, K_HOME}, {2, K_INSERT}, {3, K_DELETE}, {4, K_END}, {5, K_PAGE_UP}, {6, K_PAGE_DOWN},
    {7, K_HOME}, {8, K_END},    {11, K_F1},    {12, K_F2}, {13, K_F3},     {14, K_F4},
    {15, K_F5},  {17, K_F6},    {18, K_F7},    {19, K_F8}, {20, K_F9},     {21, K_F10},
    {23, K_F11}, {24, K_F12},   {0},
};

// CSI NUMBER ; modifiers u, for keys that are no character. The first ten are the keypad's.
static const struct key_number kitty_numbers[] = {
    {57414, K_ENTER},
    {57417, K_LEFT},
    {57418, K_RIGHT},
    {57419, K_UP},
    {57420, K_DOWN},
    {57421, K_PAGE_UP},
    {57422, K_PAGE_DOWN},
    {57423, K_HOME},
    {57424, K_END},
    {57426, K_DELETE},
    {57441, K_LEFT_SHIFT},
    {57442, K_LEFT_CTRL},
    {57443, K_LEFT_ALT},
    {57444, K_LEFT_SUPER},
    {57447, K_RIGHT_SHIFT},
    {57448, K_RIGHT_CTRL},
    {57449, K_RIGHT_ALT},
    {57450, K_RIGHT_SUPER},
    {0},
};

// Windows' virtual keys, but for letters, digits and function keys.
static const struct key_number virtual_keys[] = {
    {0x08, K_BACKSPACE},  {0x09, K_TAB},       {0x0d, K_ENTER},
    {0x10, K_LEFT_SHIFT}, {0x11, K_LEFT_CTRL}, {0x12, K_LEFT_ALT},
    {0x1b, K_ESCAPE},     {0x20, ' '},         {0x21, K_PAGE_UP},
    {0x22, K_PAGE_DOWN},  {0x23, K_END},       {0x24, K_HOME},
    {0x25, K_LEFT},       {0x26, K_UP},        {0x27, K_RIGHT},
    {0x28, K_DOWN},       {0x2d, K_INSERT},    {0x2e, K_DELETE},
    {0xba, ';'},          {0xbb, '='},         {0xbc, ','},
    {0xbd, '-'},          {0xbe, '.'},         {0xbf, '/'},
    {0xc0, '`'},          {0xdb, '['},         {0xdc, '\\'},
    {0xdd, ']'},          {0xde, '\''},        {0},
};

enum { KITTY_RELEASE = 3, KITTY_FIRST_FUNCTIONAL = 57344 };
enum { ALL_MODIFIERS = MOD_SHIFT | MOD_ALT | MOD_CTRL | MOD_SUPER };

// The fields of a win32-input-mode record, and the bits of its control key state.
enum { WIN32_KEY, WIN32_SCAN, WIN32_CHARACTER, WIN32_DOWN, WIN32_STATE };
enum { WIN32_ALT = 0x03, WIN32_CTRL = 0x0c, WIN32_SHIFT = 0x10 };
enum { WIN32_F1 = 0x70, WIN32_RIGHT_SHIFT_SCAN = 0x36 };

static uint8_t look_up(const struct key_number *table, int32_t number, uint8_t otherwise)
{
    for (; table->number; table++)
        if (table->number == number)
            return table->code;
    return otherwise;
}

static bool is_capital(int32_t character)
{
    return character >= 'A' && character <= 'Z';
}

static uint8_t uncapitalised(int32_t character)
{
    return (uint8_t)(is_capital(character) ? character - 'A' + 'a' : character);
}

static void set_text(struct key *key, int32_t character)
{
    char bytes[MB_LEN_MAX];
    if (character < ' ' || character == K_BACKSPACE || key->motion == MOTION_UP)
        return;
    size_t length = wcrtomb(bytes, (wchar_t)character, &(mbstate_t){0});
    if (length < KEY_TEXT_SIZE)
        memcpy(key->text, bytes, length);
}

struct key key_from_ascii(char byte)
{
    if (byte == '\b' || byte == '\n')
        return (struct key){.code = byte == '\b' ? K_BACKSPACE : K_ENTER};
    if (byte == K_TAB || byte == K_ENTER || byte == K_ESCAPE || byte == K_BACKSPACE)
        return (struct key){.code = (uint8_t)byte};
    if (byte < ' ')
        return (struct key){.code = uncapitalised(byte + '@'), .modifiers = MOD_CTRL};
    return (struct key){
        .code = uncapitalised(byte),
        .modifiers = is_capital(byte) ? MOD_SHIFT : 0,
        .text = {byte},
    };
}

// CSI key:shifted:base ; modifiers:motion ; text u
static void name_kitty_key(struct key *key, const struct sequence *sequence)
{
    int32_t number = sequence->fields[0][0];
    int32_t shifted = sequence->fields[0][1];
    int32_t base = sequence->fields[0][2];
    int32_t text = sequence->fields[2][0];

    // A layout without Latin letters plays by where its keys are.
    int32_t name = number > K_BACKSPACE && base ? base : number;
    key->code =
        name && name <= K_BACKSPACE ? uncapitalised(name) : look_up(kitty_numbers, name, K_OTHER);
    if (!text && number < KITTY_FIRST_FUNCTIONAL && !(key->modifiers & ~MOD_SHIFT))
        text = shifted ? shifted : number;
    set_text(key, text);
}

static uint8_t name_virtual_key(int32_t number, int32_t scan)
{
    if (is_capital(number) || (number >= '0' && number <= '9'))
        return uncapitalised(number);
    if (number >= WIN32_F1 && number <= WIN32_F1 + K_F12 - K_F1)
        return (uint8_t)(K_F1 + number - WIN32_F1);
    uint8_t code = look_up(virtual_keys, number, K_OTHER);
    return code == K_LEFT_SHIFT && scan == WIN32_RIGHT_SHIFT_SCAN ? K_RIGHT_SHIFT : code;
}

static struct key win32_key(const struct sequence *sequence)
{
    int32_t state = sequence->fields[WIN32_STATE][0];
    struct key key = {
        .code = name_virtual_key(sequence->fields[WIN32_KEY][0], sequence->fields[WIN32_SCAN][0]),
        .motion = sequence->fields[WIN32_DOWN][0] ? MOTION_DOWN : MOTION_UP,
        .modifiers =
            (uint8_t)((state & WIN32_SHIFT ? MOD_SHIFT : 0) | (state & WIN32_ALT ? MOD_ALT : 0) |
                      (state & WIN32_CTRL ? MOD_CTRL : 0)),
    };
    set_text(&key, sequence->fields[WIN32_CHARACTER][0]);
    if (key.text[0] && state & WIN32_CTRL && state & WIN32_ALT) // AltGr, as Windows reports it
        key.modifiers &= MOD_SHIFT;
    return key;
}

struct key key_from_sequence(const struct sequence *sequence)
{
    if (sequence->final == '_')
        return win32_key(sequence);

    int32_t modifiers = sequence->fields[1][0];
    int32_t motion = sequence->fields[1][1];
    struct key key = {
        .modifiers = (uint8_t)(modifiers ? (modifiers - 1) & ALL_MODIFIERS : 0),
        .motion = motion == KITTY_RELEASE ? MOTION_UP
                  : motion                ? MOTION_DOWN
                                          : MOTION_UNSTATED,
    };
    if (sequence->final == 'u')
        name_kitty_key(&key, sequence);
    else if (sequence->final == '~')
        key.code = look_up(tildes, sequence->fields[0][0], K_OTHER);
    else
        key.code = look_up(letters, sequence->final, K_NONE);
    return key;
}

int32_t key_wrapped_byte(const struct sequence *sequence)
{
    int32_t character = sequence->fields[WIN32_CHARACTER][0];
    bool wraps = sequence->final == '_' && !sequence->fields[WIN32_KEY][0] &&
                 sequence->fields[WIN32_DOWN][0] && character > 0 && character <= K_BACKSPACE;
    return wraps ? character : -1;
}

uint8_t key_scancode(uint8_t code)
{
    enum { USB_A = 4, USB_F1 = 58, USB_LEFT_CTRL = 224 };
    // From USB_A on. The \1 stands in for a key that US keyboards lack.
    static const char unshifted[] =
        "abcdefghijklmnopqrstuvwxyz1234567890\r\33\177\t -=[]\\\1;'`,./";
    static const char shifted[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\r\33\177\t _+{}|\1:\"~<>?";

    if (code >= K_LEFT_CTRL) // ORDER USB
        return (uint8_t)(USB_LEFT_CTRL + code - K_LEFT_CTRL);
    if (code >= K_F1)
        return (uint8_t)(USB_F1 + code - K_F1);
    for (uint8_t i = 0; unshifted[i]; i++)
        if (unshifted[i] == (char)code || shifted[i] == (char)code)
            return USB_A + i;
    return 0;
}
