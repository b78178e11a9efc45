/* Trying settings on each game until one is named. */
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
        text_free(&header->drafts[i].rows);
}

void header_start(Header *header, const Presets *presets)
{
    header_free(header);
    header->presets = presets;
    header->named = -1;
    header->has_drawing = false;
    for (int i = 0; games[i]; i++) {
        Draft *draft = &header->drafts[i];
        *draft = (Draft){0};
        settings_init(&draft->settings, games[i]);
        draft->refused = !presets_apply(presets, &draft->settings, &draft->problem);
        memcpy(draft->preset, draft->settings.given, sizeof draft->preset);
        draft->places_preset = draft->settings.place_count;
    }
}

static bool contradiction(Draft *draft, int index, uint64_t old, uint64_t value)
{
    const Setting *setting = setting_at(draft->settings.game, index);
    Text text = {0};
    text_printf(&text, "%s ", setting->name);
    setting_format(setting, value, &text);
    text_printf(&text, " contradicts %s%s ",
                draft->preset[index] ? "the option --" : "the earlier ", setting->name);
    setting_format(setting, old, &text);
    problem_set(&draft->problem, "%s", text.data);
    text_free(&text);
    return false;
}

static bool draft_place(Draft *draft, int index, uint64_t value)
{
    if (!draft->preset[index])
        return settings_add_place(&draft->settings, index, value, &draft->problem);
    bool beyond = draft->places_read == draft->places_preset;
    uint64_t preset = settings_place_value(&draft->settings, beyond ? 0 : draft->places_read++);
    return (!beyond && preset == value) || contradiction(draft, index, preset, value);
}

static bool draft_set(Draft *draft, const char *name, const char *text)
{
    Settings *settings = &draft->settings;
    int index = setting_find(settings->game, name);
    uint64_t value = 0;
    if (index < 0)
        return problem_set(&draft->problem, "%s has no setting '%.40s'", settings->game->name,
                           name);
    if (!setting_parse(settings->game, index, text, &value, &draft->problem))
        return false;
    if (setting_at(settings->game, index)->kind == KIND_PLACES)
        return draft_place(draft, index, value);
    if (setting_at(settings->game, index)->kind == KIND_ROWS) {
        text_printf(&draft->rows, draft->rows.length ? "/%s" : "%s", text);
        draft->rows_setting = index;
        return !draft->preset[index] ||
               problem_set(&draft->problem, "%s contradicts the option --%s", name,
                           setting_at(settings->game, index)->file_option);
    }
    if (settings->given[index] && settings->values[index] != value)
        return contradiction(draft, index, settings->values[index], value);
    settings_put(settings, index, value);
    return true;
}

/* The game that is named or preset, or -1 while it is open. */
static int chosen(const Header *header)
{
    for (int i = 0; header->named < 0 && games[i]; i++)
        if (games[i] == header->presets->game)
            return i;
    return header->named;
}

static bool is_sound(const Draft *draft, uint64_t *line, Problem *problem)
{
    if (draft->refused) {
        *problem = draft->problem;
        if (draft->refused_line)
            *line = draft->refused_line;
    }
    return !draft->refused;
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
    return is_sound(&header->drafts[header->named], line, problem);
}

bool header_set(Header *header, const char *name, const char *value, uint64_t *line,
                Problem *problem)
{
    bool some_game_fits = false;
    unsigned newly_refused = 0;
    int blamed = -1; /* the first game that knows the setting has the most useful complaint */
    for (int i = 0; games[i]; i++) {
        Draft *draft = &header->drafts[i];
        if (!draft->refused && !draft_set(draft, name, value)) {
            draft->refused = true;
            draft->refused_line = *line;
            newly_refused |= 1U << i;
            blamed = blamed < 0 && setting_find(games[i], name) >= 0 ? i : blamed;
        }
        some_game_fits |= !draft->refused;
    }
    bool sound =
        chosen(header) >= 0
            ? is_sound(&header->drafts[chosen(header)], line, problem)
            : some_game_fits || is_sound(&header->drafts[blamed < 0 ? 0 : blamed], line, problem);
    for (int i = 0; games[i] && !sound; i++) /* it is as if the setting had never come */
        header->drafts[i].refused &= !(newly_refused >> i & 1);
    return sound;
}

bool header_draw(Header *header, const char *row, uint64_t *line, Problem *problem)
{
    header->has_drawing = true;
    for (int i = 0; games[i]; i++) {
        Draft *draft = &header->drafts[i];
        if (draft->refused)
            continue;
        draft->refused = games[i]->accepts_drawing
                             ? !drawing_add(&draft->settings.drawing, row, *line, &draft->problem)
                             : !problem_set(&draft->problem, "%s takes no drawing", games[i]->name);
        draft->refused_line = *line;
    }
    return is_sound(&header->drafts[chosen(header) < 0 ? 0 : chosen(header)], line, problem);
}

bool header_finish(Header *header, Settings *settings, uint64_t *line, Problem *problem)
{
    const Draft *draft = &header->drafts[chosen(header) < 0 ? 0 : chosen(header)];
    *settings = draft->settings;
    if (draft->rows.length > 0)
        settings_put_rows(settings, draft->rows_setting, draft->rows.data);
    return is_sound(draft, line, problem) && settings_check(settings, problem) &&
           (!header->has_drawing || settings->game->accepts_drawing(settings, line, problem));
}
