/* Plays one of the player's own mines by itself, and keeps the time to beat in its file. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_OWN_MINE_PLAY_H
#define PROSPECTOR_UI_SCREENS_EDITOR_OWN_MINE_PLAY_H

#include "store/maps/map_file.h"
#include "ui/app.h"

/* `way_back` and `on_finished` are as in PlayOptions. `on_finished` should call
 * own_mine_note_result. */
void own_mine_play(Screen *opener, const Settings *settings, const MetaStage *stage,
                   const char *way_back,
                   void (*on_finished)(Screen *opener, const Session *session));

/* If the player has cleared the mine without rewinding, offers the time to the file. */
void own_mine_note_result(App *app, MapFile *file, const Session *session);

#endif
