/* What the player prefers: the settings file, and then the options. */
#ifndef PROSPECTOR_UI_PREFERENCES_H
#define PROSPECTOR_UI_PREFERENCES_H

#include "replay/header.h"
#include "term/bell.h"
#include "term/screen.h"
#include "ui/steering.h"

enum { MAX_HUMANS = 2, BOTS_LIST_SIZE = 80 };

typedef struct {
    KeyMode keys;
    SoundLevel sound;
    LookChoice look;
    bool own_keys; /* the original's key set */
    int humans;
    char bots[BOTS_LIST_SIZE];
    size_t keep;       /* recordings */
    Nanos pause_after; /* how long a game may go on unseen */
    Keymap keymap;
    Settings settings[MAX_GAMES]; /* in the order of `games` */
} Preferences;

void preferences_init(Preferences *preferences);
bool preferences_load(Preferences *preferences, Problem *problem);

/* One option or statement. A game's setting goes to every game that has it. */
bool preferences_set(Preferences *preferences, const char *name, const char *value,
                     Problem *problem);
Settings *preferred_settings(Preferences *preferences, const Game *game);

#endif
