/* Begins stages, and opens and closes the sessions of the play screen. */
#include "ui/screens/play/play_state.h"

#include "base/numbers.h"
#include "store/records/daily_records.h"
#include "ui/dialogs/work.h"
#include "ui/screens/play/score_name.h"

#include <stdlib.h>

#define READY_TIME (3 * SECOND / 2)

enum { FAILURES_BEFORE_HINT = 2 };

bool play_shows_hint(const Play *play)
{
    return *play->session->run.meta.stage.hint && play->failures >= FAILURES_BEFORE_HINT;
}

/* The app keeps the count for a stage of the campaign, so that leaving it loses no hint. */
static int *lasting_failures(const Play *play)
{
    const CampaignStage *stage = campaign_stage_of(play);
    if (!stage)
        return NULL;
    return &app_of(play)->campaign_failures[campaign_position(play->session->run.game, stage)];
}

void play_note_failure(Play *play)
{
    int *lasting = lasting_failures(play);
    play->failures++;
    if (lasting)
        *lasting = play->failures;
}

/* The session calls this after each final frame. */
static void note_ending(void *context, Controls controls)
{
    (void)controls;
    Play *play = context;
    const Session *session = play->session;
    if (play->ending.state || !session->record_keeper.tracker.has_ended)
        return;
    play->ending.state = game_copy(session->run.game, session->run.state);
    play->ending.camera = session->presenter.view.camera;
}

static void forget_ending(Play *play)
{
    free(play->ending.state);
    play->ending = (StageEnding){0};
}

static int speed_of(const Play *play)
{
    return min_int(record_keeper_speed(&play->session->record_keeper),
                   app_of(play)->preferences.values[PREFER_SPEED]);
}

static uint64_t time_to_beat(const Play *play)
{
    const RecordKeeper *keeper = &play->session->record_keeper;
    const Run *run = &play->session->run;
    int speed = speed_of(play);
    const Best *best = NULL;
    if (is_own_map(play->session))
        return own_map_time_to_beat(&play->own_map);
    if (keeper->campaign_stage)
        best = records_best(&keeper->records, BEST_PUZZLE, speed, run->meta.kind.puzzle);
    else if (record_keeper_sets_level_bests(keeper))
        best = records_best(&keeper->records, BEST_TIME, speed, run_outcome(run, 0).level);
    return best ? best->frames : 0;
}

static void choose_ghost(Screen *screen)
{
    Play *play = (Play *)screen;
    GhostChoice *chosen = play->bot_ghost.races_bot ? &play->bot_ghost : &play->options.ghost;
    if (ghost_choice_apply(chosen, play->session))
        return;
    if (play->own_map.best.count > 0)
        presenter_race(&play->session->presenter, play->own_map.best.attempts, "your best",
                       play->session->run.state);
    else
        ghost_choice_apply(&play->own_ghost, play->session);
}

static void set_up_stage(Play *play)
{
    Screen *screen = &play->game_screen.screen;
    View *view = &play->session->presenter.view;
    own_map_begin_stage(&play->own_map, play->session, speed_of(play));
    const int *lasting = lasting_failures(play);
    if (lasting)
        play->failures = *lasting;
    view->rivals.best_frames = time_to_beat(play);
    if (play->bot_ghost.races_bot || play->options.ghost.races_bot) {
        play->ready_until = NEVER; /* nobody knows how long the bot will take */
        work_start(screen, "The bot is finding its way.", choose_ghost, NULL);
    } else {
        choose_ghost(screen);
    }
}

void play_begin_stage(Play *play, Beginning beginning)
{
    Session *session = play->session;
    App *app = app_of(play);
    session->presenter.listener = app->listener;
    session->live.settled = note_ending;
    session->live.context = play;
    forget_ending(play);
    play->game_screen.humans = session->live.humans;
    play->phase = PLAY_READY;
    play->had_key = false;
    play->ready_until = beginning == BEGIN_SOON ? app->now + READY_TIME : NEVER;
    if (play->options.race.starts_at)
        play->ready_until = play->options.race.starts_at;
    if (session->run.game->stages)
        set_up_stage(play);
}

static void close_session(Play *play, Session *session)
{
    App *app = app_of(play);
    session->live.settled = NULL;
    if (session->is_finished && play->options.on_finished)
        play->options.on_finished(play->options.opener, session);
    if (session_close(session) && app->quitting)
        app_say_later(app, app->arcade ? "your game is saved"
                                       : "your game is saved; 'prospector resume' continues it");
}

void play_switch_to(Play *play, Run *new_run)
{
    if (play->session->is_finished)
        close_session(play, play->session);
    else
        play->waiting = play->session;
    play->session = session_start(&app_of(play)->sessions, new_run, -1);
    play_begin_stage(play, BEGIN_AT_A_KEY);
}

void play_go_back(Play *play)
{
    if (!play->waiting) {
        screen_close(&play->game_screen.screen);
        return;
    }
    close_session(play, play->session);
    play->session = play->waiting;
    play->waiting = NULL;
    play->bot_ghost.races_bot = play->is_retry = false;
    play->failures = 0;
    session_announce(play->session);
    play_begin_stage(play, BEGIN_AT_A_KEY);
}

const char *play_way_back(const Play *play)
{
    return play->waiting ? "Back to your game" : play->options.way_back;
}

/* After the first try at a daily game, its line for friends is printed when the program ends. */
static void keep_share_line(App *app, const Session *session)
{
    const Records *records = &session->record_keeper.records;
    const PlayedGame *played = records_played(records, session->save.file.id);
    if (!played || played->kind != PLAYED_DAILY)
        return;
    app_say_later(app, played_daily_line(records, played).text);
}

void play_finish_session(Play *play)
{
    App *app = app_of(play);
    score_name_before_finish(app, play->session);
    session_finish(play->session);
    score_name_after_finish(app, play->session);
    if (play->session->run.meta.kind.single_stage &&
        !play->session->record_keeper.tracker.last.report.cleared)
        play_note_failure(play);
    keep_share_line(app, play->session);
}

void play_release(Play *play)
{
    Session *session = play->session;
    bool is_race = play->options.race.starts_at != 0;
    session_halt(session, NEVER);
    if (play->options.race.on_leaving)
        play->options.race.on_leaving(play->options.opener, session);
    /* A race or a stage from the editor cannot be resumed, as the screen that opened it will have
     * gone. */
    bool has_frames = run_outcome(&session->run, 0).frame > 0;
    if ((is_race || play->options.is_one_stage_only) && has_frames && !session->is_finished)
        play_finish_session(play);
    close_session(play, session);
    if (play->waiting)
        close_session(play, play->waiting);
    forget_ending(play);
    ghost_choice_free(&play->options.ghost);
    ghost_choice_free(&play->own_ghost);
    ghost_choice_free(&play->bot_ghost);
    own_map_free(&play->own_map);
}
