/* Keeps track of the images that the terminal holds, and writes the commands that change them. */
#include "platform/term/kitty_output.h"

#include "base/numbers.h"
#include "export/png.h"
#include "gfx/zoom.h"
#include "platform/term/bitmap_place.h"

#include <string.h>

enum { CHUNK_BYTES = 3072 /* 4096 in base 64 */, MAX_SHOWN_PARTS = 768 };

/* One rectangle of a sprite on the screen, measured in the window's pixels. */
typedef struct {
    int sprite, id, layer;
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

/* The new image replaces any old one with its id, so only the old placements are deleted. If kitty
 * 0.26 is told to free one image, it frees all that are not on the screen. */
static void send_sprite(const SpriteLayer *sprite_layer, int sprite, Text *out)
{
    Text png = {0};
    png_encode(&sprite_layer->sprites[sprite].bitmap, sprite_layer->zoom, &png);
    if (images.keys[sprite])
        text_printf(out, "\033_Ga=d,d=i,i=%d,q=2\033\\", sprite + 1);
    for (size_t at = 0; at < png.length; at += CHUNK_BYTES) {
        bool more = png.length - at > CHUNK_BYTES;
        text_add_string(out, "\033_G");
        if (at == 0)
            text_printf(out, "i=%d,f=100,", sprite + 1);
        text_add_string(out, more ? "q=2,m=1;" : at > 0 ? "q=2,m=0;" : "q=2;");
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

/* The protocol knows a placement by its own id and its image's together, but iTerm2 goes by the
 * first alone. So no two placements on the screen share an id. */
static int placement_id(int sprite, int earlier_uses)
{
    return earlier_uses * MAX_SPRITES + sprite + 1;
}

static void list_placements(const Canvas *canvas, ShownParts *wanted)
{
    const SpriteLayer *sprite_layer = canvas->sprite_layer;
    Rect areas[MAX_UNCOVERED_AREAS], picture = bitmap_place(sprite_layer);
    int uses[MAX_SPRITES] = {0}, zoom = sprite_layer->zoom;
    int area_count = find_uncovered_areas(canvas, areas);
    for (const Placement *at = sprite_layer->placements;
         at < sprite_layer->placements + sprite_layer->count; at++) {
        Rect area = rect_zoomed(at->area, zoom);
        area.x += picture.x;
        area.y += picture.y;
        int left = picture.x + zoomed(at->x, zoom), top = picture.y + zoomed(at->y, zoom);
        for (int i = 0; i < area_count && wanted->count < MAX_SHOWN_PARTS; i++) {
            Rect seen = rect_overlap(area, pixels_of_cells(sprite_layer, areas[i]));
            if (seen.width <= 0 || seen.height <= 0)
                continue;
            wanted->items[wanted->count++] =
                (ShownPart){.sprite = at->sprite,
                            .id = placement_id(at->sprite, uses[at->sprite]++),
                            .layer = at->layer,
                            .x = seen.x,
                            .y = seen.y,
                            .source = {seen.x - left, seen.y - top, seen.width, seen.height}};
        }
    }
}

/* The lists of two pictures are much alike, so the search starts from the same index. */
static const ShownPart *find_placement(const ShownParts *list, const ShownParts *other, int index)
{
    int id = other->items[index].id;
    for (int i = index; i < list->count; i++)
        if (list->items[i].id == id)
            return &list->items[i];
    for (int i = min_int(index, list->count) - 1; i >= 0; i--)
        if (list->items[i].id == id)
            return &list->items[i];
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
    add_key(out, "\033[", placement->y / sprite_layer->cell_height + 1, 0);
    add_key(out, ";", placement->x / sprite_layer->cell_width + 1, 0);
    add_key(out, "H\033_Ga=p,C=1,q=2,i=", placement->sprite + 1, 0);
    add_key(out, ",p=", placement->id, 0);
    add_key(out, ",X=", placement->x % sprite_layer->cell_width, 0);
    add_key(out, ",Y=", placement->y % sprite_layer->cell_height, 0);
    add_key(out, ",x=", placement->source.x, 0);
    add_key(out, ",y=", placement->source.y, 0);
    Rect whole = rect_zoomed(bitmap_bounds(bitmap), sprite_layer->zoom);
    add_key(out, ",w=", placement->source.width, placement->source.x ? 0 : whole.width);
    add_key(out, ",h=", placement->source.height, placement->source.y ? 0 : whole.height);
    add_key(out, ",z=", placement->layer, 0);
    text_add_string(out, "\033\\");
}

static void remove_placement(const ShownPart *placement, Text *out)
{
    add_key(out, "\033_Ga=d,d=i,q=2,i=", placement->sprite + 1, 0);
    add_key(out, ",p=", placement->id, 0);
    text_add_string(out, "\033\\");
}

void kitty_update(const Canvas *canvas, Text *out)
{
    const SpriteLayer *sprite_layer = canvas->sprite_layer;
    ShownParts wanted;
    wanted.count = 0;
    if (canvas->has_bitmap) {
        if (sprite_layer->zoom != images.zoom)
            kitty_forget(out);
        images.zoom = sprite_layer->zoom;
        list_placements(canvas, &wanted);
    }
    for (const ShownPart *item = wanted.items; item < wanted.items + wanted.count; item++)
        if (images.keys[item->sprite] != sprite_layer->sprites[item->sprite].key)
            send_sprite(sprite_layer, item->sprite, out);
    for (int i = 0; i < wanted.count; i++) {
        const ShownPart *old = find_placement(&images.shown, &wanted, i);
        if (!old || memcmp(old, &wanted.items[i], sizeof *old) != 0)
            place(sprite_layer, &wanted.items[i], out);
    }
    for (int i = 0; i < images.shown.count; i++)
        if (!find_placement(&wanted, &images.shown, i))
            remove_placement(&images.shown.items[i], out);
    memcpy(images.shown.items, wanted.items, (size_t)wanted.count * sizeof(ShownPart));
    images.shown.count = wanted.count;
}

void kitty_forget(Text *out)
{
    for (int sprite = 0; sprite < MAX_SPRITES; sprite++)
        if (images.keys[sprite]) {
            text_printf(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", sprite + 1);
            images.keys[sprite] = 0;
        }
    images.shown.count = 0;
}
