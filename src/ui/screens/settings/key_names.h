/* The words that the Settings screen uses for what a key does, and for the keys that do it. */
#ifndef PROSPECTOR_UI_SCREENS_SETTINGS_KEY_NAMES_H
#define PROSPECTOR_UI_SCREENS_SETTINGS_KEY_NAMES_H

#include "prefs/keymap.h"

/* Such as "Move up". */
const char *action_label(Action action);
/* A sentence that says what the action does. */
const char *action_help(Action action);
/* Such as "Move up (player 2)". */
Phrase binding_label(Binding binding);

/* Names the keys for an action, with the player's own first, as far as they fit a row. The result
 * is empty if there are none. */
Phrase keys_for_action(const Keymap *keymap, Action action, KeyOwner whose);

#endif
