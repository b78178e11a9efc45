/* Draws the help pages that show each thing in the mine, using the code that draws it in play. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"

enum { WIDE_PAGE = 72 };

typedef enum { SHOW_GROUND, SHOW_PETE, SHOW_CREATURE, SHOW_GHOST, SHOW_FACE } ThingKind;

static const struct {
    ThingKind kind;
    Ground ground;
    const char *name, *brief, *more;
} things[] = {
    {SHOW_PETE, GROUND_TUNNEL, "Pete", "that is you", "; he digs as he goes"},
    {SHOW_GROUND, GROUND_EARTH, "earth", "dig anywhere", ", but make no hole two cells square"},
    {SHOW_GROUND, GROUND_TUNNEL, "tunnel", "all things use it", ": water and creatures too"},
    {SHOW_GROUND, GROUND_WATER, "water", "kills; fills low first", ", so dig deep to hold it down"},
    {SHOW_CREATURE, GROUND_TUNNEL, "creature", "kills; cannot dig", ", but swims; faster at night"},
    {SHOW_GROUND, GROUND_STICK, "dynamite", "safe until it blows",
     "; one at the bottom starts the flood"},
    {SHOW_GROUND, GROUND_EXPLOSION, "blast", "kills you and them", "; a creature is worth 150"},
    {SHOW_GROUND, GROUND_DEBRIS, "debris", "stops creatures", ", but not water, and not you"},
    {SHOW_GROUND, GROUND_LADDER, "ladder", "the way out, at last",
     ": it comes with the last goodie"},
    {SHOW_GHOST, GROUND_TUNNEL, "ghost", "whom you race", "; it touches nothing"},
    {SHOW_FACE, GROUND_EARTH, "the face", "kills; hops about", " among the large goodies"},
};

static void draw_thing(Canvas *canvas, Scale scale, int x, int y, int index)
{
    Place place = {SHAFT, TOP_ROW};
    MineViewport viewport = {canvas,      scale,    canvas->clip, x - SHAFT * (int)scale,
                             y - TOP_ROW, LIGHT_DAY};
    Figure figure = {.cell = place, .way = WAY_DOWN};
    Pete game = {0};
    set_ground(&game.mine, place, things[index].ground);
    draw_glyph_ground(&viewport, &game, place);
    if (things[index].kind == SHOW_PETE)
        draw_glyph_pete(&viewport, &figure);
    else if (things[index].kind == SHOW_GHOST)
        draw_glyph_ghost(&viewport, &figure, 0);
    else if (things[index].kind == SHOW_CREATURE)
        draw_glyph_creature(&viewport, &figure);
    else if (things[index].kind == SHOW_FACE)
        draw_goodie(canvas, scale, x, y, FACE);
}

static void draw_things(Canvas *canvas, Rect area, Scale scale)
{
    for (int i = 0; i < COUNT_OF(things); i++) {
        int x = area.x + 2 * (int)scale + 1, y = area.y + i;
        draw_thing(canvas, scale, area.x, y, i);
        x = canvas_printf(canvas, x, y, (Style){INK_WHITE, INK_BLACK}, "%-9s", things[i].name);
        canvas_printf(canvas, x, y, (Style){INK_SILVER, INK_BLACK}, "%s%s", things[i].brief,
                      scale == SCALE_WIDE ? things[i].more : "");
    }
}

static void draw_goodie_with_points(Canvas *canvas, Scale scale, int x, int y, int kind)
{
    Style label = {INK_WHITE, INK_EARTH};
    draw_goodie(canvas, scale, x, y, kind);
    x += 2 * (int)scale + 1;
    if (kind == FACE || kind == X2 || kind == QUESTION)
        canvas_text(canvas, x, y, label, kind == FACE ? "KILLS" : kind == X2 ? "2x" : "0-190");
    else
        canvas_printf(canvas, x, y, label, "%d", goodie_points[kind]);
}

static void draw_goodies(Canvas *canvas, Rect area, Scale scale)
{
    /* There is a row for each size of goodie. The large ones and the face take two rows. */
    static const struct {
        int first, last, y;
    } rows[] = {{NUGGET, PEBBLE, 0},
                {OIL, X2, 2},
                {GOLD_SEAM, GAS, 4},
                {VEIN, MONEY_BAG, 7},
                {QUESTION, FACE, 10}};
    static const char *const names[FACE + 1] = {
        [PALE_CRYSTALS] = "pale crystals", [FACE] = "the face", [X2] = "doubles"};
    canvas_fill(canvas, area, ' ', (Style){INK_GRIT, INK_EARTH});
    for (int row = 0; row < COUNT_OF(rows); row++)
        for (int kind = rows[row].first; kind <= rows[row].last; kind++) {
            int x = area.x + 1 + (kind - rows[row].first) * (area.width / 4);
            int y = area.y + rows[row].y;
            bool two_rows = kind >= GOLD_SEAM;
            draw_goodie_with_points(canvas, scale, x, y, kind);
            if (scale == SCALE_WIDE)
                canvas_text(canvas, x + (two_rows ? 5 : 8), y + two_rows,
                            (Style){INK_SAND, INK_EARTH},
                            names[kind] ? names[kind] : goodie_names[kind]);
        }
}

void draw_guide(Canvas *canvas, Rect area, int page)
{
    Scale scale = area.width >= WIDE_PAGE ? SCALE_WIDE : SCALE_NARROW;
    if (page == 0)
        draw_things(canvas, area, scale);
    else
        draw_goodies(canvas, area, scale);
}
