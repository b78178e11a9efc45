/* Chooses the settings, the date and the bots for a new game. */
#include "play/game_setup.h"

#include <string.h>

bool set_up_with_settings(const Preferences *preferences, const Settings *settings, Run *new_run,
                          Problem *problem)
{
    int humans = preferences->values[PREFER_HUMANS], seats = game_seats(settings);
    *new_run = (Run){.settings = *settings, .meta.kind.practice = settings_are_practice(settings)};
    new_run->meta.assists.aids_off = seats > 1 ? preferred_aids_off(preferences) : 0;
    today_in_utc(new_run->meta.date);
    settings_choose_unset(&new_run->settings);
    if (!settings_check(&new_run->settings, problem) ||
        (humans < seats && !bots_parse(preferences->texts[PREFER_BOTS], humans, seats,
                                       new_run->meta.players.bots, problem)))
        return false;
    run_begin(new_run);
    return true;
}

void settings_for_day(Settings *settings, const Game *game, const char *date)
{
    settings_init(settings, game);
    settings_put(settings, SETTING_SEED, daily_seed(date));
    if (game->variant.name)
        settings_put(settings, game->variant.setting, game->variant.value);
}

bool set_up_game(const Preferences *preferences, const Game *game, Run *new_run, Problem *problem)
{
    Settings settings;
    return preferences_resolve(preferences, game, &settings, problem) &&
           set_up_with_settings(preferences, &settings, new_run, problem);
}

bool set_up_another(const Preferences *preferences, const Game *game, const Settings *earlier,
                    Run *new_run, Problem *problem)
{
    Settings settings = *earlier;
    if (!earlier->game && !preferences_resolve(preferences, game, &settings, problem))
        return false;
    settings.given[SETTING_SEED] = false;
    return set_up_with_settings(preferences, &settings, new_run, problem);
}

bool set_up_again(const Preferences *preferences, const Run *run, Run *new_run, Problem *problem)
{
    const MetaKind *kind = &run->meta.kind;
    if (kind->single_stage) {
        set_up_same_stage(run, new_run);
        return true;
    }
    if (!set_up_with_settings(preferences, &run->settings, new_run, problem))
        return false;
    memcpy(new_run->meta.players.bots, run->meta.players.bots, sizeof new_run->meta.players.bots);
    memcpy(new_run->meta.kind.daily, kind->daily, DATE_SIZE);
    new_run->meta.stage = run->meta.stage;
    /* The player has seen the map, so the retry is unranked. */
    new_run->meta.kind.practice |= run->game->ranking == RANKED_BY_SCORE || *kind->daily;
    return true;
}
