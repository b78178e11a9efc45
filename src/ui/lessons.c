/* The lists of lessons and of puzzles. Each opens at the first that has not been passed. */
#include "ui/lessons.h"

#include "play/plan.h"
#include "ui/kit/menu.h"
#include "ui/play.h"

#include <stdio.h>

void lessons_run(App *app, const Game *game)
{
    const Stages *stages = game->stages;
    MenuItem items[MOST_LESSONS] = {0};
    Menu menu = {"LESSONS", "About three minutes in all", items, stages->lesson_count,
                 .game = game};
    Records records = {0};
    Problem problem;
    Run plan;
    if (!records_load(app->locker.records.text, game, &records, &problem))
        app_warn(app, &problem);
    for (int i = stages->lesson_count - 1; i >= 0; i--) {
        bool passed = records.lessons >> i & 1;
        items[i].key = (char)('1' + i);
        snprintf(items[i].text, sizeof items->text, "%-25s %s", stages->lessons[i].title,
                 passed ? "done" : "");
        menu.chosen = passed ? menu.chosen : i;
    }
    records_free(&records);
    if (menu_run(app, &menu) == MENU_CANCELLED)
        return;
    if (plan_lesson(game, menu.chosen + 1, &plan, &problem))
        play_run(app, session_start(&app->locker, &plan, -1), START_READY);
    else
        app_notice(app, problem.text);
}

static void describe_puzzle(const Game *game, int number, const Best *best, MenuItem *item)
{
    Medal medal = best ? medal_for(best->frames, best->bot_frames) : MEDAL_NONE;
    snprintf(item->text, sizeof item->text, "%2d %-15s %-6s%7s", number,
             game->stages->puzzles[number - 1].title,
             !best                 ? ""
             : medal == MEDAL_NONE ? "solved"
                                   : medal_names[medal],
             best ? duration_of((Nanos)best->frames * game->frame_time, true).text : "");
}

void puzzles_run(App *app, const Game *game)
{
    MenuItem items[MOST_LESSONS] = {0};
    Menu menu = {"PUZZLES", "Each turns on one idea", items, game->stages->puzzle_count,
                 .game = game};
    Records records = {0};
    Problem problem;
    Run plan;
    if (!records_load(app->locker.records.text, game, &records, &problem))
        app_warn(app, &problem);
    for (int i = menu.count - 1; i >= 0; i--) {
        const Best *best =
            records_best(&records, BEST_PUZZLE, app->preferences.values[PREFER_SPEED], i + 1);
        describe_puzzle(game, i + 1, best, &items[i]);
        menu.chosen = best ? menu.chosen : i;
    }
    records_free(&records);
    if (menu_run(app, &menu) == MENU_CANCELLED)
        return;
    if (plan_puzzle(game, menu.chosen + 1, &plan, &problem))
        play_run(app, session_start(&app->locker, &plan, -1), START_READY);
    else
        app_notice(app, problem.text);
}
