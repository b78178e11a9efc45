/* Fits the picture to a window, and caches the most recently used sprites. */
#include "gfx/sprite_layer.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "gfx/zoom.h"

/* Large sprites have few cache slots, so that stale ones do not use much memory. */
enum { LARGEST_SMALL_SPRITE = 1024 };

_Static_assert((int)LETTER_WIDTH == ZOOM_STEPS, "a zoom is also the width of a small character");

/* Sets the picture's zoom and size. Returns false if the cells are too few. */
static bool fit_picture(SpriteLayer *sprite_layer, Rect cells, int columns, int rows)
{
    if (sprite_layer->cell_width == 0) {
        sprite_layer->width = max_int(columns, cells.width) * LETTER_WIDTH;
        sprite_layer->height = max_int(rows, cells.height) * LETTER_HEIGHT;
        return true;
    }
    int across = cells.width * sprite_layer->cell_width;
    int down = cells.height * sprite_layer->cell_height * LETTER_WIDTH / LETTER_HEIGHT;
    int zoom = min_int(min_int(across / columns, down / rows), MAX_SCALE * LETTER_WIDTH);
    if (zoom < LETTER_WIDTH)
        return false;
    sprite_layer->zoom = zoom;
    sprite_layer->width = across / zoom * LETTER_WIDTH;
    sprite_layer->height = down / zoom * LETTER_HEIGHT;
    return true;
}

Canvas *sprite_layer_begin(Canvas *canvas, Rect cells, int columns, int rows)
{
    SpriteLayer *sprite_layer = canvas->sprite_layer;
    if (!sprite_layer)
        return NULL;
    if (sprite_layer->avoids_last_row)
        cells.height = min_int(cells.height, canvas->height - 1 - cells.y);
    if (!fit_picture(sprite_layer, cells, columns, rows))
        return NULL;
    Canvas *small_text = &sprite_layer->small_text;
    small_text->sprite_layer = sprite_layer;
    sprite_layer->cells = cells;
    sprite_layer->clip = (Rect){0, 0, sprite_layer->width, sprite_layer->height};
    sprite_layer->count = 0;
    sprite_layer->pictures++;
    canvas->has_bitmap = true;
    canvas_fill(canvas, cells, ' ', (Style){INK_CLEAR, INK_BLACK});
    small_text->display = (DisplayMode){
        .colours = 256, .true_colour = true, .utf8 = true, .calm = canvas->display.calm};
    canvas_resize(small_text, sprite_layer->width / LETTER_WIDTH,
                  sprite_layer->height / LETTER_HEIGHT);
    canvas_fill(small_text, canvas_bounds(small_text), ' ', (Style){INK_WHITE, INK_CLEAR});
    return small_text;
}

SpriteLayer *sprites_under(const Canvas *canvas)
{
    SpriteLayer *sprite_layer = canvas->sprite_layer;
    return sprite_layer && canvas == &sprite_layer->small_text ? sprite_layer : NULL;
}

Rect sprite_layer_cells_under(const SpriteLayer *sprite_layer, Rect area)
{
    Rect cells = sprite_layer->cells;
    int columns = sprite_layer->small_text.width, rows = sprite_layer->small_text.height;
    if (area.width <= 0 || area.height <= 0)
        return (Rect){0};
    /* Each edge goes to the nearest border between cells. */
    int left = (area.x * cells.width + columns / 2) / columns;
    int right = ((area.x + area.width) * cells.width + columns / 2) / columns;
    int top = min_int((area.y * cells.height + rows / 2) / rows, cells.height - 1);
    int bottom = ((area.y + area.height) * cells.height + rows / 2) / rows;
    return (Rect){cells.x + left, cells.y + top, max_int(right - left, 1),
                  max_int(bottom - top, 1)};
}

uint64_t sprite_key(const int64_t *numbers, size_t count)
{
    uint64_t key = HASH_START;
    for (size_t i = 0; i < count; i++)
        sprite_key_add(&key, (uint64_t)numbers[i]);
    return key;
}

/* Returns the slot of the sprite with this key, or else the least recently used slot. */
static int find_slot(const SpriteLayer *sprite_layer, uint64_t key, bool large)
{
    int first = large ? 0 : LARGE_SPRITES, end = large ? LARGE_SPRITES : MAX_SPRITES;
    for (int i = first; i < end; i++)
        if (sprite_layer->sprites[i].key == key)
            return i;
    int oldest = first;
    for (int i = first; i < end; i++)
        if (sprite_layer->sprites[i].used_at < sprite_layer->sprites[oldest].used_at)
            oldest = i;
    return oldest;
}

const Bitmap *sprite_layer_place(SpriteLayer *sprite_layer, uint64_t key, Rect area, int layer)
{
    Rect seen = rect_overlap(area, sprite_layer->clip);
    if (seen.width <= 0 || seen.height <= 0 || sprite_layer->count == MAX_PLACEMENTS)
        return NULL;
    key ^= (uint64_t)area.width << 48 ^ (uint64_t)area.height << 32;
    uint16_t *guess = &sprite_layer->last_slots[key % SLOT_GUESSES];
    if (sprite_layer->sprites[*guess].key != key)
        *guess =
            (uint16_t)find_slot(sprite_layer, key, area.width * area.height > LARGEST_SMALL_SPRITE);
    int index = *guess;
    Sprite *sprite = &sprite_layer->sprites[index];
    bool is_new = sprite->key != key;
    if (is_new && sprite->used_at == sprite_layer->pictures)
        return NULL;
    sprite_layer->placements[sprite_layer->count++] =
        (Placement){index, layer, area.x, area.y, seen};
    sprite->used_at = sprite_layer->pictures;
    sprite->key = key;
    if (is_new)
        bitmap_resize(&sprite->bitmap, area.width, area.height);
    return is_new ? &sprite->bitmap : NULL;
}

void sprite_layer_draw(const SpriteLayer *sprite_layer, Rect area, const Bitmap *out)
{
    const Placement *sorted[MAX_PLACEMENTS];
    int count = 0;
    for (const Placement *at = sprite_layer->placements;
         at < sprite_layer->placements + sprite_layer->count; at++) {
        if (at->area.y >= area.y + area.height || at->area.y + at->area.height <= area.y)
            continue;
        int place = count++;
        for (; place > 0 && sorted[place - 1]->layer > at->layer; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = at;
    }
    bitmap_fill(out, area, 0);
    for (int i = 0; i < count; i++)
        bitmap_paste(out, rect_overlap(sorted[i]->area, area),
                     &sprite_layer->sprites[sorted[i]->sprite].bitmap, sorted[i]->x, sorted[i]->y);
}

void sprite_layer_flatten(const SpriteLayer *sprite_layer, Bitmap *out)
{
    if (out->width != sprite_layer->width || out->height != sprite_layer->height)
        bitmap_resize(out, sprite_layer->width, sprite_layer->height);
    sprite_layer_draw(sprite_layer, bitmap_bounds(out), out);
}

void sprite_layer_free(SpriteLayer *sprite_layer)
{
    for (int i = 0; i < MAX_SPRITES; i++)
        bitmap_free(&sprite_layer->sprites[i].bitmap);
    canvas_free(&sprite_layer->small_text);
    *sprite_layer = (SpriteLayer){0};
}
