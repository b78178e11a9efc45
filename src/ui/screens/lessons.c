/* The lists of lessons and of puzzles. Each opens at the first that has not been passed. */
#include "ui/screens/lessons.h"

#include "play/game_setup.h"
#include "ui/screens/play.h"
#include "ui/widgets/menu.h"

#include <stdio.h>

/* Fills in the item for a number, from 1, and says whether that has been passed. */
typedef bool Describe(const App *app, const Records *records, int number, MenuItem *item);
typedef bool Plan(const Game *game, int number, Run *plan, Problem *problem);

static void choose_and_play(App *app, Menu menu, Describe *describe, Plan *make_plan)
{
    MenuItem items[MOST_LESSONS] = {0};
    Records records = {0};
    Problem problem;
    Run plan;
    menu.items = items;
    if (!records_load(app->sessions.store.records.text, menu.game, &records, &problem))
        app_warn(app, &problem);
    for (int i = menu.count - 1; i >= 0; i--)
        menu.chosen = describe(app, &records, i + 1, &items[i]) ? menu.chosen : i;
    records_free(&records);
    if (menu_run(app, &menu) == MENU_CANCELLED)
        return;
    if (make_plan(menu.game, menu.chosen + 1, &plan, &problem))
        play_run(app, session_start(&app->sessions, &plan, -1), START_READY);
    else
        app_notice(app, problem.text);
}

static bool describe_lesson(const App *app, const Records *records, int number, MenuItem *item)
{
    (void)app;
    bool passed = records->lessons >> (number - 1) & 1;
    item->key = (char)('0' + number);
    snprintf(item->text, sizeof item->text, "%-25s %s",
             records->game->stages->lessons[number - 1].title, passed ? "done" : "");
    return passed;
}

void lessons_run(App *app, const Game *game)
{
    Menu menu = {"LESSONS", "About three minutes in all", .count = game->stages->lesson_count,
                 .game = game};
    choose_and_play(app, menu, describe_lesson, plan_lesson);
}

static bool describe_puzzle(const App *app, const Records *records, int number, MenuItem *item)
{
    const Game *game = records->game;
    const Best *best =
        records_best(records, BEST_PUZZLE, app->preferences.values[PREFER_SPEED], number);
    Medal medal = best ? medal_for(best->frames, best->bot_frames) : MEDAL_NONE;
    snprintf(item->text, sizeof item->text, "%2d %-15s %-6s%7s", number,
             game->stages->puzzles[number - 1].title,
             !best                 ? ""
             : medal == MEDAL_NONE ? "solved"
                                   : medal_names[medal],
             best ? duration_of((Nanos)best->frames * game->frame_time, true).text : "");
    return best != NULL;
}

void puzzles_run(App *app, const Game *game)
{
    Menu menu = {"PUZZLES", "Each turns on one idea", .count = game->stages->puzzle_count,
                 .game = game};
    choose_and_play(app, menu, describe_puzzle, plan_puzzle);
}
