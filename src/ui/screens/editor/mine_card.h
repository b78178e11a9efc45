/* The card that offers Play, Edit, Rename and Delete for one of the player's mines. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_MINE_CARD_H
#define PROSPECTOR_UI_SCREENS_EDITOR_MINE_CARD_H

#include "store/maps/map_folder.h"
#include "ui/app.h"

/* `file_name` is that of a file in the folder of mines. Renaming changes it, so it must outlast
 * the card. */
void mine_card_open(App *app, Path *file_name);

/* Says why the mine cannot be played, or else what its time to beat is. */
Problem mine_status(const MapEntry *entry);

#endif
