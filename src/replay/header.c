/* Tries each setting on every game, until the replay names its game. */
#include "replay/header.h"

#include <string.h>

bool presets_apply(const Presets *presets, Settings *settings, Problem *problem)
{
    for (size_t i = 0; i < presets->count; i++)
        if (!settings_set(settings, presets->items[i].name, presets->items[i].value, problem))
            return problem_name_option(problem, presets->items[i].name);
    return true;
}

void header_free(Header *header)
{
    for (int i = 0; games[i]; i++)
        text_free(&header->pending[i].rows);
}

void header_start(Header *header, const Presets *presets)
{
    header_free(header);
    header->presets = presets;
    header->named = -1;
    header->has_text_map = false;
    for (int i = 0; games[i]; i++) {
        PendingSettings *pending = &header->pending[i];
        *pending = (PendingSettings){0};
        settings_init(&pending->settings, games[i]);
        pending->refused = !presets_apply(presets, &pending->settings, &pending->problem);
        memcpy(pending->preset, pending->settings.given, sizeof pending->preset);
        pending->places_preset = pending->settings.place_count;
    }
}

static bool contradiction(PendingSettings *pending, int index, uint64_t old, uint64_t value)
{
    const Setting *setting = setting_at(pending->settings.game, index);
    Text text = {0};
    text_printf(&text, "%s ", setting->name);
    setting_format(setting, value, &text);
    text_printf(&text, " contradicts %s%s ",
                pending->preset[index] ? "the option --" : "the earlier ", setting->name);
    setting_format(setting, old, &text);
    problem_set(&pending->problem, "%s", text.data);
    text_free(&text);
    return false;
}

static bool pending_add_place(PendingSettings *pending, int index, uint64_t value)
{
    if (!pending->preset[index])
        return settings_add_place(&pending->settings, index, value, &pending->problem);
    bool beyond = pending->places_read == pending->places_preset;
    uint64_t preset = settings_place_value(&pending->settings, beyond ? 0 : pending->places_read++);
    return (!beyond && preset == value) || contradiction(pending, index, preset, value);
}

static bool pending_set(PendingSettings *pending, const char *name, const char *text)
{
    Settings *settings = &pending->settings;
    int index = setting_find(settings->game, name);
    uint64_t value = 0;
    if (index < 0)
        return problem_set(&pending->problem, "%s has no setting '%.40s'", settings->game->name,
                           name);
    if (!setting_parse(settings->game, index, text, &value, &pending->problem))
        return false;
    if (setting_at(settings->game, index)->kind == KIND_PLACES)
        return pending_add_place(pending, index, value);
    if (setting_at(settings->game, index)->kind == KIND_ROWS) {
        text_printf(&pending->rows, pending->rows.length ? "/%s" : "%s", text);
        pending->rows_setting = index;
        return !pending->preset[index] ||
               problem_set(&pending->problem, "%s contradicts the option --%s", name,
                           setting_at(settings->game, index)->file_option);
    }
    if (settings->given[index] && settings->values[index] != value)
        return contradiction(pending, index, settings->values[index], value);
    settings_put(settings, index, value);
    return true;
}

/* Returns the index of the game that is named or preset, or -1 if none is yet. */
static int chosen(const Header *header)
{
    for (int i = 0; header->named < 0 && games[i]; i++)
        if (games[i] == header->presets->game)
            return i;
    return header->named;
}

static bool is_accepted(const PendingSettings *pending, uint64_t *line, Problem *problem)
{
    if (pending->refused) {
        *problem = pending->problem;
        if (pending->refused_line)
            *line = pending->refused_line;
    }
    return !pending->refused;
}

bool header_name_game(Header *header, const char *name, uint64_t *line, Problem *problem)
{
    const Game *game = game_find(name, problem);
    if (!game)
        return false;
    if (header->presets->game && header->presets->game != game)
        return problem_set(problem, "game %s contradicts the option --game %s", game->name,
                           header->presets->game->name);
    for (header->named = 0; games[header->named] != game;)
        header->named++;
    return is_accepted(&header->pending[header->named], line, problem);
}

bool header_set(Header *header, const char *name, const char *value, uint64_t *line,
                Problem *problem)
{
    bool some_game_fits = false;
    unsigned newly_refused = 0;
    int blamed = -1; /* the first game that knows the setting has the most useful complaint */
    for (int i = 0; games[i]; i++) {
        PendingSettings *pending = &header->pending[i];
        if (!pending->refused && !pending_set(pending, name, value)) {
            pending->refused = true;
            pending->refused_line = *line;
            newly_refused |= 1U << i;
            blamed = blamed < 0 && setting_find(games[i], name) >= 0 ? i : blamed;
        }
        some_game_fits |= !pending->refused;
    }
    bool accepted = chosen(header) >= 0
                        ? is_accepted(&header->pending[chosen(header)], line, problem)
                        : some_game_fits ||
                              is_accepted(&header->pending[blamed < 0 ? 0 : blamed], line, problem);
    for (int i = 0; games[i] && !accepted; i++) /* forget the refused setting */
        header->pending[i].refused &= !(newly_refused >> i & 1);
    return accepted;
}

bool header_add_map_row(Header *header, const char *row, uint64_t *line, Problem *problem)
{
    header->has_text_map = true;
    for (int i = 0; games[i]; i++) {
        PendingSettings *pending = &header->pending[i];
        if (pending->refused)
            continue;
        pending->refused =
            games[i]->accepts_text_map
                ? !text_map_add_row(&pending->settings.text_map, row, *line, &pending->problem)
                : !problem_set(&pending->problem, "%s takes no drawing", games[i]->name);
        pending->refused_line = *line;
    }
    return is_accepted(&header->pending[chosen(header) < 0 ? 0 : chosen(header)], line, problem);
}

bool header_finish(Header *header, Settings *settings, uint64_t *line, Problem *problem)
{
    const PendingSettings *pending = &header->pending[chosen(header) < 0 ? 0 : chosen(header)];
    *settings = pending->settings;
    if (pending->rows.length > 0) {
        settings->rows = pending->rows.data;
        settings->given[pending->rows_setting] = true;
    }
    return is_accepted(pending, line, problem) && settings_check(settings, problem) &&
           (!header->has_text_map || settings->game->accepts_text_map(settings, line, problem));
}
