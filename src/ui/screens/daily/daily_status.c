/* Reads the daily tries and the streak, and describes them. */
#include "ui/screens/daily/daily_status.h"

#include "base/wording.h"
#include "play/daily_game.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

void daily_status_read(DailyStatus *status, App *app)
{
    const PlayerStore *store = &app->sessions.store;
    Problem warning;
    if (!all_records_load(store->records.text, &status->records, &warning))
        app_warn(app, &warning);
    saved_games_free(&status->saved);
    status->saved = saved_games_read(store->games.text);

    char own_day[DATE_SIZE];
    today_in_local_time(own_day);
    status->next_games_at = app_find_today(app, status->today);
    status->streak = all_records_streak(&status->records, own_day);
    status->longest_streak = all_records_longest_streak(&status->records);
}

void daily_status_free(DailyStatus *status)
{
    all_records_free(&status->records);
    saved_games_free(&status->saved);
}

DailyWords daily_words(const DailyStatus *status, int game, const char *date)
{
    const Records *records = &status->records.of[game];
    const DailyTry *try = records_daily_try(records, date);
    const SavedGame *saved = unfinished_daily_try(records, &status->saved, date);
    const char *used = "You have used the try that counts. Playing again is practice.";
    if (saved && saved->state == GAME_LIVE)
        return (DailyWords){
            {"Being played"}, "The try that counts is open in another window.", INK_ORANGE};
    if (saved)
        return (DailyWords){
            {"Unfinished"}, "Go on with your first try, which is saved.", INK_ORANGE};
    if (try && try->is_finished)
        return (DailyWords){counted(try->score, games[game]->info->score_unit), used, INK_LIME};
    if (try)
        return (DailyWords){{"Played"}, used, INK_LIME};
    if (strcmp(date, status->today) == 0)
        return (DailyWords){
            {"Not played"},
            "Your first try counts for your streak. It begins with your first move.",
            0};
    return (DailyWords){{"Not played"}, "This day is over, so you play its game as practice.", 0};
}

Phrase streak_in_words(const DailyStatus *status)
{
    uint64_t days = status->streak;
    Phrase streak = phrase_of("Streak: %s", counted(days, "day").text);
    if (status->longest_streak > days)
        return phrase_of("%s (best %" PRIu64 ")", streak.text, status->longest_streak);
    return days > 0 ? streak : phrase_of("Play today to start a streak");
}

/* Hours are exact enough, and spare the screen from waking each minute. */
Phrase next_games_in_words(const DailyStatus *status)
{
    time_t now = (time_t)(clock_wall() / SECOND), next = (time_t)status->next_games_at;
    if (next <= now)
        return phrase_of("New games have come");
    struct tm clock = {0};
    localtime_r(&next, &clock);
    int minutes = (int)(next - now + 59) / 60;
    Phrase wait =
        minutes < 90 ? phrase_of("%d min", minutes) : phrase_of("%d h", (minutes + 30) / 60);
    return phrase_of("New games at %02d:%02d, in %s", clock.tm_hour, clock.tm_min, wait.text);
}
