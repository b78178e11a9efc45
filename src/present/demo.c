/* Runs the main menu's demo, a frame at a time. */
#include "present/demo.h"

enum { THINKING_STEPS_A_FRAME = 3 }; /* each takes about a millisecond */

void demo_start(Demo *demo, const Settings *settings)
{
    *demo = (Demo){.run.settings = *settings};
    Run *run = &demo->run;
    settings_choose_unset(&run->settings);
    run_begin(run);
    for (int seat = 0; seat < run->seats; seat++)
        run_seat_bot(run, seat, SKILL_HARD);
    presenter_start(&demo->presenter, run->game, &run->meta, run->state, 0);
}

void demo_start_still(Demo *demo, const Game *game, int frames)
{
    *demo = (Demo){0};
    Run *run = &demo->run;
    settings_init(&run->settings, game);
    run_begin(run);
    while (frames-- > 0 && run_repeat_frame(run, 0))
        continue;
    presenter_start(&demo->presenter, game, &run->meta, run->state, 0);
}

/* Lets the bots think a little, and says whether they are ready for the next frame. */
static bool demo_think(Demo *demo)
{
    const Run *run = &demo->run;
    int steps = 0;
    for (int seat = 0; seat < run->seats && run->game->bot->think; seat++)
        while (!run->game->bot->think(run->bots[seat], run->state))
            if (++steps == THINKING_STEPS_A_FRAME)
                return false;
    return true;
}

bool demo_step(Demo *demo)
{
    Controls controls = 0;
    /* Between mines the bot is already planning the next, and the game need not wait for that. */
    bool waits = run_outcome(&demo->run, 0).events & GAME_EVENT_FRESH_START;
    if ((!demo_think(demo) && waits) || !run_frame(&demo->run, &controls))
        return false;
    presenter_frame(&demo->presenter, demo->run.state, controls, 0);
    return true;
}

void demo_draw(Demo *demo, Canvas *canvas)
{
    presenter_draw(&demo->presenter, demo->run.state, demo->run.state, NEVER, canvas);
}

void demo_stop(Demo *demo)
{
    run_free(&demo->run);
}
