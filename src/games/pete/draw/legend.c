/* Draws the help pages that show each thing in the mine, using the code that draws it in play. */
#include "games/pete/draw/legend.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "games/pete/draw/bitmap/bitmap.h"

#include <string.h>

enum { WIDE_PAGE = 72, NAME_WIDTH = 9 };

const ThingWords thing_words[THINGS] = {
    [THING_PETE] = {"Pete", "is you", ". He digs as he walks.", GROUND_TUNNEL},
    [THING_EARTH] = {"Earth", "can be dug", ", but no hole may be two cells square.", GROUND_EARTH},
    [THING_TUNNEL] = {"Tunnel", "lets anything through", ": you, water and creatures.",
                      GROUND_TUNNEL},
    [THING_WATER] = {"Water", "drowns you", ". It fills the lowest tunnels first.", GROUND_WATER},
    [THING_CREATURE] = {"Creature", "kills, but cannot dig", ". It swims, and is faster at night.",
                        GROUND_TUNNEL},
    [THING_DYNAMITE] = {"Dynamite", "is safe until it blows", ". The big charge starts the flood.",
                        GROUND_STICK},
    [THING_BLAST] = {"Blast", "kills you or a creature", ". A creature scores 150 points.",
                     GROUND_EXPLOSION},
    [THING_DEBRIS] = {"Debris", "stops creatures", ", but not you or the water.", GROUND_DEBRIS},
    [THING_LADDER] = {"Ladder", "is the exit", ". It comes when you have found every goodie.",
                      GROUND_LADDER},
    [THING_GHOST] = {"Ghost", "shows an earlier try", ". It touches nothing.", GROUND_TUNNEL},
};

void draw_thing(Canvas *canvas, Scale scale, int x, int y, Thing thing)
{
    if (sprites_under(canvas)) {
        sprites_under(canvas)->clip = in_pixels(canvas->clip);
        place_thing(sprites_under(canvas), LETTER_WIDTH * x, LETTER_HEIGHT * y, thing);
        return;
    }
    Place place = {SHAFT, TOP_ROW};
    MineViewport viewport = {canvas,      scale,    canvas->clip, x - SHAFT * (int)scale,
                             y - TOP_ROW, LIGHT_DAY};
    Figure figure = {.cell = place, .way = WAY_DOWN};
    Pete game = {0};
    set_ground(&game.mine, place, thing_words[thing].ground);
    draw_glyph_ground(&viewport, &game, place);
    if (thing == THING_PETE)
        draw_glyph_pete(&viewport, &figure);
    else if (thing == THING_GHOST)
        draw_glyph_ghost(&viewport, &figure, 0);
    else if (thing == THING_CREATURE)
        draw_glyph_creature(&viewport, &figure);
}

void draw_buried_goodie(Canvas *canvas, Scale scale, int x, int y, int kind)
{
    SpriteLayer *sprite_layer = sprites_under(canvas);
    GoodieShape shape = goodie_shapes[kind == FACE ? SIZE_LARGE : goodie_size(kind)];
    Rect patch = {x, y, 2 * (int)scale, 2};
    if (!sprite_layer) {
        canvas_fill(canvas, patch, ' ', (Style){INK_GRIT, INK_EARTH});
        draw_goodie(canvas, scale, x + (2 - shape.width) * (int)scale / 2, y, kind);
        return;
    }
    patch = in_pixels(patch);
    sprite_layer->clip = in_pixels(canvas->clip);
    place_block(sprite_layer, patch, earth_rgb(LIGHT_DAY, 1, SHADE_PLAIN), LAYER_TUNNELS);
    place_pixel_art(sprite_layer, patch.x + (2 - shape.width) * CELL_PIXELS / 2,
                    patch.y + (2 - shape.height) * CELL_PIXELS / 2, goodie_pixels[kind], false,
                    LAYER_CELLS);
}

Phrase goodie_title(int kind)
{
    Phrase title = phrase_of("%s", kind == FACE ? "face" : goodie_names[kind]);
    for (char *hyphen; (hyphen = strchr(title.text, '-'));)
        *hyphen = ' ';
    return kind == X2 ? title : capitalised(title.text);
}

Phrase goodie_worth(int kind)
{
    if (kind == FACE)
        return phrase_of("bites you");
    if (kind == X2)
        return phrase_of("doubles");
    if (kind == QUESTION)
        return phrase_of("0-190 points");
    return phrase_of("%d points", goodie_points[kind]);
}

static void draw_things(Canvas *canvas, Rect area, Scale scale)
{
    bool is_wide = area.width >= WIDE_PAGE;
    for (Thing thing = 0; thing < THINGS; thing++) {
        const ThingWords *words = &thing_words[thing];
        int x = area.x + (int)scale + 1, y = area.y + (int)thing;
        draw_thing(canvas, scale, area.x, y, thing);
        canvas_text(canvas, x, y, (Style){INK_WHITE, INK_BLACK}, words->name);
        canvas_printf(canvas, x + NAME_WIDTH, y, (Style){INK_SILVER, INK_BLACK}, "%s%s",
                      words->brief, is_wide ? words->more : "");
    }
    int y = area.y + THINGS;
    draw_buried_goodie(canvas, scale, area.x, y, FACE);
    int x = canvas_text(canvas, area.x + 2 * (int)scale + 1, y, (Style){INK_WHITE, INK_BLACK},
                        "The face");
    canvas_text(canvas, x + 1, y, (Style){INK_SILVER, INK_BLACK}, "bites you. It hops");
    canvas_text(canvas, area.x + 2 * (int)scale + 1, y + 1, (Style){INK_SILVER, INK_BLACK},
                "between the large goodies.");
}

/* A narrow page has no room for the names, and gives only the points. */
static void draw_goodies(Canvas *canvas, Rect area, Scale scale)
{
    enum { ROWS = GUIDE_HEIGHT / 2, COLUMNS = GOODIE_KINDS / ROWS };
    int width = area.width / COLUMNS;
    for (int kind = 0; kind < GOODIE_KINDS; kind++) {
        int x = area.x + kind / ROWS * width, y = area.y + kind % ROWS * 2;
        Phrase worth = goodie_worth(kind);
        draw_buried_goodie(canvas, scale, x, y, kind);
        x += 2 * (int)scale + 1;
        if (area.width >= WIDE_PAGE)
            canvas_text(canvas, x, y++, (Style){INK_WHITE, INK_BLACK}, goodie_title(kind).text);
        else
            worth.text[strcspn(worth.text, " ")] = '\0';
        canvas_text(canvas, x, y, (Style){INK_SILVER, INK_BLACK}, worth.text);
    }
}

void draw_guide(Canvas *canvas, Rect area, int page)
{
    Scale scale = area.width >= WIDE_PAGE || sprites_under(canvas) ? SCALE_WIDE : SCALE_NARROW;
    if (page == 0)
        draw_things(canvas, area, scale);
    else
        draw_goodies(canvas, area, scale);
}
