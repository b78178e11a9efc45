/* Fitting the picture to a window, and keeping the pieces that were used last. */
#include "gfx/sprite_layer.h"

#include "base/hash.h"
#include "base/numbers.h"

#include <limits.h>

/* Large pieces have few places, so that stale ones do not pile up. */
enum { LARGEST_SMALL_PIECE = 1024 };

Rect collage_fit(const Canvas *canvas, int columns, int rows)
{
    Collage *collage = canvas->collage;
    if (!collage)
        return (Rect){0};
    collage->width = columns * LETTER_WIDTH;
    collage->height = rows * LETTER_HEIGHT;
    if (collage->cell_width == 0)
        return canvas_bounds(canvas);
    int scale = min_int(canvas->width * collage->cell_width / collage->width,
                        canvas->height * collage->cell_height / collage->height);
    collage->scale = scale = min_int(scale, MAX_SCALE);
    return canvas_centred(
        canvas, (collage->width * scale + collage->cell_width - 1) / collage->cell_width,
        (collage->height * scale + collage->cell_height - 1) / collage->cell_height);
}

Canvas *collage_begin(Canvas *canvas, Rect cells)
{
    Collage *collage = canvas->collage;
    Canvas *lettering = &collage->lettering;
    collage->cells = cells;
    collage->clip = (Rect){0, 0, collage->width, collage->height};
    collage->count = 0;
    collage->pictures++;
    canvas->has_bitmap = true;
    canvas->spare_row = cells.y;
    canvas_fill(canvas, cells, ' ', (Style){INK_CLEAR, INK_BLACK});
    lettering->look =
        (Look){.colours = 256, .true_colour = true, .utf8 = true, .calm = canvas->look.calm};
    canvas_resize(lettering, collage->width / LETTER_WIDTH, collage->height / LETTER_HEIGHT);
    canvas_fill(lettering, canvas_bounds(lettering), ' ', (Style){INK_WHITE, INK_CLEAR});
    return lettering;
}

uint64_t piece_key(const int64_t *numbers, size_t count)
{
    uint64_t key = HASH_START;
    for (size_t i = 0; i < count; i++)
        hash_number(&key, (uint64_t)numbers[i]);
    return key;
}

/* The piece with this key, or else the one that has been unused the longest. */
static int find_piece(const Collage *collage, uint64_t key, bool large)
{
    int oldest = large ? 0 : LARGE_PIECES;
    for (int i = oldest; i < (large ? LARGE_PIECES : PIECES); i++) {
        if (collage->pieces[i].key == key)
            return i;
        if (collage->pieces[i].used_at < collage->pieces[oldest].used_at)
            oldest = i;
    }
    return oldest;
}

const Bitmap *collage_place(Collage *collage, uint64_t key, Rect area, int layer)
{
    Rect seen = rect_overlap(area, collage->clip);
    if (seen.width <= 0 || seen.height <= 0 || collage->count == MAX_PLACINGS)
        return NULL;
    key ^= (uint64_t)area.width << 48 ^ (uint64_t)area.height << 32;
    int index = find_piece(collage, key, area.width * area.height > LARGEST_SMALL_PIECE);
    Piece *piece = &collage->pieces[index];
    bool is_new = piece->key != key;
    if (is_new && piece->used_at == collage->pictures)
        return NULL;
    collage->placings[collage->count++] = (Placing){index, layer, area.x, area.y, seen};
    piece->used_at = collage->pictures;
    piece->key = key;
    if (is_new)
        bitmap_resize(&piece->bitmap, area.width, area.height);
    return is_new ? &piece->bitmap : NULL;
}

static void paste(const Bitmap *piece, const Placing *placing, const Bitmap *out)
{
    Rect area = placing->area;
    for (int y = area.y; y < area.y + area.height; y++) {
        const Rgb *from = &piece->pixels[(y - placing->y) * piece->width + area.x - placing->x];
        Rgb *to = &out->pixels[y * out->width + area.x];
        for (int x = 0; x < area.width; x++)
            to[x] = from[x] == CLEAR_PIXEL ? to[x] : from[x];
    }
}

void collage_flatten(const Collage *collage, Bitmap *out)
{
    if (out->width != collage->width || out->height != collage->height)
        bitmap_resize(out, collage->width, collage->height);
    bitmap_fill(out, (Rect){0, 0, out->width, out->height}, 0);
    for (int layer = 0, next; layer < INT_MAX; layer = next) {
        next = INT_MAX;
        for (const Placing *at = collage->placings; at < collage->placings + collage->count; at++)
            if (at->layer == layer)
                paste(&collage->pieces[at->piece].bitmap, at, out);
            else if (at->layer > layer)
                next = min_int(next, at->layer);
    }
}

void collage_free(Collage *collage)
{
    for (int i = 0; i < PIECES; i++)
        bitmap_free(&collage->pieces[i].bitmap);
    canvas_free(&collage->lettering);
    *collage = (Collage){0};
}
