/* What each key does. Screens look up the keys that they name here, so that a hint always shows
 * the key that the player has bound. */
#ifndef PROSPECTOR_PREFS_KEYMAP_H
#define PROSPECTOR_PREFS_KEYMAP_H

#include "games/game_info.h"
#include "prefs/key.h"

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
    ACT_MAP,
    ACT_FORFEIT,
    ACTIONS,
} Action;

/* Indexed by Action, and ended by NULL. */
extern const char *const action_names[];

typedef struct {
    int code;
    Action action;
    bool second; /* with two at the keyboard, the key is the second player's */
    bool chosen; /* the user bound it, so no key set or screen overrides it */
} Binding;

enum { MAX_BINDINGS = 256 };

typedef struct {
    Binding bindings[MAX_BINDINGS]; /* the most recently bound is last */
    int count;
} Keymap;

/* Sets up the default keys. */
void keymap_init(Keymap *keymap);
/* Returns a key's binding, which is all zeros if the key does nothing. */
Binding keymap_find(const Keymap *keymap, int code);
/* Binds keys from the words `ACTION KEY...` of the settings file. It changes `words`. */
bool keymap_parse(Keymap *keymap, char *words, bool second, Problem *problem);
/* Binds a key that the user chose. Returns false if too many keys are bound. */
bool keymap_bind(Keymap *keymap, int code, Action action, bool second);
/* Gives the keys that the user chose for an action their usual meanings back. */
void keymap_unbind(Keymap *keymap, Action action, bool second);
/* Puts a game's original keys in place of the other letters that move. */
void keymap_use_own_keys(Keymap *keymap, const char *own_keys);

/* Which keys to name: the best of all, or only those of one of two players. */
typedef enum { FOR_ANYONE, FOR_FIRST, FOR_SECOND } KeyOwner;

/* Returns a key that performs the action, or 0. A key that the user chose is preferred. */
int keymap_key(const Keymap *keymap, Action action, KeyOwner whose);
/* Whether all four arrow keys still move in their own directions. */
bool keymap_arrows_move(const Keymap *keymap);

/* Returns the directions that an action moves in, or 0 if it is not a move. */
Held action_ways(Action action);

#endif
