/* Declares the parts of Pete's rules, by the file that holds each. frame.c calls them in order. */
#ifndef PROSPECTOR_GAMES_PETE_RULES_RULES_H
#define PROSPECTOR_GAMES_PETE_RULES_RULES_H

#include "games/pete/pete.h"

/* create.c */
Pete *pete_create(const Settings *settings);
size_t pete_size(const Pete *game);
Pete *pete_copy(const Pete *game); /* the caller frees the copy */

/* frame.c */
/* Plays one frame. Returns false if the game was already over. */
bool pete_frame(Pete *game, Held held);
/* Says whether Pete can start a new move in the next frame. It is true between mines too. */
bool pete_chooses_next_frame(const Pete *game);
Sound pete_sound(const Pete *game);

/* mine.c */
void build_mine(Pete *game);
bool may_place_goodie(const Settings *settings, PlacedItem place, Problem *problem);

/* goodies.c */
void add_points(Pete *game, unsigned points);
/* Returns the index of the uncollected goodie that covers a cell, or -1. */
int goodie_at(const Pete *game, Place place);
void collect_goodie(Pete *game, int index);
void plan_face_swap(Mine *mine);
void swap_face(Pete *game);

/* dynamite.c */
void light_stick(Mine *mine, Place place, uint8_t fuse);
void burn_fuses(Pete *game);
void lay_stick(Pete *game);
bool any_fuse_burning(const Mine *mine);

/* walk.c */
void step_pete(Mine *mine, Held held);
/* Says whether Pete stands still only because the held direction would open a hole two cells
 * square. */
bool is_stopped_by_a_square(const Mine *mine, Held held);

/* creatures.c */
void release_creature(Pete *game);
/* Finds the two ways that a chasing creature would try: first across, then up or down. WAYS means
 * none. Returns false if the creature cannot chase at all with Pete in that place. */
bool ways_towards(RuleSet rules, Place creature, Place pete, Way towards[static 2]);
/* Says whether a creature can go this way without turning back. */
bool is_onward(const Mine *mine, const Figure *creature, Way way);
void step_creatures(Pete *game);
bool creature_touches_pete(const Mine *mine);

/* water.c */
void begin_flood(Pete *game);
void move_water(Pete *game);
/* Makes full water next to this newly dug cell spread again. */
void let_water_in(Mine *mine, Place place);

/* state_keys.c */
extern const StateKey pete_keys[];
uint64_t pete_hash(const Pete *game);

/* ../observer.c */
extern const Observer pete_observer;

#endif
