/* A beam search along one tour, a move at a time, on copies of the state. */
#ifndef PROSPECTOR_GAMES_PETE_BOT_BEAM_H
#define PROSPECTOR_GAMES_PETE_BOT_BEAM_H

#include "games/pete/bot/tour.h"

enum {
    WIDEST_BEAM = 40,
    MOST_MOVES = 5000,
    USUAL_MARK_COST = 6,
};

typedef struct {
    Held held;
    uint8_t frames;
} Move;

typedef struct {
    int count;
    Move moves[MOST_MOVES];
} Route;

typedef struct Beam Beam;

/* What a search looks for. */
typedef struct {
    Tour tour;
    int mark_cost; /* the cost of each row that the water has climbed; a cell of the tour costs 8 */
    /* If this is not 0, time counts as a cost too, and a state is dropped if it could not finish
     * the tour by about this time on the mine's clock. */
    int deadline;
    bool holds_two_ways; /* it may take a goodie at Pete's side as he passes */
    /* If this is not 0, the search is a quick one. It keeps only this many states, which is at
     * most the beam's width, and does not play a move that seems no better than one that it has
     * kept. */
    int quick_width;
} BeamGoal;

typedef enum { BEAM_SEARCHING, BEAM_CLEARED, BEAM_STUCK } BeamStatus;

/* `width` is how many states are kept after each move. Call beam_start before the first step. */
Beam *beam_create(const Pete *game, int width);
Beam *beam_copy(const Beam *beam);
void beam_destroy(Beam *beam);

/* Starts a search from a state of the game that the beam was created for. */
void beam_start(Beam *beam, const Pete *start, const BeamGoal *goal);
/* Searches one move deeper. */
BeamStatus beam_step(Beam *beam, Rng *rng);
/* Starts a search, and steps it until it has cleared the mine or is stuck. */
BeamStatus beam_search(Beam *beam, const Pete *start, const BeamGoal *goal, Rng *rng);

/* Returns the route that last cleared the mine. If no search has, it returns the one that collected
 * the most goodies. */
const Route *beam_route(const Beam *beam);
/* Returns how near the last search came to the end of its tour, in cells. */
int beam_least_to_go(const Beam *beam);
/* Returns how many moves have been tried in all searches, as a measure of effort. */
uint64_t beam_moves_tried(const Beam *beam);

#endif
