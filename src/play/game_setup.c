/* Settings, dates and bots for a new game. */
#include "play/game_setup.h"

#include <string.h>

#include "replay/excerpt.h"

bool plan_with_settings(const Preferences *preferences, const Settings *settings, Run *plan,
                        Problem *problem)
{
    int humans = preferences->values[PREFER_HUMANS], seats = game_seats(settings);
    *plan = (Run){.settings = *settings, .meta.practice = settings_are_practice(settings)};
    plan->meta.aids_off = seats > 1 ? preferred_aids_off(preferences) : 0;
    today_in_utc(plan->meta.date);
    settings_choose_unset(&plan->settings);
    if (!settings_check(&plan->settings, problem) ||
        (humans < seats && !bots_parse(preferences->bots, humans, seats, plan->meta.bots, problem)))
        return false;
    run_begin(plan);
    return true;
}

void settings_for_day(Settings *settings, const Game *game, const char *date)
{
    settings_init(settings, game);
    settings_put(settings, SETTING_SEED, daily_seed(date));
    if (game->variant.name)
        settings_put(settings, game->variant.setting, game->variant.value);
}

bool plan_game(const Preferences *preferences, const Game *game, bool daily, Run *plan,
               Problem *problem)
{
    Settings settings;
    char today[DATE_SIZE];
    today_in_utc(today);
    if (daily) {
        settings_for_day(&settings, game, today);
    } else if (!preferences_resolve(preferences, game, &settings, problem)) {
        return false;
    }
    if (!plan_with_settings(preferences, &settings, plan, problem))
        return false;
    if (daily)
        memcpy(plan->meta.daily, today, DATE_SIZE);
    return true;
}

bool plan_another(const Preferences *preferences, const Game *game, const Settings *like, Run *plan,
                  Problem *problem)
{
    Settings settings = *like;
    if (!like->game && !preferences_resolve(preferences, game, &settings, problem))
        return false;
    settings.given[SETTING_SEED] = false;
    return plan_with_settings(preferences, &settings, plan, problem);
}

bool plan_single_stage(const Settings *stage, Run *plan)
{
    *plan = (Run){.settings = *stage, .meta = {.practice = true, .single_stage = true}};
    today_in_utc(plan->meta.date);
    run_begin(plan);
    return true;
}

static bool plan_set_piece(const Game *game, const Lesson *sprite, Run *plan, Problem *problem)
{
    Presets presets = {.game = game};
    Script *script = script_create(sprite->title, &presets);
    Settings settings;
    lines_feed(&script->lines, sprite->replay, strlen(sprite->replay));
    bool planned = excerpt_settings(script, -1, &settings) && plan_single_stage(&settings, plan);
    *problem = script->problem;
    script_destroy(script);
    return planned;
}

bool plan_lesson(const Game *game, int number, Run *plan, Problem *problem)
{
    bool planned = plan_set_piece(game, &game->stages->lessons[number - 1], plan, problem);
    plan->meta.lesson = number;
    return planned;
}

bool plan_puzzle(const Game *game, int number, Run *plan, Problem *problem)
{
    bool planned = plan_set_piece(game, &game->stages->puzzles[number - 1], plan, problem);
    plan->meta.puzzle = number;
    return planned;
}

const Lesson *puzzle_played(const Settings *settings, int number)
{
    const StageHooks *stages = settings->game->stages;
    Run plan = {0};
    Problem problem;
    bool is_same = stages && number > 0 && number <= stages->puzzle_count &&
                   plan_puzzle(settings->game, number, &plan, &problem) &&
                   settings_equal(&plan.settings, settings);
    run_free(&plan);
    return is_same ? &stages->puzzles[number - 1] : NULL;
}
