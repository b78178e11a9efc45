/* Which commands a screen has now, and which key runs each. */
#include "ui/commands.h"

#include "ui/app.h"

#include <ctype.h>

Keymap screen_keymap(const Screen *screen)
{
    const Preferences *preferences = &screen->app->preferences;
    return screen->game ? preferred_keymap(preferences, screen->game) : preferences->keymap;
}

KeyName key_on_screen(int code)
{
    if (code == K_BACK_TAB) /* it cannot be bound, so it has no name in the settings file */
        return (KeyName){"Shift-Tab"};
    KeyName name = key_label(code);
    name.text[0] = (char)toupper((unsigned char)name.text[0]);
    return name;
}

static bool is_available(const Screen *screen, const Command *command)
{
    return !command->is_available || command->is_available(screen);
}

/* A letter that the player has bound keeps that meaning, so its command is left with no key. */
static int key_of(const Command *command, const Keymap *keymap)
{
    if (!command->key)
        return command->action ? keymap_key(keymap, command->action, FOR_ANYONE) : 0;
    Binding binding = keymap_find(keymap, command->key);
    bool is_letter = command->key >= 'a' && command->key <= 'z';
    return is_letter && binding.chosen && binding.action != ACT_NOTHING ? 0 : command->key;
}

static bool is_overridden(const Screen *screen, const Command *standard)
{
    for (const Command *own = screen->type->commands; own && own->label; own++)
        if (own->key == standard->key && own->action == standard->action &&
            is_available(screen, own))
            return true;
    return false;
}

static void add(CommandSet *set, const Command *command, const Keymap *keymap, bool is_standard)
{
    if (set->count == MAX_SCREEN_COMMANDS)
        return;
    set->all[set->count].command = command;
    set->all[set->count].key = key_of(command, keymap);
    set->all[set->count++].is_standard = is_standard;
}

/* Adds the standard commands from `first` up to the one for `last_key`, and returns that one. */
static const Command *add_standard(CommandSet *set, const Screen *screen, const Keymap *keymap,
                                   const Command *first, int last_key)
{
    const Command *command = first;
    for (; command->label && command->key != last_key; command++)
        if (!screen->type->has_own_keys && is_available(screen, command) &&
            !is_overridden(screen, command))
            add(set, command, keymap, true);
    return command;
}

/* The screen's own commands stand after those for the list, and before Back and Help. */
CommandSet commands_of(const Screen *screen)
{
    CommandSet set = {0};
    Keymap keymap = screen_keymap(screen);
    const Command *rest =
        add_standard(&set, screen, &keymap, screen->app->standard_commands, K_ESCAPE);
    for (const Command *own = screen->type->commands; own && own->label; own++)
        if (is_available(screen, own))
            add(&set, own, &keymap, false);
    add_standard(&set, screen, &keymap, rest, -1);
    return set;
}

static const Command *find_by_key(const CommandSet *set, int code)
{
    for (int i = 0; i < set->count; i++)
        if (code && set->all[i].command->key && set->all[i].key == code)
            return set->all[i].command;
    return NULL;
}

static const Command *find_by_action(const CommandSet *set, Action action)
{
    for (int i = 0; i < set->count; i++)
        if (action && set->all[i].command->action == action)
            return set->all[i].command;
    return NULL;
}

const Command *command_for_key(const Screen *screen, int code)
{
    static const int menu_keys[ACTIONS] = {
        [ACT_UP] = K_UP,      [ACT_DOWN] = K_DOWN,    [ACT_LEFT] = K_LEFT, [ACT_RIGHT] = K_RIGHT,
        [ACT_FIRE] = K_ENTER, [ACT_PAUSE] = K_ESCAPE, [ACT_HELP] = '?'};
    CommandSet set = commands_of(screen);
    Keymap keymap = screen_keymap(screen);
    Action action = keymap_find(&keymap, code).action;

    const Command *command = find_by_key(&set, code);
    if (!command)
        command = find_by_action(&set, action);
    /* Home and the like are diagonals in a game, and an arrow never means another arrow. */
    bool is_fixed = code >= K_UP && code <= K_PAGE_DOWN;
    if (!command && !screen->type->has_own_keys && !is_fixed)
        command = find_by_key(&set, code == ' ' ? K_ENTER : menu_keys[action]);
    return command;
}
