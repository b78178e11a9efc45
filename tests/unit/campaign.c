/* Tests that the campaign's mines can be solved, are fair and are not trivial. */
#include "replay/campaign.h"

#include "base/data_files.h"
#include "base/numbers.h"
#include "mine_players.h"
#include "store/campaign_progress.h"
#include "unit.h"

#include <string.h>

static const CampaignStage *stage_at(int position)
{
    return &pete_campaign.stages[position];
}

START_TEST(the_solution_clears_the_mine_at_par)
{
    const CampaignStage *stage = stage_at(_i);
    Text solution = {0};
    campaign_write_solution(&pete_game, stage, &solution);
    Script *script = play(solution.data);
    const Meta *meta = &script->run.meta;
    StageReport report = pete_stages.report(script->run.state);
    ck_assert_msg(report.cleared, "%s", stage->file);
    ck_assert_ptr_eq(campaign_stage_played(&script->run), stage);
    if (stage->kind == STAGE_PUZZLE) {
        ck_assert_uint_eq(report.frames, meta->stage.par);
        ck_assert(puzzle_time_counts(meta, &report));
        ck_assert_int_eq(medal_for(report.frames, meta->stage.par), MEDAL_GOLD);
    }
    script_destroy(script);
    text_free(&solution);
}
END_TEST

void campaign_tests(TCase *tests)
{
    int count = pete_campaign.stage_count;
    tcase_add_loop_test(tests, the_solution_clears_the_mine_at_par, 0, count);
}
