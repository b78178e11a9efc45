/* Writes a game's state as JSON, as a summary line or as a screen of text. */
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

bool report_value(const Run *run, const char *path, Text *out, Problem *problem)
{
    KeyList list;
    char key[48];
    int index;
    Text whole = {0};
    list_keys(run->game, &list);
    copy_string(key, sizeof key, path);
    key[strcspn(key, ".")] = '\0';
    if (!find_key(&list, key, &index, problem))
        return false;
    write_value(run, &list, index, &whole);
    size_t length;
    const char *part = json_find(whole.data, path + strlen(key), &length);
    if (part)
        text_add(out, part, length);
    else
        problem_set(problem, "there is no %.60s (indexes count from 0): %s is %.120s", path, key,
                    whole.data);
    text_free(&whole);
    return part;
}

bool report_value_is_pending(const Run *run, const char *path)
{
    if (!strchr(path, '.'))
        return false;
    char parent[128];
    copy_string(parent, sizeof parent, path);
    Text value = {0};
    const char *missing = NULL; /* the first step of the path that leads nowhere */
    for (char *dot;
         !report_value(run, parent, &value, &(Problem){0}) && (dot = strrchr(parent, '.'));) {
        *dot = '\0';
        missing = dot + 1;
    }
    bool is_null = strcmp(text_string(&value), "null") == 0;
    bool is_short_list = *text_string(&value) == '[' && missing && isdigit((unsigned char)*missing);
    text_free(&value);
    return missing && (is_null || is_short_list);
}

/* What a `show` asks for. Each is a path, or a whole key for one seat or for all. */
typedef struct {
    struct {
        const char *path;
        int index, seat;
    } items[MAX_KEYS];
    int count;
    bool only_these; /* false if all are KEY_ON_REQUEST keys, which add to the usual ones */
} ShowRequest;

static bool take_seat(const Run *run, const KeyList *list, const char *word, ShowRequest *request,
                      Problem *problem)
{
    uint64_t seat;
    int last = request->count - 1;
    if (last < 0 || request->items[last].path ||
        use_of(run->game, list, request->items[last].index) != KEY_ON_REQUEST)
        return problem_set(problem,
                           "a seat's number belongs after a key such as 'view', not '%.20s'", word);
    if (!parse_in_range(word, 1, (uint64_t)run->seats, "the seat", &seat, problem))
        return false;
    request->items[last].seat = (int)seat - 1;
    return true;
}

static bool parse_request(const Run *run, const KeyList *list, char *words, ShowRequest *request,
                          Problem *problem)
{
    for (const char *word; words && (word = word_next(&words));) {
        const char *path = strchr(word, '.') ? word : NULL;
        int index = 0, known = 0;
        if (*word >= '0' && *word <= '9') {
            if (!take_seat(run, list, word, request, problem))
                return false;
            continue;
        }
        if (!path && !find_key(list, word, &index, problem))
            return false;
        while (known < request->count &&
               (path || request->items[known].path || request->items[known].index != index))
            known++;
        if (known == MAX_KEYS)
            return problem_set(problem, "show takes at most %d keys", MAX_KEYS);
        request->items[known].path = path;
        request->items[known].index = index;
        request->items[known].seat = -1;
        request->count += known == request->count;
        request->only_these |= use_of(run->game, list, index) != KEY_ON_REQUEST;
    }
    return true;
}

static void write_key(const Run *run, const KeyList *list, int index, int seat, Text *out)
{
    json_key(out, list->names[index]);
    if (seat < 0)
        write_value(run, list, index, out);
    else
        run->game->keys[index - 1].write_seat(run->state, seat, out);
}

bool report_state(const Run *run, char *keys, Text *out, Problem *problem)
{
    KeyList list;
    ShowRequest request;
    request.count = request.only_these = 0;
    list_keys(run->game, &list);
    if (!parse_request(run, &list, keys, &request, problem))
        return false;
    json_open(out, '{');
    for (int index = 0; index < list.count && !request.only_these; index++) {
        if (use_of(run->game, &list, index) != KEY_ON_REQUEST)
            write_key(run, &list, index, -1, out);
        for (int i = 0; i < request.count; i++)
            if (request.items[i].index == index)
                write_key(run, &list, index, request.items[i].seat, out);
    }
    for (int i = 0; i < request.count && request.only_these; i++) {
        if (!request.items[i].path) {
            write_key(run, &list, request.items[i].index, request.items[i].seat, out);
            continue;
        }
        json_key(out, request.items[i].path);
        if (!report_value(run, request.items[i].path, out, problem))
            return false;
    }
    text_add_string(out, "}\n");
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

void report_screen(const Run *run, int seat, Text *out)
{
    Canvas canvas = {0};
    View view = {.seat = seat,
                 .options.aids_off = run->meta.assists.aids_off,
                 .progress.frame_limit = run_frame_limit(run)};
    canvas_resize(&canvas, SCREEN_WIDTH, SCREEN_HEIGHT);
    game_follow(run->game, run->state, &view);
    run->game->draw(run->state, &view, &canvas);
    canvas_to_text(&canvas, out);
    canvas_free(&canvas);
}
