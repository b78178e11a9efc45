/* Parsing, checking and writing a game's settings. */
#include "games/settings.h"

#include "base/entropy.h"
#include "base/memory.h"
#include "base/words.h"
#include "games/game.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static const Setting common[FIRST_OWN_SETTING] = {
    [SETTING_FORMAT] = {"format", "which version of the game's rules to use", .least = 1,
                        .most = UINT32_MAX, .initial = 1},
    [SETTING_SEED] =
        {"seed", "the number that decides everything random; the same seed gives the same game",
         .most = UINT64_MAX},
};

const Setting *setting_at(const Game *game, int index)
{
    if (index < FIRST_OWN_SETTING)
        return &common[index];
    return index < game->setting_count ? &game->settings[index] : NULL;
}

int setting_find(const Game *game, const char *name)
{
    for (int i = 0; setting_at(game, i); i++)
        if (strcasecmp(setting_at(game, i)->name, name) == 0)
            return i;
    return -1;
}

void settings_init(Settings *settings, const Game *game)
{
    *settings = (Settings){.game = game};
    for (int i = 0; setting_at(game, i); i++)
        settings->values[i] = setting_at(game, i)->initial;
}

void settings_put(Settings *settings, int index, uint64_t value)
{
    settings->values[index] = value;
    settings->given[index] = true;
}

void settings_keep_rows(Settings *settings)
{
    static char **kept; /* the library, which may run on many threads, never calls this */
    static size_t count;
    if (!settings->rows)
        return;
    size_t index = 0;
    while (index < count && strcmp(kept[index], settings->rows) != 0)
        index++;
    if (index == count) {
        kept = grow_array(kept, count, sizeof *kept);
        kept[count++] = copy_of_string(settings->rows);
    }
    settings->rows = kept[index];
}

static bool parse_size_setting(const Setting *setting, const char *text, uint64_t *value,
                               Problem *problem)
{
    int width, height;
    if (!parse_size(text, &width, &height) || width < WIDTH_OF(setting->least) ||
        width > WIDTH_OF(setting->most) || height < HEIGHT_OF(setting->least) ||
        height > HEIGHT_OF(setting->most))
        return problem_set(problem, "%s must be WIDTHxHEIGHT, from %dx%d to %dx%d, not '%.40s'",
                           setting->name, WIDTH_OF(setting->least), HEIGHT_OF(setting->least),
                           WIDTH_OF(setting->most), HEIGHT_OF(setting->most), text);
    *value = SIZE_VALUE(width, (unsigned)height);
    return true;
}

static bool parse_placement(const Setting *setting, const char *text, uint64_t *value,
                            Problem *problem)
{
    Text copy = {0};
    text_add_string(&copy, text);
    char *cursor = copy.data;
    const char *word = word_next(&cursor);
    const char *column_word = word_next(&cursor);
    const char *row_word = word_next(&cursor);
    uint64_t column = 0, row = 0;
    int kind = -1;
    if (!row_word || word_next(&cursor))
        problem_set(problem, "%s needs a kind, a column and a row, as in '%s %s 10 12'",
                    setting->name, setting->name, setting->words[0]);
    else
        kind = word_choose(word, setting->words, setting->name, problem);
    bool good = kind >= 0;
    if (good)
        good =
            parse_in_range(column_word, 0, WIDTH_OF(setting->most), "the column", &column, problem);
    if (good)
        good = parse_in_range(row_word, 0, HEIGHT_OF(setting->most), "the row", &row, problem);
    *value = (uint64_t)kind << 16 | column << 8 | row;
    text_free(&copy);
    return good;
}

bool setting_parse(const Game *game, int index, const char *text, uint64_t *value, Problem *problem)
{
    const Setting *setting = setting_at(game, index);
    if (!*text)
        return problem_set(problem, "%s needs a value", setting->name);
    if (setting->kind == KIND_ROWS)
        return true; /* the game checks the rows once it has them all */
    if (setting->kind == KIND_SIZE)
        return parse_size_setting(setting, text, value, problem);
    if (setting->kind == KIND_PLACES)
        return parse_placement(setting, text, value, problem);
    if (setting->kind == KIND_WORD) {
        int word = word_choose(text, setting->words, setting->name, problem);
        *value = (uint64_t)word;
        return word >= 0;
    }
    if (index != SETTING_FORMAT)
        return parse_in_range(text, setting->least, setting->most, setting->name, value, problem);
    if (parse_number(text, value) && *value > (uint64_t)game->newest_format)
        return problem_set(
            problem, "format %.40s needs a newer Prospector: this one plays %s up to format %d",
            text, game->name, game->newest_format);
    return parse_in_range(text, 1, (uint64_t)game->newest_format, setting->name, value, problem);
}

static PlacedItem unpack(uint64_t value)
{
    return (PlacedItem){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value};
}

uint64_t settings_place_value(const Settings *settings, int place)
{
    PlacedItem at = settings->places[place];
    return (uint64_t)at.word << 16 | (uint64_t)at.column << 8 | at.row;
}

bool settings_add_place(Settings *settings, int index, uint64_t value, Problem *problem)
{
    const Setting *setting = setting_at(settings->game, index);
    if (settings->place_count == MAX_PLACES)
        return problem_set(problem, "more than %d of %s", MAX_PLACES, setting->name);
    if (!setting->may_place(settings, unpack(value), problem))
        return false;
    settings->places[settings->place_count++] = unpack(value);
    settings->given[index] = true;
    return true;
}

void setting_format(const Setting *setting, uint64_t value, Text *out)
{
    PlacedItem place = unpack(value);
    switch (setting->kind) {
    case KIND_ROWS:
        break;
    case KIND_NUMBER:
        text_printf(out, "%" PRIu64, value);
        break;
    case KIND_WORD:
        text_add_string(out, setting->words[value]);
        break;
    case KIND_SIZE:
        text_printf(out, "%dx%d", WIDTH_OF(value), HEIGHT_OF(value));
        break;
    case KIND_PLACES:
        text_printf(out, "%s %d %d", setting->words[place.word], place.column, place.row);
        break;
    }
}

bool settings_set(Settings *settings, const char *name, const char *text, Problem *problem)
{
    int index = setting_find(settings->game, name);
    uint64_t value = 0;
    if (index < 0)
        return problem_set(problem, "%s has no setting '%.40s'", settings->game->name, name);
    if (!setting_parse(settings->game, index, text, &value, problem))
        return false;
    if (setting_at(settings->game, index)->kind == KIND_PLACES)
        return settings_add_place(settings, index, value, problem);
    if (setting_at(settings->game, index)->kind == KIND_ROWS) {
        settings->rows = text;
        settings_keep_rows(settings);
    }
    settings_put(settings, index, value);
    return true;
}

void settings_choose_unset(Settings *settings)
{
    if (!settings->given[SETTING_SEED])
        settings_put(settings, SETTING_SEED, entropy());
    if (!settings->given[SETTING_FORMAT])
        settings_put(settings, SETTING_FORMAT, (uint64_t)settings->game->newest_format);
}

bool settings_check(const Settings *settings, Problem *problem)
{
    return !settings->game->accepts || settings->game->accepts(settings, problem);
}

bool is_variant(const Settings *settings)
{
    const Game *game = settings->game;
    return game->variant.name && settings->values[game->variant.setting] == game->variant.value;
}

bool settings_are_practice(const Settings *settings)
{
    for (int i = 0; setting_at(settings->game, i); i++) {
        const Setting *setting = setting_at(settings->game, i);
        bool changed =
            setting->optional ? settings->given[i] : settings->values[i] != setting->initial;
        if (setting->practice && changed)
            return true;
    }
    const Game *game = settings->game;
    return settings->text_map.row_count > 0 ||
           (game->variant.name && settings->values[game->variant.setting] && !is_variant(settings));
}

static void write_line(const Setting *setting, uint64_t value, Text *out)
{
    text_printf(out, "%s ", setting->name);
    setting_format(setting, value, out);
    text_add_string(out, "\n");
}

static void write_rows(const Setting *setting, const char *rows, Text *out)
{
    for (size_t length; rows && *rows; rows += length + !!rows[length]) {
        length = strcspn(rows, "/");
        text_printf(out, "%s %.*s\n", setting->name, (int)length, rows);
    }
}

void settings_write(const Settings *settings, Text *out)
{
    text_printf(out, "game %s\n", settings->game->name);
    for (int i = 0; setting_at(settings->game, i); i++) {
        const Setting *setting = setting_at(settings->game, i);
        if (setting->kind == KIND_PLACES)
            for (int place = 0; place < settings->place_count; place++)
                write_line(setting, settings_place_value(settings, place), out);
        else if (setting->kind == KIND_ROWS)
            write_rows(setting, settings->rows, out);
        else if (settings->given[i] || !setting->optional)
            write_line(setting, settings->values[i], out);
    }
    for (int row = 0; row < settings->text_map.row_count; row++)
        text_printf(out, "%s\n", settings->text_map.rows[row].cells);
}

bool settings_equal(const Settings *a, const Settings *b)
{
    Text first = {0}, second = {0};
    if (!a->game || a->game != b->game)
        return false;
    settings_write(a, &first);
    settings_write(b, &second);
    bool equal = strcmp(first.data, second.data) == 0;
    text_free(&first);
    text_free(&second);
    return equal;
}
