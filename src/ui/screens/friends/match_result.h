/* What the end card of a network match says. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_MATCH_RESULT_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_MATCH_RESULT_H

#include "net/client.h"
#include "ui/widgets/card.h"

/* The client's latest match must have ended. */
void match_result_describe(const Client *client, Card *card);

#endif
