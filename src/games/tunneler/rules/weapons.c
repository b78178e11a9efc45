/* Shots, and the sparks of explosions. */
#include "games/tunneler/tunneler.h"

enum { HIT_SOUND = 7 };

static const struct {
    int sparks, least_frames, most_frames;
} blasts[] = {
    [BLAST_ON_TERRAIN] = {7, 3, 3},
    [BLAST_OF_HIT] = {20, 7, 7},
    [BLAST_OF_DEATH] = {160, 12, 24},
};

void explode(Tunneler *game, Point at, Blast blast)
{
    for (int i = 0; i < blasts[blast].sparks && game->spark_count < MAX_SPARKS; i++) {
        Spark spark = {.x = at.x * SPARK_UNIT + SPARK_UNIT / 2,
                       .y = at.y * SPARK_UNIT + SPARK_UNIT / 2};
        do { /* within a circle, and under a pixel a frame so that no wall is jumped */
            spark.across = (int16_t)(rng_below(&game->rng, 2 * SPARK_UNIT + 1) - SPARK_UNIT);
            spark.down = (int16_t)(rng_below(&game->rng, 2 * SPARK_UNIT + 1) - SPARK_UNIT);
        } while (spark.across * spark.across + spark.down * spark.down > SPARK_UNIT * SPARK_UNIT);
        spark.frames_left = (uint8_t)(blasts[blast].least_frames +
                                      rng_below(&game->rng, blasts[blast].most_frames -
                                                                blasts[blast].least_frames + 1));
        game->sparks[game->spark_count++] = spark;
    }
}

void move_sparks(Tunneler *game)
{
    uint16_t kept = 0;
    for (int i = 0; i < game->spark_count; i++) {
        Spark spark = game->sparks[i];
        spark.x += spark.across;
        spark.y += spark.down;
        if (terrain_at(game, spark.x / SPARK_UNIT, spark.y / SPARK_UNIT) == TERRAIN_ROCK)
            continue;
        clear_dirt(game, spark.x / SPARK_UNIT, spark.y / SPARK_UNIT);
        if (--spark.frames_left > 0)
            game->sparks[kept++] = spark;
    }
    game->spark_count = kept;
}

void fire(Tank *tank, Held held)
{
    tank->reloading -= tank->reloading > 0;
    for (int i = 0; i < MAX_SHOTS && (held & HELD_FIRE) && tank->reloading == 0; i++) {
        if (tank->shots[i].flying)
            continue;
        int barrel = tank->heading % 2 ? TANK_REACH - 1 : TANK_REACH;
        Point muzzle = {(int16_t)(tank->at.x + barrel * heading_across[tank->heading]),
                        (int16_t)(tank->at.y + barrel * heading_down[tank->heading])};
        tank->shots[i] = (Shot){muzzle, tank->heading, true};
        tank->reloading = RELOAD_FRAMES;
        tank->energy -= SHOT_COST;
        tank->tally.shots++;
    }
}

static bool strikes_tank(Tunneler *game, int seat, Point at)
{
    for (int other = 0; other < game->tank_count; other++) {
        Tank *target = &game->tanks[other];
        if (are_allies(game, seat, other) || !target->alive ||
            !tank_covers(target->heading, at.x - target->at.x, at.y - target->at.y))
            continue;
        if (target->shield > 0) { /* the kill goes to the tank that broke the shield */
            target->shield -= HIT_DAMAGE;
            target->hit_by = (int8_t)seat;
        }
        game->tanks[seat].tally.hits++;
        sound_start(&target->sounds, EFFECT_EXPLOSION, HIT_SOUND);
        explode(game, at, BLAST_OF_HIT);
        return true;
    }
    return false;
}

static void move_shot_a_pixel(Tunneler *game, int seat, Shot *shot)
{
    Point next = {(int16_t)(shot->at.x + heading_across[shot->heading]),
                  (int16_t)(shot->at.y + heading_down[shot->heading])};
    Terrain terrain = terrain_at(game, next.x, next.y);
    if (terrain == TERRAIN_TUNNEL && !strikes_tank(game, seat, next)) {
        shot->at = next;
        return;
    }
    if (terrain != TERRAIN_TUNNEL) {
        clear_dirt(game, next.x, next.y);
        explode(game, terrain == TERRAIN_ROCK ? shot->at : next, BLAST_ON_TERRAIN);
    }
    *shot = (Shot){0};
}

void move_shots(Tunneler *game, int seat)
{
    for (Shot *shot = game->tanks[seat].shots; shot < game->tanks[seat].shots + MAX_SHOTS; shot++)
        for (int pixel = 0; pixel < SHOT_SPEED && shot->flying; pixel++)
            move_shot_a_pixel(game, seat, shot);
}
