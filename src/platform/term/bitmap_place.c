/* Converts between cells and the window's pixels, and cuts the bitmap round the text over it. */
#include "platform/term/bitmap_place.h"

#include "gfx/zoom.h"

Rect pixels_of_cells(const SpriteLayer *sprite_layer, Rect cells)
{
    int width = sprite_layer->cell_width, height = sprite_layer->cell_height;
    return (Rect){cells.x * width, cells.y * height, cells.width * width, cells.height * height};
}

Rect bitmap_place(const SpriteLayer *sprite_layer)
{
    Rect room = pixels_of_cells(sprite_layer, sprite_layer->cells);
    int width = zoomed(sprite_layer->width, sprite_layer->zoom);
    int height = zoomed(sprite_layer->height, sprite_layer->zoom);
    return (Rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                  height};
}

/* Joins a run of cells to the area just above it if they line up. Returns the new count. */
static int add_run(Rect *areas, int count, Rect run)
{
    for (Rect *above = areas; above < areas + count; above++)
        if (above->x == run.x && above->width == run.width && above->y + above->height == run.y) {
            above->height++;
            return count;
        }
    if (count < MAX_UNCOVERED_AREAS)
        areas[count++] = run;
    return count;
}

int find_uncovered_areas(const Canvas *canvas, Rect areas[static MAX_UNCOVERED_AREAS])
{
    Rect cells = rect_overlap(canvas->sprite_layer->cells, canvas_bounds(canvas));
    int count = 0, right = cells.x + cells.width;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const Cell *row = canvas_cell(canvas, 0, y);
        if (y > cells.y && canvas_rows_equal(canvas, y, canvas, y - 1)) { /* as most rows are */
            for (Rect *above = areas; above < areas + count; above++)
                above->height += above->y + above->height == y;
            continue;
        }
        for (int x = cells.x; x < right; x++) {
            int left = x;
            while (x < right && row[x].style.ink == INK_CLEAR)
                x++;
            if (x > left)
                count = add_run(areas, count, (Rect){left, y, x - left, 1});
        }
    }
    return count;
}
