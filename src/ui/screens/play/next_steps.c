/* Fills the end card's list, and starts whatever the player chooses from it. */
#include "ui/screens/play/next_steps.h"

#include "base/wording.h"
#include "play/game_setup.h"
#include "replay/campaign.h"
#include "replay/single_stage.h"
#include "replay/summary.h"
#include "store/records/campaign_progress.h"
#include "store/records/daily_records.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/prompt.h"
#include "ui/screens/play/end_card.h"
#include "ui/screens/play/look_back.h"
#include "ui/screens/play/results.h"
#include "ui/screens/play/rewind.h"
#include "ui/screens/play/score_name.h"

#include <string.h>

enum { FAILURES_BEFORE_SOLUTION = 5 };

static Play *play_of(const Screen *card)
{
    return (Play *)card->below;
}

/* Closes the card, and plays a different game or stage. A retry does not come here. */
static void start(Screen *card, Run *new_run)
{
    Play *play = play_of(card);
    screen_close(card);
    play->is_retry = false;
    play->bot_ghost.races_bot = false;
    play->failures = 0;
    play_switch_to(play, new_run);
}

static void go_on(Screen *card, int id)
{
    (void)id;
    screen_close(card);
    play_begin_stage(play_of(card), BEGIN_SOON);
}

static void go_back(Screen *card, int id)
{
    (void)id;
    screen_close(card);
    play_go_back(play_of(card));
}

void next_steps_play_again(Play *play)
{
    App *app = app_of(play);
    Run new_run;
    Problem problem;
    if (!set_up_again(&app->preferences, &play->session->run, &new_run, &problem)) {
        play_go_back(play);
        dialog_tell(app, "Cannot start the game", problem.text);
        return;
    }
    play->is_retry = true;
    play_switch_to(play, &new_run);
}

/* In a whole game of stages, only the last stage is played again, by itself. */
static void retry(Screen *card, int races_bot)
{
    Play *play = play_of(card);
    const Attempt *stage = results_stage(play);
    screen_close(card);
    play->bot_ghost.races_bot |= races_bot;
    if (!stage || play->session->run.meta.kind.single_stage) {
        next_steps_play_again(play);
        return;
    }
    Run new_run;
    set_up_single_stage(&stage->settings, &new_run);
    new_run.meta.stage = play->session->run.meta.stage;
    play->is_retry = true;
    play_switch_to(play, &new_run);
}

/* `skill` is that of the bots to play against, or SKILL_NONE to keep the preferred ones. */
static void start_new_game(Screen *card, int skill)
{
    const Play *play = play_of(card);
    Preferences *preferences = &card->app->preferences;
    Run new_run;
    Problem problem;
    if (skill != SKILL_NONE)
        preferences_set(preferences, "bots", bot_names[skill], false, &problem);
    if (!set_up_another(preferences, card->game, &play->new_game_settings, &new_run, &problem)) {
        dialog_tell(card->app, "Cannot start the game", problem.text);
        return;
    }
    if (is_own_map(play->session))
        new_run.meta.stage = play->session->run.meta.stage;
    start(card, &new_run);
}

static void start_campaign_stage(Screen *card, int position)
{
    Run new_run;
    set_up_campaign_stage(card->game, &campaign_of(card->game)->stages[position], &new_run);
    start(card, &new_run);
}

static void watch(Screen *card, int id)
{
    (void)id;
    const Play *play = play_of(card);
    const Attempt *stage = results_stage(play);
    if (stage)
        look_back_at_stage(card->app, stage);
    else
        look_back_at_game(card->app, play->session);
}

static void rewind_try(Screen *card, int id)
{
    (void)id;
    rewind_open(play_of(card), results_stage(play_of(card)));
}

static void show_solution(Screen *card, int id)
{
    (void)id;
    look_at_solution(card->app, card->game, campaign_stage_of(play_of(card)));
}

static bool accept_name(Screen *card, const char *name, Problem *problem)
{
    return score_name_change(card->app, play_of(card)->session, name, problem);
}

static void ask_for_name(Screen *card, Session *session)
{
    const Run *run = &session->run;
    Phrase score = counted(run_outcome(run, 0).score, run->game->info->score_unit);
    Phrase question = phrase_of("You scored %s.\nType your name for the table.", score.text);
    prompt_open(card, (Prompt){"High score!", question.text, run->meta.players.names[0],
                               NAME_SIZE - 1, .accept = accept_name});
}

static void change_name(Screen *card, int id)
{
    (void)id;
    ask_for_name(card, play_of(card)->session);
}

static void add_next_campaign_stage(const Play *play, List *list)
{
    const Game *game = play->session->run.game;
    const CampaignStage *next =
        campaign_next_stage(&play->session->record_keeper.records, campaign_stage_of(play));
    if (next)
        list_add(list, (Row){phrase_of("Next %s", game->stages->noun).text,
                             phrase_of("Go on to the %s \"%s\".",
                                       next->kind == STAGE_LESSON ? "lesson" : "puzzle",
                                       campaign_stage_meta(game, next).title)
                                 .text,
                             start_campaign_stage, .id = campaign_position(game, next)});
}

/* A player who has beaten the bots is offered the next stronger one. */
static void add_stronger_opponent(const Session *session, List *list)
{
    if (session->run.game->ranking != RANKED_BY_WINNER)
        return;
    int beaten = (int)run_summary(&session->run, session->live.seat).extra_result;
    if (beaten > SKILL_NONE && beaten < SKILL_HARD)
        list_add(list, (Row){"Next opponent",
                             phrase_of("Play against the %s, which is opponent %d of %d.",
                                       bot_names[beaten + 1], beaten + 1, SKILL_HARD)
                                 .text,
                             start_new_game, .id = beaten + 1});
}

static void add_way_onward(const Play *play, const Attempt *stage, List *list)
{
    const Session *session = play->session;
    if (!session->is_finished && is_own_map(session)) {
        list_add(list, (Row){stage && stage->report.cleared ? "Next level" : "Next life",
                             "Go on with your game, on the same map.", .choose = go_on});
    } else if (!session->is_finished) {
        list_add(list, (Row){phrase_of("Next %s", session->run.game->stages->noun).text,
                             "Go on with your game.", .choose = go_on});
    } else if (campaign_stage_of(play)) {
        if (stage && stage->report.cleared)
            add_next_campaign_stage(play, list);
    } else if (!session->run.meta.kind.single_stage) {
        add_stronger_opponent(session, list);
        list_add(list, (Row){"New game",
                             is_own_map(session) ? "Play again, from the start."
                                                 : "Play again, on a new map.",
                             start_new_game, .id = SKILL_NONE});
    }
}

/* Until a player has cleared anything, the card points to the lessons. */
static bool needs_lessons(const Play *play, const Attempt *stage)
{
    const Records *records = &play->session->record_keeper.records;
    /* Even a game in which nothing was cleared leaves one best, which is its score. */
    bool is_beginner = records->lessons == 0 && records->best_count <= 1;
    return is_beginner && !stage->report.cleared && !campaign_stage_of(play) &&
           !play->options.is_one_stage_only && campaign_of(play->session->run.game);
}

static Phrase retry_help(const Play *play, const Attempt *stage)
{
    const Run *run = &play->session->run;
    if (!stage)
        return phrase_of("Play the same map again%s.",
                         run->game->ranking == RANKED_BY_SCORE ? ", as practice" : "");
    if (!play->session->is_finished)
        return phrase_of("Practise this %s by itself. Your game waits.", run->game->stages->noun);
    return phrase_of("Play this %s again.", run->game->stages->noun);
}

/* Returns NULL unless the game has been finished, and was the try that counts at a daily game. */
static const DailyTry *daily_result(const Session *session)
{
    const DailyTry *first =
        records_daily_try(&session->record_keeper.records, session->run.meta.kind.daily);
    bool is_this_game = first && strcmp(first->source.replay, session->save.file.id) == 0;
    return is_this_game && first->is_finished ? first : NULL;
}

static void copy_result(Screen *card, int id)
{
    (void)id;
    const Session *session = play_of(card)->session;
    app_copy(card->app, daily_try_line(session->run.game, daily_result(session)).text);
}

static bool has_finished_campaign(const Play *play, const Attempt *stage)
{
    const CampaignStage *played = campaign_stage_of(play);
    return played && stage && stage->report.cleared &&
           !campaign_next_stage(&play->session->record_keeper.records, played);
}

static void fill(Screen *owner, List *list)
{
    const Play *play = (Play *)owner;
    const Session *session = play->session;
    const Attempt *stage = results_stage(play);
    if (!play->options.is_one_stage_only)
        add_way_onward(play, stage, list);
    list_add(list, (Row){"Retry", retry_help(play, stage).text, retry, .id = false});
    if (rewind_is_offered(play, stage))
        list_add(list, (Row){"Rewind", "Go back a few seconds, and play on from there as practice.",
                             .choose = rewind_try});
    if (campaign_stage_of(play) && play->failures >= FAILURES_BEFORE_SOLUTION)
        list_add(list,
                 (Row){"Show the solution", "Watch one way to solve it.", .choose = show_solution});
    if (stage && !campaign_stage_of(play))
        list_add(list, (Row){"Race the bot", "Play it again, beside the bot's ghost.", retry,
                             .id = true});
    list_add(list, (Row){"Watch", "Watch the last ten seconds.", .choose = watch});
    if (owner->game->ranking == RANKED_BY_WINNER)
        list_add(list, (Row){"Show the map", "Hide this card, and see the whole map.",
                             .choose = choose_final_picture});
    if (stage && needs_lessons(play, stage))
        list_add(list, (Row){"Learn to play", "Start the campaign's first lesson.",
                             start_campaign_stage, .id = 0});
    if (daily_result(session))
        list_add(list, (Row){"Copy the result", "Copy the result, to paste into a chat.",
                             .choose = copy_result});
    if (score_name_can_change(owner->app, session))
        list_add(list, (Row){"Change the name", "Put another name beside this high score.",
                             .choose = change_name});
    list_add(list, (Row){play_way_back(play),
                         session->is_finished ? "Stop playing this one." : "Your game is saved.",
                         .choose = go_back, .is_default = has_finished_campaign(play, stage)});
}

static void describe(Screen *owner, Card *card)
{
    results_describe((Play *)owner, card);
}

void next_steps_offer(Play *play)
{
    App *app = app_of(play);
    Session *session = play->session;
    const Game *game = session->run.game;
    Screen *card = end_card_open(
        &play->game_screen.screen,
        (EndCard){describe, fill, go_back, retry, watch, .is_expected = play->player_expects_card});
    if (score_name_can_change(app, session) && !*app->preferences.texts[PREFER_NAME])
        ask_for_name(card, session);
    /* These games end with a picture that says more than the card, such as the whole map. */
    if (!game->stages && (run_is_over(&session->run) || game->ranking == RANKED_BY_WINNER))
        final_picture_open(app);
}
