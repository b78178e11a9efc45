/* Draws an arrow in each cell, to show which way a creature would chase if Pete stood there. Under
 * the original rules the arrows reveal two bugs: there are blank patches, and arrows point up even
 * where Pete is below. */
#include "games/pete/draw/picture.h"
#include "games/pete/rules/rules.h"

static uint32_t arrow_for(const Way towards[static 2])
{
    static const uint_least32_t arrows[3][4] = {U"↖↑↗", U"←·→", U"↙↓↘"};
    int across = towards[0] == WAYS ? 0 : way_across(towards[0]);
    int down = towards[1] == WAYS ? 0 : way_down(towards[1]);
    return arrows[down + 1][across + 1];
}

void draw_chase_arrows(const MineViewport *viewport, const Pete *game, int slot)
{
    const Mine *mine = &game->mine;
    const Figure *creature = &mine->creatures[slot];
    for (int row = TOP_ROW; row <= BOTTOM_ROW && creature->moving; row++)
        for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++) {
            Way towards[2];
            if (!ways_towards(game->rules, creature->cell, (Place){(int8_t)column, (int8_t)row},
                              towards))
                continue;
            bool open =
                is_onward(mine, creature, towards[0]) || is_onward(mine, creature, towards[1]);
            canvas_mark(viewport->canvas, viewport->x + column * (int)viewport->scale,
                        viewport->y + row * viewport_cell_height(viewport), arrow_for(towards),
                        open ? INK_WHITE : INK_TAN);
        }
}

Phrase describe_chase_arrows(const Pete *game, int slot)
{
    if (!game->mine.creatures[slot].moving)
        return phrase_of("Creature %d is not in the mine", slot + 1);
    return phrase_of("Each arrow: creature %d's way, if Pete were there", slot + 1);
}
