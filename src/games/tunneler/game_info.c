/* Tunneler's menu, help page and end-of-game summary. */
#include "base/numbers.h"
#include "games/earth.h"
#include "games/tunneler/draw/picture.h"
#include "games/tunneler/maps/map.h"

#include <stdlib.h>

/* Draws two tanks that are about to meet. */
static void draw_duel(Canvas *canvas, Rect area)
{
    SpriteLayer *sprite_layer = sprites_under(canvas);
    int zoom = area.height >= 10 && !sprite_layer ? 2 : 1;
    Scene scene = scene_create(area.width / zoom, area.height / zoom);
    int middle = scene.height / 2, left = scene.width * 2 / 7, right = scene.width * 5 / 7;
    for (int y = 0; y < scene.height; y++)
        for (int x = 0; x < scene.width; x++) {
            bool dug = abs(y - middle) <= 2 && (x < right - 12 || x > right - 4);
            bool rock = y - middle > 7 + wave_at(x, 47, 2) + wave_at(x, 19, 1);
            scene_put(&scene, x, y,
                      terrain_dot(dug    ? TERRAIN_TUNNEL
                                  : rock ? TERRAIN_ROCK
                                         : TERRAIN_DIRT,
                                  x, y));
        }
    for (int x = left + 7; x < right - 12; x += 2 * SHOT_SPEED)
        scene_put(&scene, x, middle, (Dot){INK_SHOT, '*', RANK_FIRE});
    for (int seat = 0; seat < 2; seat++) {
        int x = seat == 0 ? left : right, heading = seat == 0 ? 2 : 6;
        if (sprite_layer) {
            sprite_layer->clip = in_pixels(canvas->clip);
            place_tank(sprite_layer, LETTER_WIDTH * (area.x + x),
                       LETTER_HEIGHT * area.y + LETTER_WIDTH * middle, heading, seat,
                       tank_colours[seat]);
        } else {
            scene_put_tank(&scene, x, middle, heading, seat, tank_colours[seat]);
        }
    }
    if (zoom > 1)
        scene_double(&scene);
    if (sprite_layer)
        place_scene(sprite_layer, &scene, LETTER_WIDTH * area.x, LETTER_HEIGHT * area.y,
                    LETTER_WIDTH, LAYER_GROUND);
    else
        scene_show(&scene, canvas, area.x, area.y);
}

static void draw_poster(const Game *game, Poster *poster, Canvas *canvas, Rect area)
{
    (void)game;
    int top = poster->logo_rows;
    draw_duel(canvas, (Rect){area.x, area.y + top, area.width, area.height - top});
}

static void draw_guide(Canvas *canvas, Rect area, int page)
{
    (void)page;
    static const char *const lines[] = {
        "Driving, digging and firing use",
        "energy. With none left, you explode.",
        "The seventh hit breaks your shield.",
        "Your own base refills both, and any",
        "other base refills your energy.",
        "Firing digs faster, but uses more",
        "energy.",
    };
    draw_duel(canvas, (Rect){area.x, area.y, area.width, 4});
    for (int i = 0; i < COUNT_OF(lines); i++)
        canvas_text(canvas, area.x, area.y + 5 + i, (Style){INK_SILVER, INK_BLACK}, lines[i]);
}

static GameSummary summarize(const void *state, int seat)
{
    const Tunneler *game = state;
    const Tally *tally = &game->tanks[seat].tally;
    bool won = game->winner != NOBODY && are_allies(game, seat, game->winner);
    return (GameSummary){.verdict = !game->over              ? NULL
                                    : won                    ? "You win"
                                    : game->winner == NOBODY ? "A draw"
                                                             : "You lose",
                         .cleared = won,
                         .deaths = (uint64_t)game->first_lives - game->tanks[seat].lives,
                         .found = tally->hits,
                         .lives_left = game->tanks[seat].lives,
                         .figures = {{"shots", tally->shots},
                                     {"hits", tally->hits},
                                     {"pixels dug", tally->dug},
                                     {tally->starved ? "out of energy" : NULL, tally->starved}}};
}

static const MenuValue maps[] = {
    {MAP_SKIRMISH, "Skirmish", "A small open field, for a quick match."},
    {MAP_CAVE, "Cave", "A large cave with winding passages."},
    {MAP_CLASSIC, "Classic", "A wide field of earth with a rim of rock, as in the original game."},
    {MAP_MAZE, "Maze", "A maze with walls of rock."},
    {0},
};

static const MenuValue teams[] = {
    {false, "Off", "Every tank fights for itself."},
    {true, "On", "The first half of the tanks fights the second half."},
    {0},
};

static const MenuSetting menu_settings[] = {
    {TUNNELER_MAP, "Map", "The ground that you fight in.", maps},
    {TUNNELER_PLAYERS, "Players", .help = "How many tanks are in the match, counting yours."},
    {TUNNELER_TEAMS, "Teams", "Whether the tanks fight in two teams.", teams},
    {0},
};

static Phrase describe_progress(uint64_t cleared)
{
    return phrase_of("match %s", cleared ? "won" : "not won");
}

const GameInfo tunneler_info = {
    .title = "Tunneler",
    .motto = "Dig out the enemy's tank, with energy left to get home.",
    .aim = {"Find the enemy's tank and shoot it.", "Everything costs energy, and your",
            "tunnels show the way to your base."},
    .greeting =
        "AFTER TUNNELER, WRITTEN BY GEOFFREY SILVERTON FOR DOS IN 1991 ... AN INDEPENDENT REMAKE "
        "... LEAVE YOUR BASE BY THE TOP OR THE BOTTOM ... AN ENEMY'S BASE REFUELS YOU TOO",
    .fire = "fire",
    .diagonals = true,
    .held_fire = true,
    .has_map = true,
    .score_name = "kills",
    .score_unit = "kill",
    .describe_progress = describe_progress,
    .cleared_name = "matches won",
    .finds_name = "hits",
    .extra_result_name = "bot level beaten",
    .summarize = summarize,
    .tunes = tunneler_tunes,
    .menu_settings = menu_settings,
    .logo_shades = {INK_WHITE, INK_LIME, INK_CYAN, COLOUR(33, BASIC_BRIGHT_BLUE)},
    .draw_poster = draw_poster,
    .draw_guide = draw_guide,
};
