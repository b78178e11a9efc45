/* Tunneler's bots. They know their view, what they have seen, their gauges and the lives left. */
#ifndef PROSPECTOR_GAMES_TUNNELER_BOT_BOT_H
#define PROSPECTOR_GAMES_TUNNELER_BOT_BOT_H

#include "games/tunneler/bot/chart.h"

enum { ROUTE_NODES = 24 };

typedef struct {
    uint8_t reaction; /* frames from seeing an enemy to acting, at the least */
    uint8_t dawdle;   /* in 64: frames of a fight in which it just carries on */
    uint8_t aim;      /* how far off line it will fire */
    bool leads;       /* it aims where the enemy will be */
    bool lies_in_wait;
    int16_t retreat_at; /* shield */
} Temper;

typedef struct {
    int seat;
    const Temper *temper;
    Rng rng;
    Chart chart;

    bool knows_base[MAX_SEATS];
    Point trail;      /* where an enemy was last seen */
    int trail_frames; /* until that is stale */
    int enemy_for;    /* frames that one has been in sight */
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

/* bot_plan.c: surveys the chart and picks where to go. */
void driver_plan(Driver *driver, const Tunneler *game);

/* bot_fight.c: false if there is no shot to be had from about here. */
bool driver_fight(Driver *driver, const Tunneler *game, const Tank *enemy, Held *held);

#endif
