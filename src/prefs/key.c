/* The names of keys, and where the letters of other alphabets are on the keyboard. */
#include "prefs/key.h"

#include "base/lines.h"
#include "base/numbers.h"
#include "base/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_NAMES = 3, LAST_CHARACTER = 0x10ffff };

/* All of a key's names are read from the settings file. The first is the one that is written. */
static const struct {
    int code;
    const char *label, *names[MOST_NAMES + 1];
} named_keys[] = {
    {K_UP, "↑", {"up", "up-arrow", "arrow-up"}},
    {K_DOWN, "↓", {"down", "down-arrow", "arrow-down"}},
    {K_LEFT, "←", {"left", "left-arrow", "arrow-left"}},
    {K_RIGHT, "→", {"right", "right-arrow", "arrow-right"}},
    {K_HOME, "Home", {"home"}},
    {K_END, "End", {"end"}},
    {K_PAGE_UP, "PgUp", {"page-up", "pgup", "prior"}},
    {K_PAGE_DOWN, "PgDn", {"page-down", "pgdn", "pgdown"}},
    {K_CENTRE, "keypad 5", {"centre", "center", "begin"}},
    {K_INSERT, "Ins", {"insert", "ins"}},
    {' ', "space", {"space", "space-bar", "spc"}},
    {K_ENTER, "Enter", {"enter", "return", "ret"}},
    {K_ESCAPE, "Esc", {"esc", "escape"}},
    {K_TAB, "Tab", {"tab"}},
    {K_BACKSPACE, "Del", {"backspace", "delete", "del"}},
    {';', ";", {"semicolon"}},
    {'#', "#", {"hash"}},
    {'"', "\"", {"quote", "double-quote"}},
    {',', ",", {"comma"}},
    {'.', ".", {"period", "full-stop", "dot"}},
    {'/', "/", {"slash"}},
    {'-', "-", {"minus", "dash"}},
    {'+', "+", {"plus"}},
    {'=', "=", {"equals"}},
    {':', ":", {"colon"}},
};

/* The Cyrillic, Greek, Hebrew and Arabic layouts. `places` has the US key for each letter. */
static const struct {
    const char *letters, *places;
} layouts[] = {
    {"йцукенгшщзхъфывапролджэячсмитьбюіїєў", "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o"},
    {"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    {"קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."},
    {"ضصثقفغعهخحشسيبلاتنمئءؤرىةوز؟", "qwertyuiopasdfghjklzxcvnm,.?"},
};

int key_of_character(uint32_t character)
{
    static const struct {
        uint32_t first, last, distance;
    } capitals[] = {{'A', 'Z', 32},   {U'À', U'Ö', 32}, {U'Ø', U'Þ', 32},
                    {U'Α', U'Ω', 32}, {U'А', U'Я', 32}, {U'Ѐ', U'Џ', 80}};
    for (int i = 0; i < COUNT_OF(capitals); i++)
        if (character >= capitals[i].first && character <= capitals[i].last)
            return (int)(character + capitals[i].distance);
    return character > K_BACKSPACE && character < K_FIRST_BEYOND_ASCII ? 0 : (int)character;
}

int key_in_place_of(int code)
{
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const char *letters = layouts[i].letters;
        for (const char *place = layouts[i].places; *letters; place++)
            if (utf8_next(&letters) == (uint32_t)code)
                return *place;
    }
    return 0;
}

/* Returns the key for a name such as "U+00A0", or 0. */
static int key_of_code_point(const char *name)
{
    if (strncasecmp(name, "U+", 2) != 0 || name[2 + strspn(name + 2, "0123456789abcdefABCDEF")])
        return 0;
    unsigned long character = strtoul(name + 2, NULL, 16);
    bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < ' ' || character > LAST_CHARACTER || is_surrogate)
        return 0;
    return key_of_character((uint32_t)character);
}

int key_named(const char *name, Problem *problem)
{
    const char *rest = name, *first_names[COUNT_OF(named_keys) + 1] = {0};
    uint32_t character = *name ? utf8_next(&rest) : 0;
    if (character >= ' ' && character != BAD_CHARACTER && !*rest && key_of_character(character))
        return key_of_character(character);
    if (key_of_code_point(name))
        return key_of_code_point(name);
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (word_index_loosely(name, named_keys[i].names) >= 0)
            return named_keys[i].code;
        first_names[i] = named_keys[i].names[0];
    }
    word_choose(name, first_names, "key", problem);
    return 0;
}

/* The reader of text files changes some characters, such as a no-break space or a curly quote.
 * Asking the reader itself means that there is no second list of them to keep up to date. */
static bool is_read_unchanged(const char *character)
{
    char written[16], *line;
    Lines lines = {0};
    Problem ignored;
    snprintf(written, sizeof written, "[%s]", character);
    lines_feed(&lines, written, strlen(written));
    bool unchanged =
        lines_next_of_whole(&lines, &line, &ignored) == LINE_READY && strcmp(line, written) == 0;
    lines_free(&lines);
    return unchanged;
}

static KeyName spell(int code, bool as_label)
{
    KeyName name = {""};
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].code == code) {
            copy_string(name.text, sizeof name.text,
                        as_label ? named_keys[i].label : named_keys[i].names[0]);
            return name;
        }
    if ((code >= 'a' && code <= 'z') || code == '?') /* a game names these in every picture */
        return (KeyName){{(char)code}};
    Text text = {0};
    text_add_character(&text, (uint32_t)code);
    copy_string(name.text, sizeof name.text, text.data);
    text_free(&text);
    if (code == BAD_CHARACTER || !is_read_unchanged(name.text))
        snprintf(name.text, sizeof name.text, "U+%04X", (unsigned)code);
    return name;
}

KeyName key_spelling(int code)
{
    return spell(code, false);
}

KeyName key_label(int code)
{
    return spell(code, true);
}

bool key_can_be_bound(int code)
{
    Problem ignored;
    return code != 0 && key_named(key_spelling(code).text, &ignored) == code;
}
