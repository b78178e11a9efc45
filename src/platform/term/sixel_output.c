/* Finds the cells whose pixels have changed, and sends them as a few rectangles. */
#include "platform/term/sixel_output.h"

#include "base/numbers.h"
#include "export/sixel.h"
#include "gfx/zoom.h"
#include "platform/term/bitmap_place.h"

#include <string.h>

enum {
    LONGEST_SIDE = 1000, /* in pixels; xterm cuts off the rest of a larger image */
    WIDEST_GAP = 12      /* in cells; changes that are closer than this go in one image */
};

typedef struct {
    SixelOutput *sixel;
    const SpriteLayer *sprite_layer;
    Text *out;
} Update;

/* Returns the part of the enlarged picture that lies in these cells. */
static Rect picture_in(const Update *update, Rect cells)
{
    Rect area = pixels_of_cells(update->sprite_layer, cells);
    area.x -= update->sixel->place.x;
    area.y -= update->sixel->place.y;
    return area;
}

static bool has_changed(const Update *update, Rect cells)
{
    const SixelOutput *sixel = update->sixel;
    Rect area = rect_unzoomed(picture_in(update, cells), update->sprite_layer->zoom);
    if (!bitmaps_equal_in(&sixel->wanted, &sixel->shown, area))
        return true;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (canvas_cell(&sixel->text, x, y)->style.ink != INK_CLEAR)
                return true;
    return false;
}

static void send_cells(const Update *update, Rect cells)
{
    const SpriteLayer *sprite_layer = update->sprite_layer;
    int columns = max_int(LONGEST_SIDE / sprite_layer->cell_width, 1);
    int rows = max_int(LONGEST_SIDE / sprite_layer->cell_height, 1);
    for (int y = cells.y; y < cells.y + cells.height; y += rows)
        for (int x = cells.x; x < cells.x + cells.width; x += columns) {
            Rect image = rect_overlap((Rect){x, y, columns, rows}, cells);
            text_printf(update->out, "\033[%d;%dH", y + 1, x + 1);
            sixel_encode(&update->sixel->wanted, sprite_layer->zoom, picture_in(update, image),
                         update->out);
        }
}

/* Sends the columns that have changed in some rows. */
static void send_changed_columns(const Update *update, Rect rows)
{
    Rect run = {rows.x, rows.y, 0, rows.height};
    for (int x = rows.x; x < rows.x + rows.width; x++) {
        if (!has_changed(update, (Rect){x, rows.y, 1, rows.height}))
            continue;
        if (run.width == 0 || x - (run.x + run.width) > WIDEST_GAP) {
            send_cells(update, run);
            run.x = x;
        }
        run.width = x + 1 - run.x;
    }
    send_cells(update, run);
}

static void send_changes(const Update *update, Rect area)
{
    int bottom = area.y + area.height;
    for (int y = area.y; y < bottom; y++) {
        int top = y;
        while (y < bottom && has_changed(update, (Rect){area.x, y, area.width, 1}))
            y++;
        if (y > top)
            send_changed_columns(update, (Rect){area.x, top, area.width, y - top});
    }
}

static bool has_same_layout(const SixelOutput *sixel, const Canvas *canvas, Rect place)
{
    return memcmp(&place, &sixel->place, sizeof place) == 0 &&
           sixel->shown.width == canvas->sprite_layer->width &&
           sixel->text.width == canvas->width && sixel->text.height == canvas->height;
}

void sixel_update(SixelOutput *sixel, const Canvas *canvas, Text *out)
{
    const SpriteLayer *sprite_layer = canvas->sprite_layer;
    if (!canvas->has_bitmap) {
        sixel_forget(sixel);
        return;
    }
    Rect place = bitmap_place(sprite_layer);
    if (!has_same_layout(sixel, canvas, place)) {
        sixel->place = place;
        bitmap_resize(&sixel->shown, sprite_layer->width, sprite_layer->height);
        canvas_resize(&sixel->text, canvas->width, canvas->height);
    }
    sprite_layer_flatten(sprite_layer, &sixel->wanted);

    Rect areas[MAX_UNCOVERED_AREAS];
    int count = find_uncovered_areas(canvas, areas);
    for (int i = 0; i < count; i++)
        send_changes(&(Update){sixel, sprite_layer, out}, areas[i]);

    Bitmap spare = sixel->shown;
    sixel->shown = sixel->wanted;
    sixel->wanted = spare;
    canvas_paste(&sixel->text, 0, 0, canvas);
}

void sixel_forget(SixelOutput *sixel)
{
    bitmap_free(&sixel->shown);
    bitmap_free(&sixel->wanted);
    canvas_free(&sixel->text);
}
