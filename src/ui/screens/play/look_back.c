/* Writes the replay that is to be watched, and gives it to the viewer. */
#include "ui/screens/play/look_back.h"

#include "replay/campaign.h"
#include "replay/extract.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/watch/viewer.h"

#define LOOK_BACK (10 * SECOND)
#define LOOK_BEYOND SECOND

static uint64_t frame_to_start_at(const Game *game, uint64_t last_frame)
{
    uint64_t back = (uint64_t)(LOOK_BACK / game->frame_time);
    return last_frame > back ? last_frame - back : 0;
}

void look_back_at_stage(App *app, const Attempt *attempt)
{
    const Game *game = attempt->settings.game;
    uint64_t frames = attempt->report.frames;
    Attempt longer = {0};
    Text replay = {0};
    attempt_copy(&longer, attempt);
    while (longer.inputs.length < frames + (uint64_t)(LOOK_BEYOND / game->frame_time))
        control_history_add(&longer.inputs, 0);
    attempt_write(&longer, &(Meta){.kind.single_stage = true}, &replay);
    viewer_open_text(
        app, &replay,
        (ViewerOptions){.from = frame_to_start_at(game, frames), .upto = longer.inputs.length});
    text_free(&replay);
    attempt_free(&longer);
}

void look_back_at_game(App *app, const Session *session)
{
    const Run *run = &session->run;
    uint64_t frames = run_outcome(run, 0).frame;
    Text replay = {0};
    if (save_read_back(&session->save, run, &replay))
        viewer_open_text(
            app, &replay,
            (ViewerOptions){.from = frame_to_start_at(run->game, frames), .upto = frames});
    else
        dialog_tell(app, "Cannot watch", "This game could not be saved, so it cannot be watched.");
    text_free(&replay);
}

void look_at_solution(App *app, const Game *game, const CampaignStage *stage)
{
    Text replay = {0};
    campaign_write_solution(game, stage, &replay);
    viewer_open_text(app, &replay, (ViewerOptions){0});
    text_free(&replay);
}
