/* The arcade's front room. */
#ifndef PROSPECTOR_UI_LOBBY_H
#define PROSPECTOR_UI_LOBBY_H

#include "store/visitors.h"
#include "ui/menu.h"

typedef struct {
    App *app;
    const Arcade *arcade;
    const Booth *booth;
    Visitor *visitor;
} Lobby;

/* Asks a new visitor for a name, and then offers what there is to do until they leave. */
void lobby_run(Lobby *lobby);

/* A menu over the lobby's picture. */
Menu lobby_menu(Lobby *lobby, const char *title, const MenuItem *items, int count);

/* lobby_matches.c: starting, joining and watching matches on this host. */
void lobby_matches(Lobby *lobby);

#endif
