/* Chooses the settings, the date and the bots for a new game. */
#include "play/game_setup.h"

#include <string.h>

bool plan_with_settings(const Preferences *preferences, const Settings *settings, Run *plan,
                        Problem *problem)
{
    int humans = preferences->values[PREFER_HUMANS], seats = game_seats(settings);
    *plan = (Run){.settings = *settings, .meta.kind.practice = settings_are_practice(settings)};
    plan->meta.assists.aids_off = seats > 1 ? preferred_aids_off(preferences) : 0;
    today_in_utc(plan->meta.date);
    settings_choose_unset(&plan->settings);
    if (!settings_check(&plan->settings, problem) ||
        (humans < seats && !bots_parse(preferences->texts[PREFER_BOTS], humans, seats,
                                       plan->meta.players.bots, problem)))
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

bool plan_game(const Preferences *preferences, const Game *game, Run *plan, Problem *problem)
{
    Settings settings;
    return preferences_resolve(preferences, game, &settings, problem) &&
           plan_with_settings(preferences, &settings, plan, problem);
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

bool plan_again(const Preferences *preferences, const Run *run, Run *plan, Problem *problem)
{
    const MetaKind *kind = &run->meta.kind;
    if (kind->single_stage) {
        plan_same_stage(run, plan);
        return true;
    }
    if (!plan_with_settings(preferences, &run->settings, plan, problem))
        return false;
    memcpy(plan->meta.players.bots, run->meta.players.bots, sizeof plan->meta.players.bots);
    memcpy(plan->meta.kind.daily, kind->daily, DATE_SIZE);
    /* The player has seen the map, so the retry is unranked. */
    plan->meta.kind.practice |= run->game->ranking == RANKED_BY_SCORE || *kind->daily;
    return true;
}
