/* Collects goodies, adds points, and moves the face from one large goodie to another. */
#include "games/pete/rules/rules.h"

#include <string.h>

enum {
    POINTS_FOR_A_MAN = 10000,
    QUESTION_UNIT = 10,
    QUESTION_CHOICES = 20,
    GOODIE_SOUND_FRAMES = 14,
    FACE_LEAST_FRAMES = 32,
    FACE_EXTRA_FRAMES = 16,
};

void add_points(Pete *game, unsigned points)
{
    uint64_t before = game->score;
    game->score += game->mine.doubled ? 2 * points : points;
    game->men += (uint32_t)(game->score / POINTS_FOR_A_MAN - before / POINTS_FOR_A_MAN);
}

int goodie_at(const Pete *game, Place place)
{
    for (int i = 0; i < game->goodie_count; i++) {
        Goodie goodie = game->goodies[i];
        bool near = (unsigned)(place.column - goodie.cell.column) < 2; /* a quick first test */
        if (near && !goodie.collected && rect_holds(goodie_area(goodie), place.column, place.row))
            return i;
    }
    return -1;
}

void collect_goodie(Pete *game, int index)
{
    Mine *mine = &game->mine;
    Goodie *goodie = &game->goodies[index];
    Rect area = goodie_area(*goodie);
    for (int row = area.y; row < area.y + area.height; row++)
        memset(&mine->ground[row][area.x], GROUND_EARTH, (size_t)area.width);
    goodie->collected = true;

    if (goodie->kind == X2)
        mine->doubled = true;
    else if (goodie->kind == QUESTION)
        add_points(game, QUESTION_UNIT * (unsigned)rng_below(&mine->rng, QUESTION_CHOICES));
    else
        add_points(game, goodie_points[goodie->kind]);
    sound_start(&game->sounds, EFFECT_GOODIE, GOODIE_SOUND_FRAMES);

    if (--mine->goodies_left == 0)
        set_ground(mine, (Place){SHAFT, LADDER_ROW}, GROUND_LADDER);
}

void plan_face_swap(Mine *mine)
{
    mine->face_swap_at =
        mine->clock + FACE_LEAST_FRAMES + (uint32_t)rng_below(&mine->rng, FACE_EXTRA_FRAMES);
}

static bool may_become_face(const Pete *game, int index)
{
    const Goodie *goodie = &game->goodies[index];
    return goodie->kind >= goodie_shapes[SIZE_LARGE].first && !goodie->collected &&
           index != game->mine.face;
}

void swap_face(Pete *game)
{
    Mine *mine = &game->mine;
    int others = 0;
    for (int i = 0; i < game->goodie_count; i++)
        others += may_become_face(game, i);

    int next = NO_FACE;
    for (int skip = others ? rng_below(&mine->rng, others) : -1; skip >= 0;)
        skip -= may_become_face(game, ++next);
    mine->face = (int16_t)next;
    plan_face_swap(mine);
}
