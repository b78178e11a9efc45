/* Pete's bot: it plans a whole mine, and then plays the plan. */
#ifndef PROSPECTOR_GAMES_PETE_BOT_BOT_H
#define PROSPECTOR_GAMES_PETE_BOT_BOT_H

#include "games/game.h"

extern const Bot pete_bot;

#endif
