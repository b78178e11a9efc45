/* Starts games on the play screen, and reads their state. */
#include "playing.h"

#include "play/game_setup.h"
#include "replay/campaign.h"
#include "replay/extract.h"
#include "stored_files.h"
#include "ui/screens/play/play_state.h"

const Game *game_named(const char *name)
{
    return game_find(name, &(Problem){0});
}

Session *new_session(const char *game)
{
    Run new_run;
    Problem problem;
    bool is_set_up = set_up_game(&app->preferences, game_named(game), &new_run, &problem);
    ck_assert_msg(is_set_up, "%s", problem.text);
    return session_start(&app->sessions, &new_run, -1);
}

static void open_session(Session *session, PlayOptions options)
{
    options.way_back = WAY_BACK;
    play_open(app, session, options);
    pass_time(0);
}

void start_game_with(const char *name, PlayOptions options)
{
    open_session(new_session(name), options);
}

void start_game(const char *name)
{
    start_game_with(name, (PlayOptions){0});
}

void start_quiet_mine(void)
{
    set_option("creatures", "0");
    set_option("goodie", "nugget 88 21");
    start_game("pete");
}

void start_puzzle(int number)
{
    Run new_run;
    set_up_campaign_stage(games[0], campaign_find(games[0], STAGE_PUZZLE, number), &new_run);
    open_session(session_start(&app->sessions, &new_run, -1), (PlayOptions){0});
}

void resume_replay(const char *replay)
{
    const char *folder = app->sessions.store.games.text;
    Problem problem;
    write_file(recording_path(folder, "saved"), replay);
    SavedGames saved = saved_games_read(folder);
    ck_assert_uint_eq(saved.count, 1);
    Session *session = session_resume(&app->sessions, &saved.games[0], &problem);
    ck_assert_msg(session, "%s", problem.text);
    play_open(app, session, (PlayOptions){.way_back = WAY_BACK});
    saved_games_free(&saved);
}

Session *session_in_play(void)
{
    Screen *screen = app->screens;
    while (screen && strcmp(screen->type->name, "Play") != 0)
        screen = screen->below;
    ck_assert_ptr_nonnull(screen);
    return ((Play *)screen)->session;
}

uint64_t frame_in_play(void)
{
    return run_outcome(&session_in_play()->run, 0).frame;
}

Phrase state_in_play(const char *key)
{
    const Run *run = &session_in_play()->run;
    Text json = {0};
    for (const StateKey *each = run->game->keys; each->name; each++)
        if (strcmp(each->name, key) == 0)
            each->write(run->state, &json);
    Phrase value = phrase_of("%s", text_string(&json));
    text_free(&json);
    return value;
}

const char *replay_in_play(void)
{
    static Text replay;
    const Session *session = session_in_play();
    text_cut(&replay, 0);
    ck_assert(save_read_back(&session->save, &session->run, &replay));
    return replay.data;
}

void tap_keys(const char *keys, Nanos gap)
{
    for (; *keys; keys++) {
        send_key(*keys, STROKE_PRESS);
        pass_time(gap);
    }
}

void wait_for_screen(const char *name)
{
    for (int tenths = 0; tenths < 1200 && strcmp(screen_name(), name) != 0; tenths++)
        pass_time(SECOND / 10);
    ASSERT_SCREEN(name);
}

void play_controls(const ControlHistory *inputs)
{
    for (uint64_t frame = frame_in_play() + 1; frame <= inputs->length; frame++)
        session_repeat_frame(session_in_play(), control_history_controls(inputs, frame));
    press('x');
}

void play_solution(void)
{
    Text replay = {0};
    AttemptList list = {0};
    Script *script = script_create("the solution", NULL);
    campaign_write_solution(games[0], session_in_play()->record_keeper.campaign_stage, &replay);
    lines_feed(&script->lines, replay.data, replay.length);
    ck_assert(extract_attempts(script, -1, &list));
    play_controls(&list.attempts[0].inputs);
    wait_for_screen("Results");
    attempt_list_free(&list);
    script_destroy(script);
    text_free(&replay);
}

void give_up(void)
{
    send_key(K_ESCAPE, STROKE_PRESS);
    choose_row("Give up");
    choose_row("Give up");
}
