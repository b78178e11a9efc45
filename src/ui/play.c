/* A game from its first card to its end. */
#include "ui/play.h"

#include "ui/name_entry.h"
#include "ui/steer.h"

/* The last picture stays until a key is pressed, though not one that was meant for the game. */
static void show_end(App *app, Session *session)
{
    Nanos ready_at = clock_now() + END_KEYS_IGNORED;
    bool waits = session->run.game->ranking == RANKED_BY_WINNER;
    session->presenter.view.hint = waits ? "press a key" : NULL;
    for (Input input = {0}; !app->quitting && (!pressed(input) || clock_now() < ready_at);) {
        canvas_clear(app->canvas);
        if (app_fits(app))
            presenter_draw(&session->presenter, session->run.state, session->run.state, NEVER,
                           app->canvas);
        app_show(app);
        input = app_wait(app, waits ? NEVER : ready_at, -1);
        if (input.kind == INPUT_TIMEOUT)
            return;
    }
}

Result play_run(App *app, Session *session, Start start)
{
    Helm helm = helm_take(app, session);
    Course course = steer(&helm, start == START_PAUSED ? BEGIN_PAUSED : BEGIN_AT_A_KEY);
    while (course == COURSE_FRESH_START)
        course = steer(&helm, helm.had_key ? BEGIN_SOON : BEGIN_AT_A_KEY);
    if (course != COURSE_LEFT)
        session_finish(session);
    if (course == COURSE_OVER)
        show_end(app, session);
    if (session->result.rank >= 0 && !*app->locker.hosting.name)
        name_entry_run(app, session);
    Result result = session->result;
    if (session_close(session) && app->quitting)
        app_say_later(app, *app->locker.hosting.name
                               ? "your game is saved"
                               : "the game is saved; 'prospector resume' goes on with it");
    return result;
}
