/* Names actions, and lists the keys that are bound to one. */
#include "ui/screens/settings/key_names.h"

#include "ui/commands.h"

enum { MOST_KEY_COLUMNS = 20 };

static const struct {
    const char *label, *help;
} actions[ACTIONS] = {
    [ACT_UP] = {"Move up", "Moves you up."},
    [ACT_DOWN] = {"Move down", "Moves you down."},
    [ACT_LEFT] = {"Move left", "Moves you left."},
    [ACT_RIGHT] = {"Move right", "Moves you right."},
    [ACT_UP_LEFT] = {"Up and left", "Moves you diagonally, in the games that allow it."},
    [ACT_UP_RIGHT] = {"Up and right", "Moves you diagonally, in the games that allow it."},
    [ACT_DOWN_LEFT] = {"Down and left", "Moves you diagonally, in the games that allow it."},
    [ACT_DOWN_RIGHT] = {"Down and right", "Moves you diagonally, in the games that allow it."},
    [ACT_FIRE] = {"Fire", "Lays dynamite, places a ladder or shoots, depending on the game."},
    [ACT_STOP] = {"Stop", "Stops you, when Movement is set to Keep going."},
    [ACT_PAUSE] = {"Pause", "Pauses the game, and opens its menu."},
    [ACT_HELP] = {"Help", "Shows how to play."},
    [ACT_MUTE] = {"Mute", "Turns the sound off or on."},
    [ACT_MAP] = {"Small map", "Shows or hides the small map."},
    [ACT_FORFEIT] = {"Give up mine", "Gives up a mine that can no longer be cleared."},
};

const char *action_label(Action action)
{
    return actions[action].label;
}

const char *action_help(Action action)
{
    return actions[action].help;
}

Phrase binding_label(Binding binding)
{
    return phrase_of("%s%s", action_label(binding.action), binding.second ? " (player 2)" : "");
}

static void add_keys(Phrase *keys, const Keymap *keymap, Action action, KeyOwner whose, bool chosen)
{
    for (int i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];
        bool is_owners = whose == FOR_ANYONE || binding->second == (whose == FOR_SECOND);
        if (binding->action != action || binding->chosen != chosen || !is_owners)
            continue;
        Phrase longer = phrase_of("%s%s%s", keys->text, *keys->text ? " " : "",
                                  key_on_screen(binding->code).text);
        if (utf8_length(longer.text) <= MOST_KEY_COLUMNS)
            *keys = longer;
    }
}

Phrase keys_for_action(const Keymap *keymap, Action action, KeyOwner whose)
{
    Phrase keys = {""};
    add_keys(&keys, keymap, action, whose, true);
    add_keys(&keys, keymap, action, whose, false);
    return keys;
}
