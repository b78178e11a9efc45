/* Runs the ordinary play screen for a race, and reports the runner's progress to the others. The
 * race's state is in a screen of its own under the play screen, which is never seen. */
#include "arcade/screens/race_play.h"

#include "arcade/policy/race_results.h"
#include "arcade/screens/live_ghosts.h"
#include "arcade/screens/lobby_state.h"
#include "play/game_setup.h"
#include "ui/screens/play/play.h"
#include "ui/widgets/page.h"

#include <unistd.h>

#define LEAST_SLIP (250 * MILLISECOND) /* less is a busy host waking late, and not a pause */

typedef struct {
    Screen screen;
    LiveGhosts ghosts;
    Phrase note;
    Nanos slip; /* how far pauses have put the game behind the race's clock */
} RacePlay;

static void report_progress(RacePlay *self, const LiveGame *live)
{
    Race *race = self->ghosts.race;
    const Run *run = live->run;
    const Runner *own = &race->runners[race->lane];
    bool has_ended = tally_stages(&run->tracker->tally) > 0;
    if (own->status != RUNNER_DIGGING)
        return;
    if (live->running && !has_ended)
        self->slip = live->due - race->starts_at -
                     (Nanos)run->game->outcome(live_shown(live), 0).frame * live->frame_time;
    StageReport report =
        has_ended ? run->tracker->last.report : run->game->stages->report(run->state);
    Nanos time =
        (Nanos)report.frames * live->frame_time + (self->slip < LEAST_SLIP ? 0 : self->slip);
    bool has_progressed = report.cleared || (uint64_t)report.found != own->found;
    RunnerStatus status = RUNNER_DIGGING;
    if (has_ended)
        status = report.cleared ? RUNNER_HOME : RUNNER_LOST;
    if (has_ended || has_progressed)
        race_report(race, status, (uint64_t)report.found,
                    has_progressed ? (uint64_t)(time / MILLISECOND) : own->ms);
}

static void update_ghosts(Screen *screen, Session *session)
{
    RacePlay *self = (RacePlay *)screen;
    report_progress(self, &session->live);
    live_ghosts_advance(&self->ghosts, screen->app->now);
    session->presenter.view.rivals.live_race =
        live_ghosts_seen_from(&self->ghosts, self->ghosts.race->lane);
}

static void finish(Screen *screen, Session *session)
{
    RacePlay *self = (RacePlay *)screen;
    Lobby *lobby = lobby_of(screen);
    Race *race = self->ghosts.race;
    const Runner *own = &race->runners[race->lane];
    report_progress(self, &session->live);
    if (own->status == RUNNER_DIGGING)
        race_report(race, RUNNER_LEFT, own->found, own->ms);
    session->presenter.view.rivals.live_race = (LiveRace){0};
    race_refresh(race);
    race_result_store(lobby->arcade, race, session->save.file.id);
    lobby->race_place = own->status == RUNNER_HOME ? race_place(race, race->lane) : 0;
    if (run_outcome(&session->run, 0).frame > 0 && !session->is_finished)
        session_finish(session);
    lobby->race_place = 0;
}

/* It comes to the top only when the play screen has closed. */
static void take_event(Screen *screen, const Event *event)
{
    if (event->kind == EVENT_SHOWN)
        screen_close(screen);
}

static void release(Screen *screen)
{
    live_ghosts_free(&((RacePlay *)screen)->ghosts);
}

static const ScreenType race_play_type = {
    .name = "Race", .take_event = take_event, .draw = draw_nothing, .release = release};

void race_play_open(App *app, Race *race)
{
    Problem problem;
    Run new_run;
    if (!set_up_with_settings(&app->preferences, &race->settings, &new_run, &problem)) {
        race_report(race, RUNNER_LEFT, 0, 0);
        app_notice(app, problem.text);
        return;
    }
    new_run.meta.kind.contest = CONTEST_RACE;
    Session *session = session_start(&app->sessions, &new_run, -1);
    if (link(save_path(&session->save).text, race_recording(race, race->lane).text) != 0)
        app_notice(app, "This game is not being saved, so the others will not see your ghost.");
    RacePlay *self = screen_open(app, &race_play_type, sizeof *self);
    self->ghosts.race = race;
    self->note = phrase_of("A race of %d: the first home wins.", race_count(race));
    play_open(app, session,
              (PlayOptions){"Leave the race", .opener = &self->screen,
                            .race = {race->starts_at, self->note.text, update_ghosts, finish}});
}
