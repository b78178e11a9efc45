/* Draws a game on a canvas of its own, and copies the part around the player. */
#include "ui/screens/settings/sample.h"

#include "base/numbers.h"
#include "ui/widgets/drawing.h"

/* After this many frames, the opening messages have gone and there is more to see. */
enum { SAMPLE_FRAMES = 200 };
/* The game is drawn at this size. The rows at its top and bottom hold words, which would be cut. */
enum { GAME_WIDTH = 80, GAME_HEIGHT = 24, TOP_ROWS = 1, BOTTOM_ROWS = 2 };

void sample_start(Demo *sample, const Game *game)
{
    demo_start_still(sample, game, SAMPLE_FRAMES);
}

static Rect part_around_player(const Canvas *game, int width, int height)
{
    Rect middle = game->player_area.width > 0 ? game->player_area : canvas_bounds(game);
    int x = middle.x + (middle.width - width) / 2, y = middle.y + (middle.height - height) / 2;
    return (Rect){clamp_int(x, 0, game->width - width),
                  clamp_int(y, TOP_ROWS, game->height - BOTTOM_ROWS - height), width, height};
}

void sample_draw(Demo *sample, Canvas *canvas, Rect area)
{
    if (area.height <= 0)
        return;
    Canvas game = {.display = canvas->display};
    canvas_resize(&game, min_int(canvas->width, GAME_WIDTH), GAME_HEIGHT);
    demo_draw(sample, &game);

    draw_line(canvas, area, STYLE_HEADING, "Sample");
    area = rows_after(area, 1);
    Rect part = part_around_player(&game, min_int(area.width, game.width),
                                   min_int(area.height, GAME_HEIGHT - TOP_ROWS - BOTTOM_ROWS));
    draw_part_of(canvas, area.x, area.y, &game, part);
    canvas_free(&game);
}
