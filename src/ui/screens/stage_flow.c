/* From each results card to the session that follows it. */
#include "ui/screens/stage_flow.h"

#include "base/numbers.h"
#include "play/game_setup.h"
#include "ui/screens/endings.h"
#include "ui/screens/results.h"

#include <stdio.h>

typedef struct {
    App *app;
    Session *session;
    Session *waiting; /* a game that is under way, while a single stage is played */
    Settings like;    /* what a new game is made like; its game is NULL for "as preferred" */
    const GhostChoice *chosen; /* by whoever began the sitting */
    GhostChoice own;
    const char *way_back; /* if this is only a visit */
    bool races_bot;       /* in this session */
    Result result;
} StageFlow;

static const Lesson *lesson_of(const Run *run)
{
    const StageHooks *stages = run->game->stages;
    int number = run->meta.kind.lesson;
    return number > 0 && number <= stages->lesson_count ? &stages->lessons[number - 1] : NULL;
}

static void set_scene(StageFlow *flow, PlayScreen *play, char *note, size_t size)
{
    Session *session = flow->session;
    const Meta *meta = &session->run.meta;
    const RecordKeeper *record_keeper = &session->record_keeper;
    const Lesson *lesson = record_keeper->puzzle ? record_keeper->puzzle : lesson_of(&session->run);
    View *view = &session->presenter.view;
    int speed =
        min_int(record_keeper_speed(record_keeper), flow->app->preferences.values[PREFER_SPEED]);
    const Best *best =
        record_keeper->puzzle
            ? records_best(&record_keeper->records, BEST_PUZZLE, speed, meta->kind.puzzle)
            : records_best(&record_keeper->records, BEST_TIME, speed,
                           run_outcome(&session->run, 0).level);
    if (!ghost_choice_apply(flow->races_bot ? &(GhostChoice){.bot = true} : flow->chosen, session))
        ghost_choice_apply(&flow->own, session);
    view->rivals.best_frames =
        best && (record_keeper_counts(record_keeper) || record_keeper->puzzle) ? best->frames : 0;
    view->text.tip = lesson ? lesson->tip : NULL;
    play->card_aim = lesson ? lesson->aim : NULL;
    play->card_note = note;
    play->way_back = flow->way_back;
    if (record_keeper->puzzle)
        snprintf(note, size, "Puzzle %d: %s", meta->kind.puzzle, record_keeper->puzzle->title);
    else if (lesson)
        snprintf(note, size, "Lesson %d: %s", meta->kind.lesson, lesson->title);
    else if (*meta->kind.daily)
        snprintf(note, size, "Daily game %s: %s", meta->kind.daily,
                 meta->kind.practice  ? "practice"
                 : meta->kind.contest ? "ranked try"
                                      : "first try");
    else if (view->rivals.ghost_race.ghost)
        snprintf(note, size, "You race %s", view->rivals.ghost_race.name);
    else
        play->card_note = NULL;
}

/* The lesson that going on leads to, or 0. */
static int next_lesson(const Session *session)
{
    const Run *run = &session->run;
    int next = run->meta.kind.lesson + session->record_keeper.tracker.last.report.cleared;
    return lesson_of(run) && next <= run->game->stages->lesson_count ? next : 0;
}

/* The same for puzzles. */
static int next_puzzle(const Session *session)
{
    const Run *run = &session->run;
    int next = run->meta.kind.puzzle + session->record_keeper.tracker.last.report.cleared;
    return session->record_keeper.puzzle && next <= run->game->stages->puzzle_count ? next : 0;
}

static Next show_results(StageFlow *flow, const PlayScreen *play, bool ends)
{
    Session *session = flow->session;
    int lesson = next_lesson(session), puzzle = next_puzzle(session);
    char onward[48];
    if (!ends)
        snprintf(onward, sizeof onward, "On to a new %s", session->run.game->stages->noun);
    else if (flow->way_back)
        copy_string(onward, sizeof onward, flow->way_back);
    else if (puzzle)
        snprintf(onward, sizeof onward,
                 puzzle == session->run.meta.kind.puzzle ? "Try again" : "Next puzzle");
    else if (lesson)
        snprintf(onward, sizeof onward,
                 lesson == session->run.meta.kind.lesson ? "Try again" : "Next lesson");
    else
        snprintf(onward, sizeof onward, flow->waiting ? "Back to your game" : "A new game");
    Results results = {
        session, ends, onward, play->last_race, play->stale_key, flow->way_back != NULL};
    if (session->record_keeper.tracker.last.inputs.length == 0)
        return NEXT_LEAVE;
    ghost_choice_learn(&flow->own, &session->record_keeper.tracker.last);
    return results_run(flow->app, &results);
}

/* False if what follows is no new session. */
static bool plan_next(StageFlow *flow, Next next, Run *plan)
{
    App *app = flow->app;
    const Session *session = flow->session;
    const Game *game = session->run.game;
    Problem problem;
    int lesson = next == NEXT_LESSONS ? 1
                 : next == NEXT_ON    ? next_lesson(session)
                                      : session->run.meta.kind.lesson;
    int puzzle = next == NEXT_ON                 ? next_puzzle(session)
                 : session->record_keeper.puzzle ? session->run.meta.kind.puzzle
                                                 : 0;
    if (next == NEXT_LEAVE || (next == NEXT_ON && !lesson && (flow->waiting || flow->way_back)))
        return false;
    bool planned = puzzle   ? plan_puzzle(game, puzzle, plan, &problem)
                   : lesson ? plan_lesson(game, lesson, plan, &problem)
                   : next != NEXT_ON
                       ? plan_single_stage(&session->record_keeper.tracker.last.settings, plan)
                       : plan_another(&app->preferences, game, &flow->like, plan, &problem);
    if (!planned)
        app_notice(app, problem.text);
    return planned;
}

/* Returns with the session that is to be played next, which is NULL at the end. */
static void move_on(StageFlow *flow, Next next, bool ends)
{
    Session *session = flow->session;
    Run plan;
    if (next == NEXT_ON && !ends)
        return;
    bool planned = !flow->app->quitting && plan_next(flow, next, &plan);
    if (!ends && planned)
        flow->waiting = session;
    else
        ending_close(flow->app, session);
    flow->session = planned ? session_start(&flow->app->sessions, &plan, -1) : NULL;
    flow->races_bot = next == NEXT_RACE_BOT;
    if (!planned && next == NEXT_ON && flow->waiting) {
        flow->session = flow->waiting;
        flow->waiting = NULL;
        session_announce(flow->session);
    }
}

static void finish(StageFlow *flow)
{
    Session *session = flow->session;
    session_finish(session);
    ending_name(flow->app, session);
    if (!session->run.meta.kind.single_stage)
        flow->result = session->result;
    ending_share(flow->app, session);
}

static Result sit(StageFlow flow, Beginning beginning)
{
    App *app = flow.app;
    Session *session = flow.session;
    flow.result = session->result;
    if (!session->run.meta.kind.lesson && !session->record_keeper.puzzle &&
        !*session->run.meta.kind.daily)
        flow.like = session->run.settings;
    while ((session = flow.session)) {
        PlayScreen play = play_screen_create(app, session);
        char note[64];
        set_scene(&flow, &play, note, sizeof note);
        PlayExit exit_reason = play_screen_run(&play, beginning);
        bool ends = flow.way_back ||
                    (exit_reason != PLAY_LEFT &&
                     (exit_reason != PLAY_FRESH_START || session->run.meta.kind.single_stage));
        presenter_race(&session->presenter, NULL, NULL, session->run.state);
        if (ends)
            finish(&flow);
        else
            session_store_stages(session);
        move_on(&flow, exit_reason == PLAY_LEFT ? NEXT_LEAVE : show_results(&flow, &play, ends),
                ends);
        beginning =
            flow.session && (lesson_of(&flow.session->run) || flow.session->record_keeper.puzzle)
                ? BEGIN_AT_A_KEY
                : BEGIN_SOON;
    }
    if (flow.waiting)
        ending_close(app, flow.waiting);
    ghost_choice_free(&flow.own);
    return flow.result;
}

Result stage_flow_run(App *app, Session *session, Beginning beginning, const GhostChoice *rivals)
{
    return sit((StageFlow){.app = app, .session = session, .chosen = rivals}, beginning);
}

void stage_flow_visit(App *app, Session *single_stage, const char *way_back)
{
    sit(
        (StageFlow){
            .app = app, .session = single_stage, .chosen = &(GhostChoice){0}, .way_back = way_back},
        BEGIN_AT_A_KEY);
}
