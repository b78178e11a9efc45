/* The seats of a server, and the match that they play. It knows nothing of connections. */
#ifndef PROSPECTOR_NET_MATCH_H
#define PROSPECTOR_NET_MATCH_H

#include "net/password_delay.h"
#include "net/protocol.h"
#include "replay/run.h"

/* How many changes of controls a seat may have queued, without and with frame numbers. */
enum { HOLDS_AHEAD = 4, TIMED_HOLDS_AHEAD = 32 };

typedef struct {
    uint64_t frame; /* The frame in which they take effect, or 0 for the next that is free. */
    Held held;
} Hold;

typedef struct {
    SeatState state;
    char name[NAME_SIZE];
    /* A player who gives both of these gets the seat back. */
    char asked_name[NAME_SIZE], token[TOKEN_SIZE];
    unsigned
        times_taken; /* Counts the connections that took the seat. Each replaces the one before. */
    Nanos heard_at;
    Nanos away_for;
    int delay_ms; /* as its player reports it, or -1 */
    Held held;
    /* Queued controls. One takes effect in each frame, so a short tap is not lost. */
    Hold queued[TIMED_HOLDS_AHEAD];
    int queued_count;
} Seat;

typedef struct Match Match;

typedef struct {
    Settings settings;
    const char *bots;
    unsigned aids_off;
    const char *password; /* NULL for none */
    uint64_t matches;     /* How many to play before stopping, or 0 for no limit. */
    Nanos idle_limit;     /* stop when nobody has been here this long; 0 for never */
    bool one_seat_each;   /* a second window of one account takes the first one's seat */

    /* Each of these hooks may be NULL. */
    void *context;
    void (*started)(void *context, const Run *run);
    void (*written)(void *context, const char *replay, size_t length);
    void (*ended)(void *context, const Run *run);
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
    uint64_t number;         /* How many matches have started. */
    bool running;
    Run run;
    Controls last_controls;
    Recorder recorder; /* its text is the whole replay, which each client reads at its own pace */
    Nanos due;         /* When the next frame is due, or when the waiting room's countdown ends. */
};

/* Fails if the bots or the settings are not valid for a match. The config must outlast the match.
 */
bool match_init(Match *match, const MatchConfig *config, Problem *problem);
void match_free(Match *match);

/* Returns the player's old seat, or a free one, or NO_SEAT. */
int match_take_seat(Match *match, const char *name, const char *token);

/* During a match a bot drives the seat: at once if `for_good`, and else after a moment, until
 * the player is back. */
void match_leave_seat(Match *match, int seat, bool for_good);
void match_set_ready(Match *match, int seat, bool ready);
/* Queues a change of controls for the seat with this index. */
void match_hold(Match *match, int index, Hold hold);
void match_note_delay(Match *match, int seat, uint64_t milliseconds);

/* Starts the match or runs its frames, as they fall due. */
void match_tick(Match *match, Nanos now);
void match_stop(Match *match);

/* Writes the seats and the countdown as lines of the protocol. */
void match_write_roster(const Match *match, Nanos now, Text *out);

#endif
