/* The waiting room's table of players: who is ready, their wins in the series, and their delay. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_SEAT_TABLE_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_SEAT_TABLE_H

#include "net/client.h"

/* In a low area it leaves out the free seats, and then puts the players in two columns. */
void seat_table_draw(const Client *client, Canvas *canvas, Rect area);

#endif
