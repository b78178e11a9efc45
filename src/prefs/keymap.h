/* What each key does. Every key that a screen names is looked up here, so no hint can lie. */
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
    bool second;  /* with two at the keyboard, the key is the second player's */
    bool chosen;  /* by the user, so no key set or screen overrides it */
    char command; /* a screen's own, known by its usual letter; or 0 */
} Binding;

enum { MAX_BINDINGS = 256, HINT_SIZE = 160 };

typedef struct {
    Binding bindings[MAX_BINDINGS]; /* the latest chosen last */
    int count;
} Keymap;

typedef struct {
    char text[HINT_SIZE];
} Hint;

void keymap_init(Keymap *keymap);
/* For a key that does nothing, a zeroed binding. */
Binding keymap_find(const Keymap *keymap, int code);
/* `ACTION KEY...`, from the settings file. */
bool keymap_parse(Keymap *keymap, char *words, bool second, Problem *problem);
/* False if there is no room. */
bool keymap_bind(Keymap *keymap, int code, Action action, bool second);
/* Gives the keys that the user chose for an action their usual meanings back. */
void keymap_unbind(Keymap *keymap, Action action, bool second);
/* Puts a game's original keys in place of the other letters that move. */
void keymap_use_own_keys(Keymap *keymap, const char *own_keys);
/* Gives each of a screen's commands its letter or, if the user has bound that, a free one. */
void keymap_add_commands(Keymap *keymap, const char *letters);

/* Which keys to name: the best of all, or only those of one of two players. */
typedef enum { FOR_ANYONE, FOR_FIRST, FOR_SECOND } KeyOwner;

/* A key that does this, or 0: one that the user chose, if there is any. */
int keymap_key(const Keymap *keymap, Action action, KeyOwner whose);
/* Turns "{fire} start  {q} quit" into "[space] start  [q] quit". Inside the braces is a command's
 * letter, or actions with spaces between, perhaps after "1:" or "2:" for one player's. */
Hint keymap_hint(const Keymap *keymap, const char *format, ...) PRINTF_LIKE(2);

/* 0 unless the action is a direction. */
Held action_ways(Action action);

#endif
