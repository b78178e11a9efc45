/* Tunneler's bot. It knows only its view, what it has seen, its gauges and the lives left. */
#ifndef PROSPECTOR_GAMES_TUNNELER_BOT_BOT_H
#define PROSPECTOR_GAMES_TUNNELER_BOT_BOT_H

#include "games/tunneler/bot/chart.h"

enum { ROUTE_NODES = 24 };

typedef struct {
    uint8_t reaction;   /* frames from seeing an enemy to acting, at the least */
    uint8_t hesitation; /* the chance, in 64, that it does not react in a frame of a fight */
    uint8_t aim;        /* how far off line it will fire */
    bool leads;         /* it aims where the enemy will be */
    bool lies_in_wait;
    int16_t retreat_at; /* it goes home when its shield is below this */
} BotSkill;

typedef struct {
    int seat;
    const BotSkill *skill;
    Rng rng;
    Chart chart;

    bool knows_base[MAX_SEATS];
    Point trail;      /* where an enemy was last seen */
    int trail_frames; /* frames until `trail` is too old to follow */
    int enemy_for;    /* frames for which an enemy has been in sight */
    Point enemy_motion;

    bool refuelling;
    int patrol; /* the seat whose base it is making for, or NOBODY */
    int waiting;
    Point route[ROUTE_NODES];
    int route_length, route_next, plan_in;

    Held held;
    Point was_at;
    int stuck_for, jiggling;
} Driver;

extern const Bot tunneler_bot;

/* plan.c. Surveys the chart and picks where to go. */
void driver_plan(Driver *driver, const Tunneler *game);

/* fight.c. Sets `held`, or returns false if there is no line of fire nearby. */
bool driver_fight(Driver *driver, const Tunneler *game, const Tank *enemy, Held *held);

#endif
