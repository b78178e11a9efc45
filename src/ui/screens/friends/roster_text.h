/* Sentences about a match's players and settings, which several screens show. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_ROSTER_TEXT_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_ROSTER_TEXT_H

#include "net/client.h"

/* Says who has left, dropped out or come back since the roster was `before`. It may be empty. */
Phrase roster_news(const Client *client, const Roster *before);

/* As in "Series: ada 2, bo 1". It is empty until a match has been played. */
Phrase series_text(const Roster *roster);

/* As in "Map: Skirmish   Lives: 3". A new line begins before a setting that would not fit. */
Phrase settings_text(const SettingList *settings, int width);

#endif
