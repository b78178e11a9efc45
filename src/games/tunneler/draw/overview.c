/* Draws the whole map, scaled to fit, above a table of each tank's figures. */
#include "base/numbers.h"
#include "games/tunneler/draw/picture.h"
#include "gfx/pixel_art.h"
#include "gfx/terminal_cell.h"

#include <inttypes.h>

enum { TABLE_WIDTH = 50, NARROW_TABLE_WIDTH = 39, ROOMY_HEIGHT = 20 };

/* A block counts as tunnel if its middle half has any, or most tunnels would be missed. */
static Terrain terrain_of_block(const Tunneler *game, Rect block)
{
    const uint64_t *tunnels = game->planes + plane_words(game);
    int last = block.x + block.width - 1;
    for (int word = block.x / WORD_BITS; word <= last / WORD_BITS; word++) {
        uint64_t mask = span_mask(word, block.x + block.width / 4, last - block.width / 4);
        for (int y = block.y + block.height / 4; y < block.y + block.height - block.height / 4; y++)
            if (tunnels[y * words_for(game->width) + word] & mask)
                return TERRAIN_TUNNEL;
    }
    return terrain_at(game, block.x + block.width / 2, block.y + block.height / 2);
}

/* The world is rock beyond its edges, and so is the rest of the area. */
static void draw_map(const Tunneler *game, Canvas *canvas, Rect area)
{
    SpriteLayer *sprite_layer = sprites_under(canvas);
    if (sprite_layer)
        place_block(sprite_layer, in_pixels(area), colour_rgb(INK_ROCK), 0);
    else
        canvas_fill(canvas, area, canvas->display.colours ? ' ' : '#',
                    (Style){INK_BLACK, INK_ROCK});
    int fineness = sprite_layer ? 2 : 1;
    area = (Rect){area.x, area.y, fineness * area.width, fineness * area.height};
    int scale = max_int((game->width + area.width - 1) / area.width,
                        (game->height + 2 * area.height - 1) / (2 * area.height));
    Scene scene = scene_create(game->width / scale, game->height / scale / 2);
    for (int y = 0; y < scene.height; y++)
        for (int x = 0; x < scene.width; x++)
            scene_put(
                &scene, x, y,
                terrain_dot(terrain_of_block(game, (Rect){x * scale, y * scale, scale, scale}), 1,
                            0));
    for (int seat = 0; seat < game->tank_count; seat++) {
        const Tank *tank = &game->tanks[seat];
        for (int y = tank->base.y - BASE_REACH / 2; y <= tank->base.y + BASE_REACH / 2; y++)
            for (int x = tank->base.x - BASE_REACH / 2; x <= tank->base.x + BASE_REACH / 2; x++)
                scene_put(&scene, x / scale, y / scale,
                          (Dot){colours_of(game, seat).hull, (char)('A' + seat), RANK_WALL});
    }
    for (int seat = 0; seat < game->tank_count && !game->over; seat++)
        if (game->tanks[seat].alive)
            scene_put(&scene, game->tanks[seat].at.x / scale, game->tanks[seat].at.y / scale,
                      (Dot){INK_WHITE, (char)('1' + seat), RANK_NUMBER});
    int x = area.x + (area.width - scene.width) / 2,
        y = area.y + (area.height - scene.height / 2) / 2;
    if (sprite_layer)
        place_scene(sprite_layer, &scene, x * LETTER_WIDTH / fineness, y * LETTER_HEIGHT / fineness,
                    LETTER_WIDTH / fineness, LAYER_SCENE);
    else
        scene_show(&scene, canvas, x, y);
}

static void draw_figures(const Tunneler *game, const View *view, Canvas *canvas, int y)
{
    bool roomy = canvas->width >= TABLE_WIDTH;
    int x = (canvas->width - (roomy ? TABLE_WIDTH : NARROW_TABLE_WIDTH)) / 2;
    int name_width = roomy ? 14 : 9, gap = roomy ? 7 : 6;
    canvas_printf(canvas, x, y, STYLE_LABEL, "%*s%*s%*s%*s%*s%*s", name_width, "", gap, "Shots",
                  gap - 1, "Hits", gap, "Kills", gap, "Dug", gap + 1, "Driven");
    for (int seat = 0; seat < game->tank_count; seat++) {
        const Tally *tally = &game->tanks[seat].tally;
        canvas_printf(canvas, x, y + 1 + seat, STYLE_VALUE,
                      "%d %-*.*s%*" PRIu32 "%*" PRIu32 "%*" PRIu32 "%*" PRIu32 "%*" PRIu32,
                      seat + 1, name_width - 2, name_width - 2, seat_name(game, view, seat), gap,
                      tally->shots, gap - 1, tally->hits, gap, tally->kills, gap, tally->dug,
                      gap + 1, tally->driven);
        canvas_put(canvas, x, y + 1 + seat, (uint32_t)('1' + seat),
                   (Style){INK_BLACK, colours_of(game, seat).hull});
    }
}

static Phrase verdict_on(const Tunneler *game, const View *view)
{
    if (game->winner == NOBODY)
        return phrase_of(game->over ? "The match is a draw" : "The match was given up");
    if (game->teams)
        return phrase_of("The %s team wins", side_of(game, game->winner) ? "red" : "blue");
    return phrase_of("Tank %d wins: %s", game->winner + 1, seat_name(game, view, game->winner));
}

void draw_overview(const Tunneler *game, const View *view, Canvas *canvas)
{
    bool has_ended = game->over || view->progress.has_ended;
    /* The verdict, the headings, the tanks, and a row that a card's line of help may cover. */
    int table_rows = has_ended ? 2 + game->tank_count + (canvas->height >= ROOMY_HEIGHT) : 0;
    int map_rows = canvas->height - 1 - table_rows;
    draw_map(game, canvas, (Rect){0, 0, canvas->width, map_rows});
    if (!has_ended)
        return;
    fill_panel(canvas, (Rect){0, map_rows, canvas->width, table_rows});
    canvas_text_centred(canvas, canvas_bounds(canvas), map_rows, STYLE_VALUE,
                        verdict_on(game, view).text);
    draw_figures(game, view, canvas, map_rows + 1);
}
