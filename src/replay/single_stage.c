/* Sets up a run of one stage, lesson or puzzle. */
#include "replay/single_stage.h"

#include "replay/excerpt.h"

#include <string.h>

bool plan_single_stage(const Settings *stage, Run *plan)
{
    *plan = (Run){.settings = *stage, .meta = {.kind.practice = true, .kind.single_stage = true}};
    today_in_utc(plan->meta.date);
    run_begin(plan);
    return true;
}

static bool plan_from_replay(const Game *game, const Lesson *lesson, Run *plan, Problem *problem)
{
    Presets presets = {.game = game};
    Script *script = script_create(lesson->title, &presets);
    Settings settings;
    lines_feed(&script->lines, lesson->replay, strlen(lesson->replay));
    bool planned = excerpt_settings(script, -1, &settings) && plan_single_stage(&settings, plan);
    *problem = script->problem;
    script_destroy(script);
    return planned;
}

bool plan_lesson(const Game *game, int number, Run *plan, Problem *problem)
{
    bool planned = plan_from_replay(game, &game->stages->lessons[number - 1], plan, problem);
    plan->meta.kind.lesson = number;
    return planned;
}

bool plan_puzzle(const Game *game, int number, Run *plan, Problem *problem)
{
    bool planned = plan_from_replay(game, &game->stages->puzzles[number - 1], plan, problem);
    plan->meta.kind.puzzle = number;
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
