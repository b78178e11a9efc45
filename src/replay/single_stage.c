/* Sets up a run of one stage. */
#include "replay/single_stage.h"

bool plan_single_stage(const Settings *stage, Run *plan)
{
    *plan = (Run){.settings = *stage, .meta = {.kind.practice = true, .kind.single_stage = true}};
    today_in_utc(plan->meta.date);
    run_begin(plan);
    return true;
}

void plan_same_stage(const Run *run, Run *plan)
{
    plan_single_stage(&run->settings, plan);
    plan->meta.kind = run->meta.kind;
    plan->meta.kind.contest = CONTEST_NONE;
    plan->meta.kind.rewound = false;
    plan->meta.stage = run->meta.stage;
}
