/* What each key does in play. */
#ifndef PROSPECTOR_UI_KEYMAP_H
#define PROSPECTOR_UI_KEYMAP_H

#include "games/cover.h"
#include "term/keys.h"

typedef enum {
    ACT_NOTHING,
    ACT_UP,
    ACT_DOWN,
    ACT_LEFT,
    ACT_RIGHT,
    ACT_UP_LEFT,
    ACT_UP_RIGHT,
    ACT_DOWN_LEFT,
    ACT_DOWN_RIGHT,
    ACT_FIRE,
    ACT_STOP,
    ACT_PAUSE,
    ACT_HELP,
    ACT_MUTE,
} Action;

typedef struct {
    Action action;
    bool second; /* with two at the keyboard, the key is the second player's */
    bool chosen; /* by the user, so no key set overrides it */
} Binding;

typedef struct {
    Binding keys[K_COUNT];
} Keymap;

void keymap_init(Keymap *keymap);

/* `ACTION KEY...`, from the settings file. */
bool keymap_bind(Keymap *keymap, char *words, bool second, Problem *problem);

/* Puts a game's original keys in place of the other letters that move. */
void keymap_use_own_keys(Keymap *keymap, const char *own_keys);

/* The name of a key that does this, for the screen: one that the user chose, if there is any. */
const char *keymap_name(const Keymap *keymap, Action action, char spelled[static 2]);

/* 0 unless the action is a direction. */
Held action_ways(Action action);

#endif
