/* Draws a list with a panel, under a game's picture. */
#include "arcade/screens/lobby_page.h"

#include "base/numbers.h"
#include "ui/screens/friends/banner.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

/* The list always gets this many rows, so that the picture stays still as rows come and go. */
enum { LIST_ROWS = 12 };

void lobby_page_draw(Screen *screen, Canvas *canvas, const Game *game, const char *heading,
                     const char *text)
{
    Rect body = page_begin(screen, canvas, screen->type->name);
    if (game)
        body = banner_draw(game, canvas, body, LIST_ROWS);
    Rect panel = page_draw_list_and_panel(screen, canvas, body, LEAST_WIDTH, 0);
    if (panel.height <= wrapped_height(text, panel.width))
        return;
    draw_line(canvas, panel, STYLE_HEADING, heading);
    draw_wrapped(canvas, rows_after(panel, 1), STYLE_TEXT, text);
}

Colour ink_of_place(int place)
{
    static const Colour medals[] = {INK_GOLD, INK_WHITE, INK_TAN};
    return place >= 1 && place <= COUNT_OF(medals) ? medals[place - 1] : INK_SILVER;
}
