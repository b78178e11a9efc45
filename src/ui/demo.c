#include "ui/demo.h"

#define THINKING_TIME (6 * MILLISECOND)

void demo_start(Demo *demo, const Settings *settings)
{
    *demo = (Demo){.run.settings = *settings, .view.hint = "DEMO: press a key"};
    Run *run = &demo->run;
    settings_choose_unset(&run->settings);
    run_begin(run);
    for (int seat = 0; seat < run->seats; seat++)
        run_seat_bot(run, seat, SKILL_HARD);
    game_follow(run->game, run->state, &demo->view);
}

bool demo_think(Demo *demo)
{
    const Run *run = &demo->run;
    Nanos deadline = clock_now() + THINKING_TIME;
    for (int seat = 0; seat < run->seats && run->game->bot->think; seat++)
        while (!run->game->bot->think(run->bots[seat], run->state))
            if (clock_now() >= deadline)
                return false;
    return true;
}

bool demo_step(Demo *demo)
{
    Controls controls = 0;
    /* Between mines the bot is already planning the next, and the game need not wait for that. */
    bool waits = run_outcome(&demo->run, 0).events & EVENT_FRESH_START;
    if ((!demo_think(demo) && waits) || !run_frame(&demo->run, &controls))
        return false;
    game_follow(demo->run.game, demo->run.state, &demo->view);
    demo->view.caption = effect_caption(run_outcome(&demo->run, 0).sound.effect);
    return true;
}

void demo_draw(const Demo *demo, Canvas *canvas)
{
    demo->run.game->draw(demo->run.state, &demo->view, canvas);
}

void demo_stop(Demo *demo)
{
    run_free(&demo->run);
}
