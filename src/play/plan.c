/* Settings, dates and bots for a new game. */
#include "play/plan.h"

#include <string.h>

bool plan_with_settings(const Preferences *preferences, const Settings *settings, Run *plan,
                        Problem *problem)
{
    int humans = preferences->values[PREFER_HUMANS], seats = game_seats(settings);
    *plan = (Run){.settings = *settings, .meta.practice = settings_are_practice(settings)};
    today_in_utc(plan->meta.date);
    settings_choose_unset(&plan->settings);
    if (!settings_check(&plan->settings, problem) ||
        (humans < seats && !bots_parse(preferences->bots, humans, seats, plan->meta.bots, problem)))
        return false;
    run_begin(plan);
    return true;
}

bool plan_game(const Preferences *preferences, const Game *game, bool daily, Run *plan,
               Problem *problem)
{
    Settings settings;
    char today[DATE_SIZE];
    today_in_utc(today);
    if (daily) {
        settings_init(&settings, game);
        settings_put(&settings, SETTING_SEED, daily_seed(today));
    } else if (!preferences_resolve(preferences, game, &settings, problem)) {
        return false;
    }
    if (!plan_with_settings(preferences, &settings, plan, problem))
        return false;
    if (daily)
        memcpy(plan->meta.daily, today, DATE_SIZE);
    return true;
}
