/* Three lists: the totals with the way to the others, the levels, and the history. */
#include "ui/screens/records_screen.h"

#include "base/memory.h"
#include "play/game_setup.h"
#include "ui/screens/play.h"
#include "ui/screens/watch.h"
#include "ui/widgets/menu.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_LEVELS = 32 };

static Duration time_of(const Records *records, uint64_t frames, bool tenths)
{
    return duration_of((Nanos)frames * records->game->frame_time, tenths);
}

static void watch(App *app, const ReplayRef *source)
{
    watch_file(app, recording_path(app->sessions.store.records.text, source->replay).text);
}

static void race(App *app, const Records *records, const Best *best, bool bot)
{
    GhostChoice rivals = {0};
    Problem problem;
    Run plan;
    if (ghost_choice_from_best(&rivals, &app->sessions.store, records, best, &problem)) {
        rivals.bot = bot;
        plan_single_stage(&rivals.replay.attempts[0].settings, &plan);
        play_against(app, session_start(&app->sessions, &plan, -1), START_READY, &rivals);
    } else {
        message_run(app, "SORRY", problem.text);
    }
    ghost_choice_free(&rivals);
}

static void open_level(App *app, const Records *records, const Best *time)
{
    enum { RACE, RACE_BOT, WATCH_TIME, ITEMS = WATCH_TIME + BEST_GAME };
    static const MenuItem items[ITEMS] = {
        [RACE] = {.key = 'r', .text = "Race your best time"},
        [RACE_BOT] = {.key = 'b', .text = "Race the bot there"},
        [WATCH_TIME + BEST_TIME] = {.key = 'v', .text = "Watch your best time"},
        [WATCH_TIME + BEST_SCORE] = {.text = "Watch your best score"},
        [WATCH_TIME + BEST_MEDAL] = {.text = "Watch your best medal"}};
    char title[32];
    snprintf(title, sizeof title, "LEVEL %" PRIu64, time->level);
    int choice = menu_run(app, &(Menu){.title = title, .items = items, .count = ITEMS});
    const Best *watched = choice < WATCH_TIME
                              ? NULL
                              : records_best(records, (BestKind)(choice - WATCH_TIME),
                                             (int)time->speed, (int)time->level);
    if (watched)
        watch(app, &records_best_with_replay(records, watched)->source);
    else if (choice == RACE || choice == RACE_BOT)
        race(app, records, time, choice == RACE_BOT);
}

static void show_levels(App *app, const Records *records, int speed)
{
    MenuItem items[MOST_LEVELS] = {0};
    const Best *times[MOST_LEVELS];
    Menu menu = {"BESTS", "  level     time   score  medal ", .items = items};
    for (int level = 1; level <= MOST_LEVELS; level++) {
        const Best *time = records_best(records, BEST_TIME, speed, level);
        const Best *score = records_best(records, BEST_SCORE, speed, level);
        const Best *medal = records_best(records, BEST_MEDAL, speed, level);
        if (!time || !score || !medal)
            continue;
        times[menu.count] = time;
        snprintf(items[menu.count++].text, sizeof items->text, "%5d %9s %7" PRIu64 "  %s", level,
                 time_of(records, time->frames, true).text, score->score,
                 medal_names[medal_for(medal->frames, medal->bot_frames)]);
    }
    if (menu.count == 0)
        app_notice(app, "Nothing has been cleared at this speed yet");
    else if (menu_run(app, &menu) != MENU_CANCELLED)
        open_level(app, records, times[menu.chosen]);
}

static void show_history(App *app, const Records *records)
{
    MenuItem *items = allocate((records->history_count + 1) * sizeof *items);
    Menu menu = {"HISTORY", "day   kind     level  score", items,
                 .count = (int)records->history_count};
    for (int i = 0; i < menu.count; i++) {
        const PlayedGame *played = &records->history[i];
        snprintf(items[i].text, sizeof items->text, "%s %-9s%5" PRIu64 " %6" PRIu64,
                 played->source.date + sizeof "2000", played_names[played->kind], played->level,
                 played->score);
    }
    if (menu.count == 0)
        app_notice(app, "No game has been finished yet");
    else if (menu_run(app, &menu) != MENU_CANCELLED)
        watch(app, &records->history[menu.chosen].source);
    free(items);
}

static void add_best(Text *out, const Records *records, const char *label, BestKind kind, int speed,
                     int level)
{
    const Best *best = records_best(records, kind, speed, level);
    text_printf(out, "best %-17s%8" PRIu64 "\n", label, best ? best->score : 0);
}

static void describe_totals(const Records *records, int speed, Text *out)
{
    const Game *game = records->game;
    const GameInfo *info = game->info;
    char today[DATE_SIZE];
    today_in_utc(today);
    text_cut(out, 0);
    text_printf(out, "%-20s%10" PRIu64 "\n", "games", records->games);
    if (!game->turn_based)
        text_printf(out, "%-20s%10s\n", "time played",
                    time_of(records, records->frames % UINT32_MAX, false).text);
    text_printf(out, "%-20s%10" PRIu64 "\n", info->cleared_name, records->cleared);
    if (!game->turn_based)
        text_printf(out, "%-20s%10" PRIu64 "\n", "lives lost", records->deaths);
    text_printf(out, "%-20s%10" PRIu64 "\n", info->finds_name, records->found);
    text_printf(out, "%-20s%10" PRIu64 "\n", info->score_name, records->score);
    add_best(out, records, speed == FULL_SPEED ? "game" : "at this speed", BEST_GAME, speed, 0);
    if (game->variant.name)
        add_best(out, records, game->variant.name, BEST_GAME, speed, 1);
    if (info->feat_name)
        add_best(out, records, info->feat_name, BEST_FEAT, speed, 0);
    text_printf(out, "%-20s%10" PRIu64 "\n", "daily streak", records_streak(records, today));
    text_printf(out, "%-20s%10" PRIu64, "longest streak", records->longest_streak);
}

void records_screen_run(App *app, const Game *game)
{
    enum { HISTORY, LEVELS, ITEMS };
    static const MenuItem items[ITEMS] = {
        [LEVELS] = {.key = 'b', .text = "Bests and medals by level"},
        [HISTORY] = {.key = 'g', .text = "Your last games"}};
    int speed = game->turn_based ? FULL_SPEED : app->preferences.values[PREFER_SPEED];
    Menu menu = {.title = "YOUR RECORDS", .items = items, .count = ITEMS - !game->stages};
    Records records = {0};
    Text totals = {0};
    for (int choice = 0; choice != MENU_CANCELLED;) {
        Problem warning;
        if (!records_load(app->sessions.store.records.text, game, &records, &warning))
            app_warn(app, &warning);
        describe_totals(&records, speed, &totals);
        menu.note = totals.data;
        choice = menu_run(app, &menu);
        if (choice == LEVELS)
            show_levels(app, &records, speed);
        else if (choice == HISTORY)
            show_history(app, &records);
    }
    text_free(&totals);
    records_free(&records);
}
