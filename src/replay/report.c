/* A state's keys as JSON, as a summary and as a screen. */
#include "replay/report.h"

#include "base/hash.h"
#include "base/json.h"
#include "base/words.h"

#include <ctype.h>
#include <string.h>

enum { MAX_KEYS = 40, SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 };

/* `game` comes before a game's own keys, and `hash` after them. */
typedef struct {
    const char *names[MAX_KEYS + 1];
    int count;
} KeyList;

static void list_keys(const Game *game, KeyList *list)
{
    list->count = 0;
    list->names[list->count++] = "game";
    for (const StateKey *key = game->keys; key->name && list->count + 1 < MAX_KEYS; key++)
        list->names[list->count++] = key->name;
    list->names[list->count++] = "hash";
    list->names[list->count] = NULL;
}

static KeyUse use_of(const Game *game, const KeyList *list, int index)
{
    return index == 0 || index == list->count - 1 ? KEY_PLAIN : game->keys[index - 1].use;
}

static void write_value(const Run *run, const KeyList *list, int index, Text *out)
{
    if (index == 0) {
        json_string(out, run->game->name);
    } else if (index < list->count - 1) {
        run->game->keys[index - 1].write(run->state, out);
    } else {
        uint64_t hash = run->game->hash(run->state);
        char *digits = json_plain(out, HASH_DIGITS);
        for (int i = HASH_DIGITS - 1; i >= 0; i--, hash >>= 4)
            digits[i] = "0123456789abcdef"[hash & 0xf];
    }
}

static bool find_key(const KeyList *list, const char *name, int *index, Problem *problem)
{
    *index = word_choose(name, list->names, "key", problem);
    return *index >= 0;
}

bool report_state(const Run *run, char *keys, Text *out, Problem *problem)
{
    KeyList list;
    list_keys(run->game, &list);
    int order[MAX_KEYS], count = 0;
    bool named[MAX_KEYS] = {false};
    bool narrowed = false; /* a key that is only shown on request adds to the rest instead */
    for (const char *name; keys && (name = word_next(&keys));) {
        int index;
        if (!find_key(&list, name, &index, problem))
            return false;
        if (!named[index])
            order[count++] = index;
        named[index] = true;
        narrowed |= use_of(run->game, &list, index) != KEY_ON_REQUEST;
    }
    if (!narrowed) {
        count = 0;
        for (int index = 0; index < list.count; index++)
            if (named[index] || use_of(run->game, &list, index) != KEY_ON_REQUEST)
                order[count++] = index;
    }

    json_open(out, '{');
    for (int i = 0; i < count; i++) {
        json_key(out, list.names[order[i]]);
        write_value(run, &list, order[i], out);
    }
    text_add_string(out, "}\n");
    return true;
}

bool report_value(const Run *run, const char *key, Text *out, Problem *problem)
{
    KeyList list;
    list_keys(run->game, &list);
    int index;
    if (!find_key(&list, key, &index, problem))
        return false;
    write_value(run, &list, index, out);
    return true;
}

void report_summary(const Run *run, Text *out)
{
    KeyList list;
    list_keys(run->game, &list);
    text_printf(out, "%s:", run->game->name);
    Text value = {0};
    for (int index = 1; index < list.count; index++) {
        bool last = index == list.count - 1;
        if (!last && use_of(run->game, &list, index) != KEY_IN_SUMMARY)
            continue;
        text_cut(&value, 0);
        write_value(run, &list, index, &value);
        int quote = *text_string(&value) == '"';
        if (strcmp(text_string(&value), "null") != 0)
            text_printf(out, " %s %.*s%c", list.names[index], (int)value.length - 2 * quote,
                        text_string(&value) + quote, last ? '\n' : ',');
    }
    text_free(&value);
}

void report_screen(const Run *run, Text *out)
{
    Canvas canvas = {0};
    View view = {.aids_off = run->meta.aids_off, .frame_limit = run_frame_limit(run)};
    canvas_resize(&canvas, SCREEN_WIDTH, SCREEN_HEIGHT);
    game_follow(run->game, run->state, &view);
    run->game->draw(run->state, &view, &canvas);
    canvas_to_text(&canvas, out);
    canvas_free(&canvas);
}

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

static void strip(const char *value, Text *out)
{
    static const char punctuation[] = "[]{},:";
    for (; *value; value++) {
        bool spare_space = *value == ' ' &&
                           (out->length == 0 || value[1] == ' ' || strchr(punctuation, value[1]) ||
                            strchr(punctuation, out->data[out->length - 1]));
        if (!is_quote(*value) && !spare_space)
            *text_extend(out, 1) = (char)tolower((unsigned char)*value);
    }
}

bool value_matches(const char *json, const char *typed)
{
    Text actual = {0}, wanted = {0};
    strip(json, &actual);
    strip(typed, &wanted);
    bool same = strcmp(text_string(&actual), text_string(&wanted)) == 0;
    text_free(&actual);
    text_free(&wanted);
    return same;
}
