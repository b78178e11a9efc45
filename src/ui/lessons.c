/* The list of lessons, which opens at the first that has not been passed. */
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
