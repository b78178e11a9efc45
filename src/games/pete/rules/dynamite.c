/* Sticks of dynamite, which are laid, burn, explode and leave debris. */
#include "games/pete/rules/rules.h"

enum { EXPLOSION_SOUND_FRAMES = 20 };

void light_stick(Mine *mine, Place place, uint8_t fuse)
{
    set_ground(mine, place, GROUND_STICK);
    mine->sticks[mine->sticks_lit++] = (Stick){place, fuse};
}

static void time_runs_out(Pete *game, Stick *stick)
{
    Ground ground = ground_at(&game->mine, stick->cell);
    if (ground == GROUND_STICK) {
        set_ground(&game->mine, stick->cell, GROUND_EXPLOSION);
        stick->timer = EXPLOSION_FRAMES;
        sound_start(&game->sounds, EFFECT_EXPLOSION, EXPLOSION_SOUND_FRAMES);
    } else if (ground == GROUND_EXPLOSION) {
        set_ground(&game->mine, stick->cell, GROUND_DEBRIS);
    }
}

void burn_fuses(Pete *game)
{
    Mine *mine = &game->mine;
    uint8_t still_lit = 0;
    for (int i = 0; i < mine->sticks_lit; i++) {
        Stick stick = mine->sticks[i];
        if (--stick.timer == 0)
            time_runs_out(game, &stick);
        if (stick.timer > 0)
            mine->sticks[still_lit++] = stick;
    }
    mine->sticks_lit = still_lit;
}

void lay_stick(Pete *game)
{
    Mine *mine = &game->mine;
    Place place = mine->pete.moving ? cell_left_behind(&mine->pete) : mine->pete.cell;
    if (mine->sticks_held > 0 && ground_at(mine, place) == GROUND_TUNNEL) {
        mine->sticks_held--;
        light_stick(mine, place, level_of(game)->fuse);
    }
}

bool any_fuse_burning(const Mine *mine)
{
    for (int i = 0; i < mine->sticks_lit; i++)
        if (ground_at(mine, mine->sticks[i].cell) == GROUND_STICK)
            return true;
    return false;
}
