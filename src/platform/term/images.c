/* Keeps track of the images that the terminal holds, and writes the commands that change them. */
#include "platform/term/images.h"

#include "base/numbers.h"
#include "export/png.h"

#include <string.h>

enum { CHUNK_BYTES = 3072 /* 4096 in base 64 */, MAX_AREAS = 24, MAX_SHOWN_PARTS = 768 };

/* One rectangle of a sprite on the screen, measured in the window's pixels. */
typedef struct {
    int sprite, number, layer;
    int x, y;
    Rect source;
} ShownPart;

typedef struct {
    ShownPart items[MAX_SHOWN_PARTS];
    int count;
} ShownParts;

static struct {
    /* The key of each sprite that was sent, or 0. Its image id is its index plus 1. */
    uint64_t keys[MAX_SPRITES];
    int zoom;
    ShownParts shown;
} images;

void images_probe(Text *out)
{
    enum { SIDE = 22 };
    static const uint8_t black[SIDE * SIDE * 3];
    text_printf(out, "\033_Gi=1,a=q,q=2,s=%d,v=%d,f=24;", SIDE, SIDE);
    text_add_base64(out, black, sizeof black);
    text_add_string(out, "\033\\");
}

static void send_sprite(const SpriteLayer *sprite_layer, int sprite, Text *out)
{
    Text png = {0};
    Bitmap enlarged = {0};
    sprite_layer_enlarge(sprite_layer, &sprite_layer->sprites[sprite].bitmap, &enlarged);
    png_encode(&enlarged, 1, &png);
    bitmap_free(&enlarged);
    if (images.keys[sprite])
        text_printf(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", sprite + 1);
    for (size_t at = 0; at < png.length; at += CHUNK_BYTES) {
        bool more = png.length - at > CHUNK_BYTES;
        text_add_string(out, "\033_G");
        if (at == 0)
            text_printf(out, "i=%d,f=100,", sprite + 1);
        text_printf(out, "q=2,m=%d;", more);
        text_add_base64(out, (const uint8_t *)png.data + at, more ? CHUNK_BYTES : png.length - at);
        text_add_string(out, "\033\\");
    }
    text_free(&png);
    images.keys[sprite] = sprite_layer->sprites[sprite].key;
    int kept = 0;
    for (int i = 0; i < images.shown.count; i++)
        if (images.shown.items[i].sprite != sprite)
            images.shown.items[kept++] = images.shown.items[i];
    images.shown.count = kept;
}

/* Finds the cells where no text covers the bitmap, as a few rectangles, and returns how many. */
static int find_uncovered_areas(const Canvas *canvas, Rect areas[static MAX_AREAS])
{
    Rect cells = rect_overlap(canvas->sprite_layer->cells, canvas_bounds(canvas));
    int count = 0;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            Rect run = {x, y, 0, 1};
            for (; x < cells.x + cells.width && canvas_cell(canvas, x, y)->style.ink == INK_CLEAR;
                 x++)
                run.width++;
            Rect *above = areas;
            while (above < areas + count && (above->x != run.x || above->width != run.width ||
                                             above->y + above->height != y))
                above++;
            if (above < areas + count)
                above->height++;
            else if (run.width > 0 && count < MAX_AREAS)
                areas[count++] = run;
        }
    return count;
}

static void list_placements(const Canvas *canvas, ShownParts *wanted)
{
    const SpriteLayer *sprite_layer = canvas->sprite_layer;
    Rect areas[MAX_AREAS], cells = sprite_layer->cells;
    int uses[MAX_SPRITES] = {0}, area_count = find_uncovered_areas(canvas, areas);
    int width = sprite_layer->cell_width, height = sprite_layer->cell_height;
    Rect picture =
        sprite_layer_zoomed(sprite_layer, (Rect){0, 0, sprite_layer->width, sprite_layer->height});
    int left = cells.x * width + (cells.width * width - picture.width) / 2;
    int top = cells.y * height + (cells.height * height - picture.height) / 2;
    for (const Placement *at = sprite_layer->placements;
         at < sprite_layer->placements + sprite_layer->count; at++) {
        Rect area = sprite_layer_zoomed(sprite_layer, at->area);
        Rect corner = sprite_layer_zoomed(sprite_layer, (Rect){at->x, at->y, 0, 0});
        for (const Rect *uncovered = areas; uncovered < areas + area_count; uncovered++) {
            Rect seen = rect_overlap((Rect){left + area.x, top + area.y, area.width, area.height},
                                     (Rect){uncovered->x * width, uncovered->y * height,
                                            uncovered->width * width, uncovered->height * height});
            if (seen.width > 0 && seen.height > 0 && wanted->count < MAX_SHOWN_PARTS)
                wanted->items[wanted->count++] = (ShownPart){
                    at->sprite,
                    ++uses[at->sprite],
                    at->layer,
                    seen.x,
                    seen.y,
                    {seen.x - left - corner.x, seen.y - top - corner.y, seen.width, seen.height}};
        }
    }
}

static const ShownPart *find_placement(const ShownParts *list, const ShownPart *like)
{
    for (const ShownPart *item = list->items; item < list->items + list->count; item++)
        if (item->sprite == like->sprite && item->number == like->number)
            return item;
    return NULL;
}

static void add_key(Text *out, const char *key, int value, int usual)
{
    if (value == usual)
        return;
    text_add_string(out, key);
    text_add_number(out, value);
}

static void place(const SpriteLayer *sprite_layer, const ShownPart *placement, Text *out)
{
    const Bitmap *bitmap = &sprite_layer->sprites[placement->sprite].bitmap;
    text_printf(
        out, "\033[%d;%dH\033_Ga=p,C=1,q=2,i=%d,p=%d", placement->y / sprite_layer->cell_height + 1,
        placement->x / sprite_layer->cell_width + 1, placement->sprite + 1, placement->number);
    add_key(out, ",X=", placement->x % sprite_layer->cell_width, 0);
    add_key(out, ",Y=", placement->y % sprite_layer->cell_height, 0);
    add_key(out, ",x=", placement->source.x, 0);
    add_key(out, ",y=", placement->source.y, 0);
    Rect whole = sprite_layer_zoomed(sprite_layer, (Rect){0, 0, bitmap->width, bitmap->height});
    add_key(out, ",w=", placement->source.width, placement->source.x ? 0 : whole.width);
    add_key(out, ",h=", placement->source.height, placement->source.y ? 0 : whole.height);
    add_key(out, ",z=", placement->layer, 0);
    text_add_string(out, "\033\\");
}

void images_update(const Canvas *canvas, Text *out)
{
    const SpriteLayer *sprite_layer = canvas->sprite_layer;
    ShownParts wanted;
    wanted.count = 0;
    if (canvas->has_bitmap) {
        if (sprite_layer->zoom != images.zoom)
            images_forget(out);
        images.zoom = sprite_layer->zoom;
        list_placements(canvas, &wanted);
    } else if (!sprite_layer) {
        images_forget(out);
    }
    for (const ShownPart *item = wanted.items; item < wanted.items + wanted.count; item++)
        if (images.keys[item->sprite] != sprite_layer->sprites[item->sprite].key)
            send_sprite(sprite_layer, item->sprite, out);
    for (const ShownPart *item = wanted.items; item < wanted.items + wanted.count; item++) {
        const ShownPart *old = find_placement(&images.shown, item);
        if (!old || memcmp(old, item, sizeof *item) != 0)
            place(sprite_layer, item, out);
    }
    for (const ShownPart *old = images.shown.items; old < images.shown.items + images.shown.count;
         old++)
        if (!find_placement(&wanted, old))
            text_printf(out, "\033_Ga=d,d=i,q=2,i=%d,p=%d\033\\", old->sprite + 1, old->number);
    memcpy(images.shown.items, wanted.items, (size_t)wanted.count * sizeof(ShownPart));
    images.shown.count = wanted.count;
}

void images_forget(Text *out)
{
    for (int sprite = 0; sprite < MAX_SPRITES; sprite++)
        if (images.keys[sprite]) {
            text_printf(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", sprite + 1);
            images.keys[sprite] = 0;
        }
    images.shown.count = 0;
}
