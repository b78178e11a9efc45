/* Who is here. A visitor's place is a held file, so it is free again however they go. */
#ifndef ARCADE_BOOTHS_H
#define ARCADE_BOOTHS_H
#include "arcade/visitors.h"
#include "replay/run.h"

#include <sys/types.h>
#include <time.h>

#define DOING_A_COMMAND "command"
#define DOING_A_RACE "race"

typedef struct {
    const Arcade *arcade;
    const Visitor *visitor;
    int fd, number;
    time_t since;
} Booth;

/* False if the arcade, the key or the address has no place left. */
bool booth_take(Booth *booth, const Arcade *arcade, const Visitor *visitor, Problem *problem);
/* Says what the visitor is doing, as a game's name or another word; NULL is nothing. `run` and
 * `recording` are NULL unless there is a game to look on at. */
void booth_announce(const Booth *booth, const char *doing, const Run *run, const char *recording);
bool booth_was_turned_out(const Booth *booth);

/* A word that does not apply is "-". */
typedef struct {
    int number;
    char name[NAME_SIZE], doing[NAME_SIZE];
    char recording[160]; /* under the arcade's folder */
    char account[ACCOUNT_ID_SIZE], address[ADDRESS_SIZE], fingerprint[FINGERPRINT_SIZE];
    char daily[DATE_SIZE];
    bool practice;
    pid_t process; /* 0 if an older release is serving them */
    time_t since;
} Presence;

/* For free(). */
Presence *arcade_presences(const Arcade *arcade, size_t *count);
/* Ends the visit, which saves any game, and returns once it is over. */
bool presence_turn_out(const Arcade *arcade, const Presence *presence, Problem *problem);

#endif
