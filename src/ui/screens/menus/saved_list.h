/* The games that are saved, and the way back into one. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_SAVED_LIST_H
#define PROSPECTOR_UI_SCREENS_MENUS_SAVED_LIST_H

#include "play/ghost_choice.h"
#include "ui/app.h"

/* Removes all but the games that can be resumed. */
void saved_games_keep_unfinished(SavedGames *saved_games);
/* Which game it is, in up to 18 characters, such as "Pete, lesson 3". */
Phrase saved_game_name(const SavedGame *saved);
/* How far it has got, such as "1:05 played, 14 Mar". */
Phrase saved_game_progress(const SavedGame *saved);

/* Resumes the saved game, or asks which if there are several. */
void saved_list_open(App *app);
/* The same, when no other screen is open. `open_first` is called once a game has been resumed, to
 * open the screen that goes under it. If none can be resumed, *failure gets the reason. */
void saved_list_open_alone(App *app, void (*open_first)(App *app), Problem *failure);

/* Opens the menu that the game belongs to, and plays the game on top of that. It takes over the
 * session and the ghost. */
void play_from_its_menu(App *app, Session *session, GhostChoice ghost);

#endif
