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

void set_up_single_stage(const Settings *stage, Run *new_run)
{
    *new_run = (Run){.settings = *stage, .meta = single_stage_meta(FULL_SPEED)};
    run_begin(new_run);
}

void set_up_same_stage(const Run *run, Run *new_run)
{
    set_up_single_stage(&run->settings, new_run);
    new_run->meta.kind = run->meta.kind;
    new_run->meta.kind.contest = CONTEST_NONE;
    new_run->meta.kind.rewound = false;
    new_run->meta.stage = run->meta.stage;
}
