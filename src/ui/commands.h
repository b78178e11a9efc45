/* Looks things up in a screen's table of commands, joined with the standard ones. */
#ifndef PROSPECTOR_UI_COMMANDS_H
#define PROSPECTOR_UI_COMMANDS_H

#include "ui/screen.h"

/* The commands that work on a screen at this moment, in the order in which they are shown. */
typedef struct {
    struct {
        const Command *command;
        int key; /* the key to name for it, or 0 if the player's bindings leave it none */
        bool is_standard;
    } all[MAX_SCREEN_COMMANDS];
    int count;
} CommandSet;

CommandSet commands_of(const Screen *screen);

/* The command that a key runs on this screen, or NULL. Unless the screen has its own keys, those
 * that move, fire and pause in a game stand in for the arrows, Enter and Esc. */
const Command *command_for_key(const Screen *screen, int code);

/* The player's key bindings, as they apply on this screen. */
Keymap screen_keymap(const Screen *screen);

/* A key's name as screens print it. Letters are capitals, as on the keyboard. */
KeyName key_on_screen(int code);

#endif
