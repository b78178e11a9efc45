/* A beam search for a way through one mine, a move at a time, on copies of the state. */
#ifndef PROSPECTOR_GAMES_PETE_BOT_SEARCH_H
#define PROSPECTOR_GAMES_PETE_BOT_SEARCH_H

#include "games/pete/pete.h"

typedef struct Search Search;

typedef struct {
    Held held;
    uint8_t frames;
} Move;

Search *search_create(const Pete *start);
Search *search_copy(const Search *search);
void search_destroy(Search *search);

/* Searches one move deeper. Returns true once the search has cleared the mine or given up. */
bool search_step(Search *search);

/* Returns the moves that clear the mine or, failing that, those that collected the most goodies. */
const Move *search_moves(const Search *search, int *count);

#endif
