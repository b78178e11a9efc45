/* Tracks who is connected. Each visitor's slot is a locked file, so it becomes free however their
 * process ends. */
#ifndef PROSPECTOR_ARCADE_DB_VISITOR_SLOTS_H
#define PROSPECTOR_ARCADE_DB_VISITOR_SLOTS_H
#include "arcade/policy/visitors.h"
#include "replay/run.h"

#include <sys/types.h>
#include <time.h>

#define DOING_A_COMMAND "command"
#define DOING_A_RACE "race"

enum { ROOM_SIZE = 32 };

typedef struct {
    const Arcade *arcade;
    const Visitor *visitor;
    int fd, number;
    time_t since;
} VisitorSlot;

/* Returns false if the arcade, the key or the address has no slot left. */
bool slot_take(VisitorSlot *slot, const Arcade *arcade, const Visitor *visitor, Problem *problem);
/* Publishes what the visitor is doing: a game's name, another word, or NULL for nothing. `run` and
 * `recording` are NULL unless there is a game to watch. */
void slot_announce(const VisitorSlot *slot, const char *doing, const Run *run,
                   const char *recording);
/* Publishes that the visitor is in the room of a race or a match. `room` is the race's id or the
 * name of the match's socket. `challenged` is the member whom they have asked to come, or NULL. */
void slot_announce_room(const VisitorSlot *slot, const char *doing, const char *room,
                        const char *challenged);
bool slot_was_kicked(const VisitorSlot *slot);

/* What a slot's file says about its visitor. A word that does not apply is "-". */
typedef struct {
    int number;
    char name[NAME_SIZE], doing[NAME_SIZE];
    char recording[160]; /* under the arcade's folder */
    char account[ACCOUNT_ID_SIZE], address[ADDRESS_SIZE], fingerprint[FINGERPRINT_SIZE];
    char daily[DATE_SIZE];
    bool practice;
    pid_t process; /* 0 if an older release is serving them */
    time_t since;
    char room[ROOM_SIZE], challenged[NAME_SIZE];
} VisitorStatus;

/* Returns every connected visitor. The caller frees the array. */
VisitorStatus *connected_visitors(const Arcade *arcade, size_t *count);
/* Ends the visit, which saves any game, and returns once it is over. */
bool kick_visitor(const Arcade *arcade, const VisitorStatus *status, Problem *problem);

#endif
