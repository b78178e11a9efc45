/* Starts a session on a drawn mine, and stores what comes of it. */
#include "ui/screens/editor/own_mine_play.h"

#include "replay/single_stage.h"
#include "ui/screens/play/play.h"

void own_mine_play(Screen *opener, const Settings *settings, const MetaStage *stage,
                   const char *way_back,
                   void (*on_finished)(Screen *opener, const Session *session))
{
    Run new_run;
    set_up_single_stage(settings, &new_run);
    new_run.meta.stage = *stage;
    play_open(opener->app, session_start(&opener->app->sessions, &new_run, -1),
              (PlayOptions){way_back, .on_finished = on_finished, .opener = opener,
                            .is_one_stage_only = true});
}

void own_mine_note_result(App *app, MapFile *file, const Session *session)
{
    const Attempt *attempt = &session->record_keeper.tracker.last;
    Problem problem;
    if (attempt->report.cleared && !session->run.meta.kind.rewound &&
        !map_file_offer_time(file, attempt, &problem))
        app_warn(app, &problem);
}
