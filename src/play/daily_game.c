/* Sets up daily games, and finds the ones that were left unfinished. */
#include "play/daily_game.h"

#include "play/game_setup.h"
#include "store/records/daily_records.h"

#include <string.h>

bool set_up_daily_game(const Preferences *preferences, const Game *game, const char *date,
                       Run *new_run, Problem *problem)
{
    Settings settings;
    settings_for_day(&settings, game, date);
    if (!set_up_with_settings(preferences, &settings, new_run, problem))
        return false;
    copy_string(new_run->meta.kind.daily, DATE_SIZE, date);
    new_run->meta.kind.practice |= strcmp(date, new_run->meta.date) != 0;
    return true;
}

const SavedGame *unfinished_daily_try(const Records *records, const SavedGames *saved,
                                      const char *date)
{
    const DailyTry *try = records_daily_try(records, date);
    for (size_t i = 0; try && !try->is_finished && i < saved->count; i++) {
        const SavedGame *game = &saved->games[i];
        if (strcmp(game->id, try->source.replay) == 0)
            return game->state == GAME_UNFINISHED || game->state == GAME_LIVE ? game : NULL;
    }
    return NULL;
}
