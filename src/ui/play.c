/* A game from its first card to its end. */
#include "ui/play.h"

#include "ui/endings.h"
#include "ui/sitting.h"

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

Result play_against(App *app, Session *session, Start start, const Rivals *rivals)
{
    Beginning beginning = start == START_PAUSED ? BEGIN_PAUSED : BEGIN_AT_A_KEY;
    if (session->run.game->stages)
        return sitting_run(app, session, beginning, rivals);
    Helm helm = helm_take(app, session);
    Course course = steer(&helm, beginning);
    while (course == COURSE_FRESH_START)
        course = steer(&helm, helm.had_key ? BEGIN_SOON : BEGIN_AT_A_KEY);
    if (course != COURSE_LEFT)
        session_finish(session);
    if (course == COURSE_OVER)
        show_end(app, session);
    ending_name(app, session);
    Result result = session->result;
    ending_close(app, session);
    return result;
}

Result play_run(App *app, Session *session, Start start)
{
    return play_against(app, session, start, &(Rivals){0});
}
