/* Compares a sprite layer's placements with the last ones, to find the areas to redraw. */
#include "gfx/flat_picture.h"

#include "base/numbers.h"

#include <string.h>

static void note_change(FlatPicture *picture, Rect area)
{
    int height = (picture->bitmap.height + PICTURE_BANDS - 1) / PICTURE_BANDS;
    area = rect_overlap(area, bitmap_bounds(&picture->bitmap));
    if (area.width <= 0 || area.height <= 0)
        return;
    for (int band = area.y / height; band * height < area.y + area.height; band++) {
        Rect *change = &picture->changes[band];
        int left = area.x, right = area.x + area.width, top = band * height;
        if (change->width > 0) {
            left = min_int(left, change->x);
            right = max_int(right, change->x + change->width);
        }
        *change = (Rect){left, top, right - left, min_int(height, picture->bitmap.height - top)};
    }
}

static void compare_placements(FlatPicture *picture, const SpriteLayer *sprite_layer)
{
    for (int i = 0; i < sprite_layer->count; i++) {
        const Placement *placement = &sprite_layer->placements[i];
        uint64_t key = sprite_layer->sprites[placement->sprite].key;
        if (i < picture->count) {
            if (key == picture->keys[i] &&
                memcmp(placement, &picture->placements[i], sizeof *placement) == 0)
                continue;
            note_change(picture, picture->placements[i].area);
        }
        note_change(picture, placement->area);
        picture->placements[i] = *placement;
        picture->keys[i] = key;
    }
    for (int i = sprite_layer->count; i < picture->count; i++)
        note_change(picture, picture->placements[i].area);
    picture->count = sprite_layer->count;
}

void flat_picture_update(FlatPicture *picture, const SpriteLayer *sprite_layer)
{
    Bitmap *bitmap = &picture->bitmap;
    memset(picture->changes, 0, sizeof picture->changes);
    if (bitmap->width != sprite_layer->width || bitmap->height != sprite_layer->height) {
        bitmap_resize(bitmap, sprite_layer->width, sprite_layer->height);
        note_change(picture, bitmap_bounds(bitmap));
    }
    compare_placements(picture, sprite_layer);
    for (int band = 0; band < PICTURE_BANDS; band++)
        if (picture->changes[band].width > 0)
            sprite_layer_draw(sprite_layer, picture->changes[band], bitmap);
}

void flat_picture_free(FlatPicture *picture)
{
    bitmap_free(&picture->bitmap);
}
