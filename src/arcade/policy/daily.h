/* A visitor's one ranked try at the day's game. */
#ifndef PROSPECTOR_ARCADE_POLICY_DAILY_H
#define PROSPECTOR_ARCADE_POLICY_DAILY_H
#include "arcade/policy/visitors.h"
#include "play/session.h"
#include "prefs/preferences.h"

typedef struct {
    const Arcade *arcade;
    const Visitor *visitor;
    const Preferences *preferences;
    SessionContext *sessions;
} DailyPlayer;

/* Begins or resumes the ranked try. Once that is over, it starts the same mine as practice. A guest
 * gets a different mine. Sets `problem` if it returns NULL. */
Session *daily_start(const DailyPlayer *player, const Game *game, Problem *problem);
/* Returns false for a try that has outlasted its day, because anyone may know the seed by then, and
 * for a daily game that did not begin as a ranked try. */
bool daily_counts(const Arcade *arcade, const Run *run);

#endif
