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
    Session *waiting;     /* a game that is under way, while a single stage is played */
    Settings like;        /* what a new game is made like; its game is NULL for "as preferred" */
    const Rivals *chosen; /* by whoever began the sitting */
    Rivals own;
    const char *way_back; /* if this is only a visit */
    bool races_bot;       /* in this session */
    Result result;
} Sitting;

static const Lesson *lesson_of(const Run *run)
{
    const StageHooks *stages = run->game->stages;
    int number = run->meta.lesson;
    return number > 0 && number <= stages->lesson_count ? &stages->lessons[number - 1] : NULL;
}

static void set_scene(Sitting *sitting, Helm *helm, char *note, size_t size)
{
    Session *session = sitting->session;
    const Meta *meta = &session->run.meta;
    const Book *book = &session->book;
    const Lesson *lesson = book->puzzle ? book->puzzle : lesson_of(&session->run);
    View *view = &session->presenter.view;
    int speed = min_int(book_speed(book), sitting->app->preferences.values[PREFER_SPEED]);
    const Best *best = book->puzzle ? records_best(&book->records, BEST_PUZZLE, speed, meta->puzzle)
                                    : records_best(&book->records, BEST_TIME, speed,
                                                   run_outcome(&session->run, 0).level);
    if (!rivals_field(sitting->races_bot ? &(Rivals){.bot = true} : sitting->chosen, session))
        rivals_field(&sitting->own, session);
    view->best_frames = best && (book_counts(book) || book->puzzle) ? best->frames : 0;
    view->tip = lesson ? lesson->tip : NULL;
    helm->card_aim = lesson ? lesson->aim : NULL;
    helm->card_note = note;
    helm->way_back = sitting->way_back;
    if (book->puzzle)
        snprintf(note, size, "Puzzle %d: %s", meta->puzzle, book->puzzle->title);
    else if (lesson)
        snprintf(note, size, "Lesson %d: %s", meta->lesson, lesson->title);
    else if (*meta->daily)
        snprintf(note, size, "Daily game %s: %s", meta->daily,
                 meta->practice  ? "practice"
                 : meta->contest ? "ranked try"
                                 : "first try");
    else if (view->race.ghost)
        snprintf(note, size, "You race %s", view->race.name);
    else
        helm->card_note = NULL;
}

/* The lesson that going on leads to, or 0. */
static int next_lesson(const Session *session)
{
    const Run *run = &session->run;
    int next = run->meta.lesson + session->book.tracker.last.report.cleared;
    return lesson_of(run) && next <= run->game->stages->lesson_count ? next : 0;
}

/* The same for puzzles. */
static int next_puzzle(const Session *session)
{
    const Run *run = &session->run;
    int next = run->meta.puzzle + session->book.tracker.last.report.cleared;
    return session->book.puzzle && next <= run->game->stages->puzzle_count ? next : 0;
}

static Next show_results(Sitting *sitting, const Helm *helm, bool ends)
{
    Session *session = sitting->session;
    int lesson = next_lesson(session), puzzle = next_puzzle(session);
    char onward[48];
    if (!ends)
        snprintf(onward, sizeof onward, "On to a new %s", session->run.game->stages->noun);
    else if (sitting->way_back)
        copy_string(onward, sizeof onward, sitting->way_back);
    else if (puzzle)
        snprintf(onward, sizeof onward,
                 puzzle == session->run.meta.puzzle ? "Try again" : "Next puzzle");
    else if (lesson)
        snprintf(onward, sizeof onward,
                 lesson == session->run.meta.lesson ? "Try again" : "Next lesson");
    else
        snprintf(onward, sizeof onward, sitting->waiting ? "Back to your game" : "A new game");
    Results results = {
        session, ends, onward, helm->last_race, helm->stale_key, sitting->way_back != NULL};
    if (session->book.tracker.last.inputs.length == 0)
        return NEXT_LEAVE;
    rivals_learn(&sitting->own, &session->book.tracker.last);
    return results_run(sitting->app, &results);
}

/* False if what follows is no new session. */
static bool plan_next(Sitting *sitting, Next next, Run *plan)
{
    App *app = sitting->app;
    const Session *session = sitting->session;
    const Game *game = session->run.game;
    Problem problem;
    int lesson = next == NEXT_LESSONS ? 1
                 : next == NEXT_ON    ? next_lesson(session)
                                      : session->run.meta.lesson;
    int puzzle = next == NEXT_ON        ? next_puzzle(session)
                 : session->book.puzzle ? session->run.meta.puzzle
                                        : 0;
    if (next == NEXT_LEAVE ||
        (next == NEXT_ON && !lesson && (sitting->waiting || sitting->way_back)))
        return false;
    bool planned = puzzle   ? plan_puzzle(game, puzzle, plan, &problem)
                   : lesson ? plan_lesson(game, lesson, plan, &problem)
                   : next != NEXT_ON
                       ? plan_trial(&session->book.tracker.last.settings, plan)
                       : plan_another(&app->preferences, game, &sitting->like, plan, &problem);
    if (!planned)
        app_notice(app, problem.text);
    return planned;
}

/* Returns with the session that is to be played next, which is NULL at the end. */
static void move_on(Sitting *sitting, Next next, bool ends)
{
    Session *session = sitting->session;
    Run plan;
    if (next == NEXT_ON && !ends)
        return;
    bool planned = !sitting->app->quitting && plan_next(sitting, next, &plan);
    if (!ends && planned)
        sitting->waiting = session;
    else
        ending_close(sitting->app, session);
    sitting->session = planned ? session_start(&sitting->app->locker, &plan, -1) : NULL;
    sitting->races_bot = next == NEXT_RACE_BOT;
    if (!planned && next == NEXT_ON && sitting->waiting) {
        sitting->session = sitting->waiting;
        sitting->waiting = NULL;
        session_announce(sitting->session);
    }
}

static void finish(Sitting *sitting)
{
    Session *session = sitting->session;
    session_finish(session);
    ending_name(sitting->app, session);
    if (!session->run.meta.trial)
        sitting->result = session->result;
    ending_share(sitting->app, session);
}

static Result sit(Sitting sitting, Beginning beginning)
{
    App *app = sitting.app;
    Session *session = sitting.session;
    sitting.result = session->result;
    if (!session->run.meta.lesson && !session->book.puzzle && !*session->run.meta.daily)
        sitting.like = session->run.settings;
    while ((session = sitting.session)) {
        Helm helm = helm_take(app, session);
        char note[64];
        set_scene(&sitting, &helm, note, sizeof note);
        Course course = steer(&helm, beginning);
        bool ends = sitting.way_back || (course != COURSE_LEFT &&
                                         (course != COURSE_FRESH_START || session->run.meta.trial));
        presenter_race(&session->presenter, NULL, NULL, session->run.state);
        if (ends)
            finish(&sitting);
        else
            session_book(session);
        move_on(&sitting, course == COURSE_LEFT ? NEXT_LEAVE : show_results(&sitting, &helm, ends),
                ends);
        beginning =
            sitting.session && (lesson_of(&sitting.session->run) || sitting.session->book.puzzle)
                ? BEGIN_AT_A_KEY
                : BEGIN_SOON;
    }
    if (sitting.waiting)
        ending_close(app, sitting.waiting);
    rivals_free(&sitting.own);
    return sitting.result;
}

Result sitting_run(App *app, Session *session, Beginning beginning, const Rivals *rivals)
{
    return sit((Sitting){.app = app, .session = session, .chosen = rivals}, beginning);
}

void sitting_visit(App *app, Session *trial, const char *way_back)
{
    sit((Sitting){.app = app, .session = trial, .chosen = &(Rivals){0}, .way_back = way_back},
        BEGIN_AT_A_KEY);
}
