/* Draws Dan's field and the guide to its tiles, in text or in pixels as the canvas asks. */
#include "base/numbers.h"
#include "games/dan/draw/tiles.h"

FieldViewport field_viewport(Canvas *canvas, Rect window, int tile_height)
{
    int width = sprites_under(canvas) ? FIELD_COLUMNS * TILE_WIDTH : window.width;
    int height =
        FIELD_ROWS * (sprites_under(canvas) ? TILE_HEIGHT : max_int(tile_height, TILE_HEIGHT));
    return (FieldViewport){
        canvas, window, {window.x + (window.width - width) / 2, window.y, width, height}};
}

Rect dan_area(const FieldViewport *viewport, const FieldPicture *picture)
{
    Rect area = tile_area(viewport, picture->dan_column, 0);
    area.y += picture->dan_y * area.height / TILE_PIXELS;
    return area;
}

void draw_field(const FieldViewport *viewport, const FieldPicture *picture)
{
    Canvas *canvas = viewport->canvas;
    if (sprites_under(canvas)) {
        place_field(viewport, picture);
        return;
    }
    canvas_clip(canvas, viewport->window);
    draw_surroundings(viewport);
    for (int row = 0; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++)
            draw_tile(canvas, tile_area(viewport, column, row), picture->arts[row][column],
                      (Spot){(int8_t)column, (int8_t)row}, false);
    draw_tile(canvas, dan_area(viewport, picture), picture->dan_art, (Spot){0},
              picture->faces_left);
    canvas_unclip(canvas);
}

void draw_tile_guide(Canvas *canvas, Rect area, Colour paper)
{
    static const struct {
        int art;
        const char *name, *meaning;
    } entries[] = {
        {TILE_HIDDEN, "Hidden ground", "Walk into it to dig, even upwards"},
        {TILE_EARTH, "Dug earth", "You fall through it"},
        {TILE_DIAMOND, "Diamond", "Each earns a ladder at the exit"},
        {TILE_ROCK, "Rock", "It stops you; you can stand on it"},
        {TILE_LADDER, "Ladder", "You need one to climb straight up"},
        {ART_EXIT, "Exit, at the top right", "It leads to the next level"},
    };
    SpriteLayer *sprite_layer = sprites_under(canvas);
    int width = area.width > LEAST_WIDTH || sprite_layer ? TILE_WIDTH : TILE_WIDTH / 2;
    for (int i = 0; i < COUNT_OF(entries); i++) {
        int y = area.y + i * max_int(area.height / COUNT_OF(entries), TILE_HEIGHT);
        if (sprite_layer) {
            sprite_layer->clip = in_pixels(canvas->clip);
            place_tile(sprite_layer, LETTER_WIDTH * area.x, LETTER_HEIGHT * y, entries[i].art);
        } else {
            draw_tile(canvas, (Rect){area.x, y, width, TILE_HEIGHT}, entries[i].art, (Spot){0, 2},
                      false);
        }
        canvas_text(canvas, area.x + width + 1, y, (Style){INK_WHITE, paper}, entries[i].name);
        canvas_text(canvas, area.x + width + 1, y + 1, (Style){INK_SILVER, paper},
                    entries[i].meaning);
    }
}
