/* A visitor's one ranked try at the day's game. */
#ifndef ARCADE_DAILY_H
#define ARCADE_DAILY_H
#include "arcade/visitors.h"
#include "play/session.h"
#include "prefs/preferences.h"

typedef struct {
    const Arcade *arcade;
    const Visitor *visitor;
    const Preferences *preferences;
    SessionContext *sessions;
} Contestant;

/* Begins or resumes the try. After it, the same mine is practice; a guest gets another mine. NULL
 * comes with the reason. */
Session *daily_start(const Contestant *contestant, const Game *game, Problem *problem);
/* False for a try that has outlasted its day, whose seed anyone may know by now, and for a daily
 * game that never was one. */
bool daily_counts(const Run *run);
/* Closes the try, if that is what the finished session is. False comes with a warning. */
bool daily_enter(const Contestant *contestant, const Session *session, Problem *warning);

#endif
