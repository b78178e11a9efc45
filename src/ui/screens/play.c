/* A game from its first card to its end. */
#include "ui/screens/play.h"

#include "ui/screens/endings.h"
#include "ui/screens/game_card.h"
#include "ui/screens/stage_flow.h"

/* The last picture stays until a key is pressed, though not one that was meant for the game. */
static void show_end(App *app, Session *session, Nanos keys_ignored)
{
    Nanos ready_at = clock_now() + keys_ignored;
    session->presenter.view.text.hint = "press a key";
    for (Input input = {0};
         !app->quitting && (!freshly_pressed(input) || clock_now() < ready_at);) {
        canvas_clear(app->canvas);
        if (app_fits(app))
            presenter_draw(&session->presenter, session->run.state, session->run.state, NEVER,
                           app->canvas);
        app_show(app);
        input = app_wait(app, NEVER, -1);
    }
    session->presenter.view.text.hint = NULL;
}

/* True if `plan` is the game to play next. */
static bool play_whole_game(App *app, Session *session, Beginning beginning, Run *plan)
{
    PlayScreen play = play_screen_create(app, session);
    PlayExit exit_reason = play_screen_run(&play, beginning);
    while (exit_reason == PLAY_FRESH_START)
        exit_reason = play_screen_run(&play, play.had_key ? BEGIN_SOON : BEGIN_AT_A_KEY);
    if (exit_reason == PLAY_LEFT)
        return false;
    session_finish(session);
    session->presenter.view.progress.closing = true;
    session->presenter.view.text.hint = NULL;
    if (exit_reason == PLAY_OVER || session->run.game->ranking == RANKED_BY_WINNER)
        show_end(app, session, exit_reason == PLAY_OVER ? END_KEYS_IGNORED : 0);
    ending_name(app, session);
    ending_share(app, session);
    return game_card_run(app, session, plan);
}

Result play_against(App *app, Session *session, Start start, const GhostChoice *rivals)
{
    Beginning beginning = start == START_PAUSED ? BEGIN_PAUSED : BEGIN_AT_A_KEY;
    if (session->run.game->stages)
        return stage_flow_run(app, session, beginning, rivals);
    for (Run plan;; beginning = BEGIN_AT_A_KEY) {
        bool goes_on = play_whole_game(app, session, beginning, &plan);
        Result result = session->result;
        ending_close(app, session);
        if (!goes_on)
            return result;
        session = session_start(&app->sessions, &plan, -1);
    }
}

Result play_run(App *app, Session *session, Start start)
{
    return play_against(app, session, start, &(GhostChoice){0});
}
