/* The seats of a server, and the match that they play. It knows nothing of connections. */
#ifndef PROSPECTOR_NET_MATCH_H
#define PROSPECTOR_NET_MATCH_H

#include "net/delayed_replay.h"
#include "net/password_delay.h"
#include "net/protocol.h"
#include "replay/run.h"

/* How many changes a seat may have queued. A timed change is one that names its frame. */
enum { MOST_QUEUED_CHANGES = 4, MOST_QUEUED_TIMED_CHANGES = 32 };

/* A player's request to hold these controls from some frame on. */
typedef struct {
    uint64_t frame; /* or 0 for the first frame that has no other change */
    Held held;
} ControlChange;

typedef struct {
    SeatState state;
    char name[NAME_SIZE];
    /* A player who gives both of these gets the seat back. */
    char asked_name[NAME_SIZE], token[TOKEN_SIZE];
    /* Counts the connections that took the seat. Each replaces the one before. */
    unsigned times_taken;
    Nanos heard_at;
    Nanos away_for;
    int delay_ms; /* as its player reports it, or -1 */
    Held held;
    /* Queued controls. One takes effect in each frame, so a short tap is not lost. */
    ControlChange queued[MOST_QUEUED_TIMED_CHANGES];
    int queued_count;
    int wins; /* its player's score in the series */
} Seat;

/* The player who was in a seat when the match began. The result is theirs, even if a bot or
 * another player has the seat at the end.
 */
typedef struct {
    char name[NAME_SIZE]; /* empty if a bot began there */
    bool is_rated;        /* the match is rated, and the player had pressed Ready */
    /* The player was away for longer than LONGEST_ABSENCE, or was gone at the end. That is a loss,
     * whatever became of the tank. */
    bool lost_by_absence;
    bool has_been_replaced; /* another player has taken the seat since */
    Nanos away_for;         /* in all */
} StartingPlayer;

typedef struct Match Match;

typedef struct {
    Settings settings;
    const char *bots;
    unsigned aids_off;
    const char *password; /* NULL for none */
    uint64_t matches;     /* How many to play before stopping, or 0 for no limit. */
    Nanos idle_limit;     /* stop when nobody has been here this long; 0 for never */
    /* Names belong to accounts. So a second window of one account takes the first one's seat, and
     * may not watch that account's match. */
    bool one_seat_each;
    /* Spectators and the `written` hook get the replay SPECTATOR_DELAY late, and nobody can join a
     * match that has begun. */
    bool is_rated;

    /* Each of these hooks may be NULL. */
    void *context;
    void (*started)(void *context, const Run *run);
    void (*written)(void *context, const char *replay, size_t length);
    void (*ended)(void *context, const Run *run, const StartingPlayer starting_players[MAX_SEATS]);
    void (*log)(void *context, const char *name, const char *event);
    void (*tick)(void *context); /* It is called at least twice a second. */
} MatchConfig;

struct Match {
    const MatchConfig *config;
    Seat seats[MAX_SEATS];
    int seat_count;
    PasswordDelays password_delays;
    Skill skills[MAX_SEATS];
    unsigned roster_version; /* goes up whenever the waiting room looks different */
    uint64_t number;         /* of the latest match to start, from 1 */
    bool running;
    Run run;
    StartingPlayer starting_players[MAX_SEATS]; /* indexed by seat */
    Controls last_controls;
    Recorder recorder; /* its text is the whole replay, which each client reads at its own pace */
    DelayedReplay delayed; /* what spectators read, if the match is rated */
    size_t written_length; /* how much of the replay the `written` hook has had */
    Nanos now;             /* as of the last tick */
    Nanos due; /* When the next frame is due, or when the waiting room's countdown ends. */
};

/* Fails if the bots or the settings are not valid for a match. The config must outlast the match.
 */
bool match_init(Match *match, const MatchConfig *config, Problem *problem);
void match_free(Match *match);

/* Starts the match or runs its frames, as they fall due. */
void match_tick(Match *match, Nanos now);
/* Returns when match_tick next has something to do, or NEVER. */
Nanos match_due(const Match *match);
void match_stop(Match *match);

#endif
