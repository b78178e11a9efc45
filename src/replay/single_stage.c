/* Sets up a run of one stage. */
#include "replay/single_stage.h"

Meta single_stage_meta(int speed)
{
    Meta meta = {.kind.practice = true, .kind.single_stage = true};
    if (speed < FULL_SPEED)
        meta.assists.slowed_to = speed;
    today_in_utc(meta.date);
    return meta;
}

void plan_single_stage(const Settings *stage, Run *plan)
{
    *plan = (Run){.settings = *stage, .meta = single_stage_meta(FULL_SPEED)};
    run_begin(plan);
}

void plan_same_stage(const Run *run, Run *plan)
{
    plan_single_stage(&run->settings, plan);
    plan->meta.kind = run->meta.kind;
    plan->meta.kind.contest = CONTEST_NONE;
    plan->meta.kind.rewound = false;
    plan->meta.stage = run->meta.stage;
}
