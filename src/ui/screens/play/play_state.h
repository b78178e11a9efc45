/* What the play screen remembers, and how it moves from one stage or session to the next. Only the
 * files of this folder include this. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_PLAY_STATE_H
#define PROSPECTOR_UI_SCREENS_PLAY_PLAY_STATE_H

#include "play/throttle.h"
#include "ui/screens/play/game_screen.h"
#include "ui/screens/play/own_map.h"
#include "ui/screens/play/play.h"

typedef enum {
    PLAY_READY,   /* the ready card is up */
    PLAY_RUNNING, /* the game runs whenever no other screen covers it */
    PLAY_ENDED,   /* the stage or the game has ended, and the end card is up */
} PlayPhase;

typedef enum { BEGIN_AT_A_KEY, BEGIN_SOON } Beginning;

/* How the stage looked when it ended. This is a copy, because the session's own state may have
 * moved on to the next stage. */
typedef struct {
    void *state; /* NULL until the stage ends */
    ViewCamera camera;
    GhostRace race; /* only its name and its lead are valid */
} StageEnding;

typedef struct {
    GameScreen game_screen;
    PlayOptions options;
    Session *session;
    Session *waiting; /* a game that is under way, while one of its stages is played again */
    /* What "New game" plays. If its `game` is NULL, the player's preferences are used instead. */
    Settings new_game_settings;

    PlayPhase phase;
    Nanos ready_until; /* when the game starts by itself, or NEVER */
    bool had_key;      /* in this stage; if not, the player may have gone away */
    bool is_retry;     /* the player has just seen this stage, and needs no introduction */
    int failures;      /* the tries at this stage that have not cleared it */
    StageEnding ending;
    bool player_expects_card; /* they ended the stage themselves, so the end card takes keys at once
                               */
    Phrase title;             /* of the end card */

    GhostChoice own_ghost; /* the player's quickest try at this stage */
    GhostChoice bot_ghost; /* the bot's try, for "Race the bot" */
    OwnMap own_map;
    Throttle picture_throttle; /* skips pictures when the machine is too busy */
    bool shows_pixels;         /* the last picture was a bitmap, which moves in every frame */
} Play;

static inline App *app_of(const Play *play)
{
    return play->game_screen.screen.app;
}

/* The lesson or puzzle that is being played, or NULL. */
static inline const CampaignStage *campaign_stage_of(const Play *play)
{
    return play->session->record_keeper.campaign_stage;
}

/* The hint would spoil a stage, so it waits until the player has failed a few times. */
bool play_shows_hint(const Play *play);

/* Counts a try that has not cleared its stage. */
void play_note_failure(Play *play);

/* Shows the ready card for the session's present stage, with its ghost and its time to beat. */
void play_begin_stage(Play *play, Beginning beginning);
/* Takes over the new run, and plays it in place of the present session. A game that is not finished
 * waits until play_go_back. */
void play_switch_to(Play *play, Run *new_run);
/* Returns to the game that is waiting. If there is none, it closes the play screen. */
void play_go_back(Play *play);
/* The label of the row that does that. */
const char *play_way_back(const Play *play);

/* Ends the session's game, and stores its score. It may run the bot, which can take a while. */
void play_finish_session(Play *play);
/* Closes the sessions, saving any game that is under way, and frees the rest. */
void play_release(Play *play);

#endif
