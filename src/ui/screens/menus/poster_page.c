/* Shares the window between the logo, the picture, the list and the panel. */
#include "ui/screens/menus/poster_page.h"

#include "base/numbers.h"
#include "gfx/small_font.h"
#include "ui/screens/menus/logo.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

#define STILL_AFTER (110 * SECOND)

enum { FEWEST_PICTURE_ROWS = 4, MOST_POSTER_ROWS = 44, WIDEST_BODY = 84, ROOMY_POSTER = 15 };
enum { BITMAP_COLUMNS = 80 };

/* The picture is in pixels if the terminal has them. In a wide window they are enlarged. */
static void draw_picture(const PosterPage *page, Canvas *canvas, Rect area)
{
    const GameInfo *info = page->game->info;
    Canvas *small_text =
        sprite_layer_begin(canvas, area, max_int(area.width * 2 / 3, BITMAP_COLUMNS), 1);
    if (!small_text) {
        canvas_clip(canvas, area);
        info->draw_poster(page->game, page->poster, canvas, area);
        canvas_unclip(canvas);
        return;
    }
    page->poster->logo_rows =
        (page->poster->logo_rows * small_text->height + area.height - 1) / area.height;
    info->draw_poster(page->game, page->poster, small_text, canvas_bounds(small_text));
    place_small_text(canvas);
}

static void draw_poster(const PosterPage *page, Canvas *canvas, Rect area)
{
    const GameInfo *info = page->game->info;
    page->poster->logo_rows = logo_height(canvas, area, page->name);
    if (area.height - page->poster->logo_rows >= FEWEST_PICTURE_ROWS)
        draw_picture(page, canvas, area);
    logo_draw(canvas, area, page->name, info->logo_shades);
}

bool poster_page_has_panel(const PosterPage *page, const Screen *screen, Rect room)
{
    return room.width >= WIDE_PAGE || screen->list.count + page->panel_rows + 2 <= room.height;
}

Rect poster_page_draw(const PosterPage *page, Screen *screen, Canvas *canvas, Rect room)
{
    bool is_wide = room.width >= WIDE_PAGE;
    int body_rows = screen->list.count;
    if (is_wide)
        body_rows = max_int(body_rows, page->panel_rows);
    else if (page->panel_rows > 0 && poster_page_has_panel(page, screen, room))
        body_rows += page->panel_rows + 1;

    /* Blank rows part the list from the picture and from the footer, if they can be spared. The
     * first is not worth the loss of the large logo. */
    int spare = room.height - body_rows;
    int gap_above = spare > 1 && spare != LOGO_ROWS, gap_below = spare > ROOMY_POSTER;
    int poster_rows = clamp_int(spare - gap_above - gap_below, 1, MOST_POSTER_ROWS);
    draw_poster(page, canvas, (Rect){room.x, room.y, room.width, poster_rows});

    Rect body = rows_after(room, poster_rows + gap_above);
    body.height = min_int(body.height, body_rows);
    body.width = is_wide ? min_int(room.width - 4, WIDEST_BODY) : room.width;
    body.x += (room.width - body.width) / 2;
    return page_draw_list_and_panel(screen, canvas, body, page->list_columns, page->panel_rows);
}

bool menu_may_animate(const App *app)
{
    return app_fits(app) && app->now - app->active_at < STILL_AFTER;
}
