/* Paces the bot's game behind the main menu. */
#include "ui/screens/menus/backdrop.h"

/* Text changes at most this often, so more pictures than that would only cost time. */
enum { FRAMES_A_PICTURE = 4 };

/* A level with enough goodies and creatures to fill the picture. */
#define DEMO_LEVEL "9"

void backdrop_start(Backdrop *backdrop, const Game *game, Nanos now)
{
    Settings settings;
    Problem ignored; /* a game that has no levels is shown as it usually starts */
    settings_init(&settings, game);
    settings_set(&settings, "level", DEMO_LEVEL, &ignored);
    demo_stop(&backdrop->demo);
    demo_start(&backdrop->demo, &settings);
    backdrop->poster = (Poster){.state = backdrop->demo.run.state};
    backdrop->due = now + FRAMES_A_PICTURE * game->frame_time;
}

void backdrop_advance(Backdrop *backdrop, Nanos now)
{
    const Run *run = &backdrop->demo.run;
    const Game *game = run->game;
    for (int frame = 0; frame < FRAMES_A_PICTURE; frame++)
        demo_step(&backdrop->demo);
    backdrop->due =
        later(backdrop->due, now - game->frame_time) + FRAMES_A_PICTURE * game->frame_time;
    if (run_is_over(run))
        backdrop_start(backdrop, game, now);
}

void backdrop_stop(Backdrop *backdrop)
{
    demo_stop(&backdrop->demo);
    *backdrop = (Backdrop){0};
}
