/* Fills the pause menu, and takes a stage that has ended to its end card. */
#include "ui/screens/play/stopping.h"

#include "ui/dialogs/work.h"
#include "ui/screens/play/next_steps.h"
#include "ui/screens/play/pause_menu.h"

static bool is_race(const Play *play)
{
    return play->options.race.starts_at != 0;
}

static bool has_begun(const Play *play)
{
    return run_outcome(&play->session->run, 0).frame > 0;
}

static void store_game(Screen *screen)
{
    play_finish_session((Play *)screen);
}

static void store_stage(Screen *screen)
{
    session_store_stages(((Play *)screen)->session);
}

static void show_card(Screen *screen, bool was_stopped)
{
    (void)was_stopped;
    next_steps_offer((Play *)screen);
}

/* Takes the ghost out of the picture, and keeps the player's try as the next one if it was good. */
static void end_ghost_race(Play *play)
{
    Session *session = play->session;
    play->ending.race = session->presenter.view.rivals.ghost_race;
    presenter_remove_ghost(&session->presenter, session->run.state);
    if (session->run.tracker && !session->run.meta.kind.rewound)
        ghost_choice_learn(&play->own_ghost, &session->run.tracker->last);
}

static void store_and_show_card(Play *play, bool ends_game, bool player_expects_card)
{
    Screen *screen = &play->game_screen.screen;
    play->phase = PLAY_ENDED;
    play->player_expects_card = player_expects_card;
    play->session->presenter.view.progress.has_ended = ends_game;
    end_ghost_race(play);
    work_start(screen, "The bot is setting the medal times.", ends_game ? store_game : store_stage,
               show_card);
}

void play_end_stage(Play *play, bool player_expects_card)
{
    const Run *run = &play->session->run;
    bool ends_game =
        run_is_over(run) || run->meta.kind.single_stage || play->options.is_one_stage_only;
    session_halt(play->session, NEVER);
    own_map_end_stage(&play->own_map, play->session);
    /* A whole game on a drawn map has the same map for every life. */
    if (is_own_map(play->session) && !run->meta.kind.single_stage &&
        !play->session->record_keeper.tracker.last.report.cleared)
        play_note_failure(play);
    if (is_race(play))
        screen_close(&play->game_screen.screen);
    else if (ends_game || run->game->stages)
        store_and_show_card(play, ends_game, player_expects_card);
    else
        play_begin_stage(play, play->had_key ? BEGIN_SOON : BEGIN_AT_A_KEY);
}

void play_restart(Play *play)
{
    end_ghost_race(play);
    play_finish_session(play);
    next_steps_play_again(play);
}

static void restart(Screen *screen)
{
    play_restart((Play *)screen);
}

static void give_up(Screen *screen)
{
    store_and_show_card((Play *)screen, true, true);
}

/* A whole game stays saved. A single stage is too short to be worth resuming. */
static void leave(Screen *screen)
{
    Play *play = (Play *)screen;
    if (play->session->run.meta.kind.single_stage && has_begun(play) && !is_race(play))
        play_finish_session(play);
    play_go_back(play);
}

bool play_check_disk_quota(Play *play)
{
    Problem refusal;
    if (save_has_room(&play->session->save, &refusal))
        return true;
    app_notice(app_of(play), refusal.text);
    return false;
}

static bool can_resume(Screen *screen)
{
    return play_check_disk_quota((Play *)screen);
}

static void add_choices_for_race(PauseMenu *menu)
{
    menu->way_back.help = "The others race on without you.";
    menu->way_back.warning = "You cannot come back into this race.";
    menu->quit_help = "Leave the race, and quit.";
}

static void add_choices_for_stage(PauseMenu *menu, const Play *play)
{
    menu->way_back.help = "Stop playing this one.";
    if (play->options.is_one_stage_only)
        menu->quit_help = "End this try, and quit.";
    if (!has_begun(play))
        return;
    menu->way_back.warning = "This try will be lost.";
    menu->retry = (PauseChoice){"Retry", "Start again from the beginning.", restart,
                                .warning = "This try will be lost."};
    menu->give_up = (PauseChoice){"Give up", "End this try, and see the results.", give_up,
                                  .warning = "This try will end here."};
}

static void add_choices_for_game(PauseMenu *menu, const Play *play)
{
    menu->way_back.help = has_begun(play) ? "Your game is saved, and Continue brings it back."
                                          : "Leave without playing.";
    if (!has_begun(play) && play->session->is_new)
        return;
    bool is_ranked = run_is_ranked(&play->session->run);
    menu->retry = (PauseChoice){
        "Retry", "End this game, and play the same one from the beginning.", restart,
        is_ranked ? "This game will end with the score that it has. The retry is only practice."
                  : "This game will end here."};
    menu->give_up = (PauseChoice){"Give up", "End this game, and see the results.", give_up,
                                  "This game will end with the score that it has."};
}

void play_halt(Play *play, Nanos seen_at)
{
    session_pause(play->session, seen_at);
    if (!is_race(play))
        play->ready_until = NEVER;
}

void play_pause(Play *play, Nanos seen_at, const char *reason)
{
    play_halt(play, seen_at);
    PauseMenu menu = {.reason = reason,
                      .humans = play->game_screen.humans,
                      .resume = can_resume,
                      .way_back = {play_way_back(play), .run = leave},
                      .quit_help = "Save your game, and quit."};
    if (is_race(play))
        add_choices_for_race(&menu);
    else if (play->session->run.meta.kind.single_stage || play->options.is_one_stage_only)
        add_choices_for_stage(&menu, play);
    else
        add_choices_for_game(&menu, play);
    pause_menu_open(&play->game_screen.screen, menu);
    if (reason)
        stale_keys_note_unexpected_screen(&app_of(play)->stale_keys, app_of(play)->now);
}
