/* Lays out Pete's screen. From the top, it has the mine (the part round Pete, at full size), the
 * status line, the map (the whole mine in miniature) and the line that names the keys. The panel
 * goes beside the mine or, if there is no room there, under the map. The sky takes any rows that
 * are left over. */
#include "games/pete/draw/layout.h"

#include "base/numbers.h"

enum {
    HALF_BLOCKS_LEAST_HEIGHT = 45,
    TEXT_ROWS = 2, /* the status line and the keys */
    LEAST_PANEL_WIDTH = 10,
    LEAST_PANEL_ROWS = 5,
    MOST_PANEL_ROWS = 18,
    LEAST_MAP_WIDTH = 30,
    LEAST_MAP_ROWS = 6,
    MAP_COLUMNS_A_ROW = 7, /* keeps a large map in proportion */
    /* A map goes below the mine only if it gets a row for every so many columns that it could have
       had beside the mine. */
    COLUMNS_WORTH_A_ROW = SMALL_MAP_HEIGHT,
    /* A map that the player asks for leaves this many rows, so that Pete's surroundings show. */
    ROWS_KEPT_FROM_MAP = 14
};

static Scale scale_for(const Canvas *canvas, int columns)
{
    if (sprites_under(canvas))
        return SCALE_WIDE;
    if (canvas->display.utf8 && canvas->width >= columns * SCALE_HALF_BLOCKS &&
        canvas->height >= HALF_BLOCKS_LEAST_HEIGHT)
        return SCALE_HALF_BLOCKS;
    return canvas->width >= columns * SCALE_WIDE + 2 ? SCALE_WIDE : SCALE_NARROW;
}

/* Returns the rows for a map below the mine, or 0 if it does not go there. */
static int rows_for_map(const Canvas *canvas, const ViewOptions *options, Scale scale,
                        int columns_beside, int rows_below)
{
    bool fits_beside = columns_beside >= LEAST_MAP_WIDTH;
    if (options->whole_map)
        return 0;
    int rows_needed = LEAST_MAP_ROWS;
    if (fits_beside)
        rows_needed = max_int(SMALL_MAP_HEIGHT, columns_beside / COLUMNS_WORTH_A_ROW);
    if (rows_below >= rows_needed)
        return min_int(rows_below, max_int(SMALL_MAP_HEIGHT, canvas->width / MAP_COLUMNS_A_ROW));
    if (options->small_map && !fits_beside)
        return clamp_int(canvas->height - ROWS_KEPT_FROM_MAP, LEAST_MAP_ROWS - 2, SMALL_MAP_HEIGHT);
    /* So large a window always has a map, even if the mine must then scroll a little. */
    return scale == SCALE_HALF_BLOCKS && !fits_beside ? LEAST_MAP_ROWS : 0;
}

static void put_map_beside(PictureLayout *layout)
{
    Rect *panel = &layout->panel;
    layout->map = *panel;
    layout->map.height = min_int(max_int(SMALL_MAP_HEIGHT, panel->width / MAP_COLUMNS_A_ROW),
                                 panel->height - LEAST_PANEL_ROWS);
    panel->y += layout->map.height;
    panel->height -= layout->map.height;
}

/* A bitmap's sky is high enough to hold a map, with a pixel for each cell. */
static void put_map_in_sky(PictureLayout *layout)
{
    Rect window = layout->window;
    int top = window.y + window.height - rows_shown(window.height, layout->scale);
    layout->map_is_in_sky = top >= window.y;
    if (layout->map_is_in_sky)
        layout->map = (Rect){window.x + 1, top, MAP_COLUMNS / LETTER_WIDTH, SURFACE_ROWS};
}

PictureLayout lay_out_picture(const Canvas *canvas, const ViewOptions *options)
{
    int columns = options->whole_map ? MINE_COLUMNS : VIEW_COLUMNS;
    PictureLayout layout = {.scale = scale_for(canvas, columns)};
    /* A mine that scrolls keeps one or two columns at its edges, to point to goodies out of view.
     */
    int least_edges = options->whole_map ? 0 : 1;
    int width = min_int(columns * (int)layout.scale, canvas->width - least_edges);
    int edges = options->whole_map ? 0 : min_int(canvas->width - width, 2);
    int beside = canvas->width - width - edges;
    int below = canvas->height - TEXT_ROWS - (BOTTOM_ROW + 1) * scale_cell_height(layout.scale);

    int map_rows = rows_for_map(canvas, options, layout.scale, beside, below), panel_rows = 0;
    if (beside < LEAST_PANEL_WIDTH && below - map_rows >= LEAST_PANEL_ROWS)
        panel_rows = min_int(below - map_rows, MOST_PANEL_ROWS);
    if (map_rows > 0)
        map_rows += max_int(below - map_rows - panel_rows, 0) / 2;
    int rows = canvas->height - TEXT_ROWS - map_rows - panel_rows;

    layout.frame = (Rect){beside < LEAST_PANEL_WIDTH ? beside / 2 : 0, 0, width + edges, rows};
    layout.window = (Rect){layout.frame.x + edges / 2, 0, width, rows};
    layout.status = (Rect){0, rows, canvas->width, 1};
    layout.map = (Rect){0, rows + 1, canvas->width, map_rows};
    layout.panel = (Rect){0, rows + 1 + map_rows, canvas->width, panel_rows};
    layout.keys = (Rect){0, canvas->height - 1, canvas->width, 1};
    if (beside >= LEAST_PANEL_WIDTH)
        layout.panel = (Rect){layout.frame.width, 0, beside, rows};

    if (map_rows > 0 || options->whole_map)
        return layout;
    if (beside >= LEAST_MAP_WIDTH)
        put_map_beside(&layout);
    else if (sprites_under(canvas))
        put_map_in_sky(&layout);
    return layout;
}
