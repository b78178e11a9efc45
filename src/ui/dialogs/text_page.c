/* Wraps and scrolls a page of text. */
#include "ui/dialogs/text_page.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_TEXT = 74, KEY_COLUMNS = 11, WHEEL_ROWS = 3 };

typedef struct {
    Screen screen;
    Phrase title;
    char *text;
    TextPagePicture picture;
    int first_row;
    int hidden_rows; /* how many did not fit when the page was last drawn */
    int page_rows;
} TextPage;

static void scroll(Screen *screen, int rows)
{
    TextPage *page = (TextPage *)screen;
    page->first_row = clamp_int(page->first_row + rows, 0, page->hidden_rows);
}

static void scroll_up(Screen *screen)
{
    scroll(screen, -1);
}

static void scroll_down(Screen *screen)
{
    scroll(screen, 1);
}

static void page_up(Screen *screen)
{
    scroll(screen, -((TextPage *)screen)->page_rows);
}

static void page_down(Screen *screen)
{
    scroll(screen, ((TextPage *)screen)->page_rows);
}

static bool scrolls(const Screen *screen)
{
    return ((const TextPage *)screen)->hidden_rows > 0;
}

static const Command commands[] = {
    {K_UP, "Scroll", "Scroll the text.", scroll_up, scrolls, .repeats = true},
    {K_DOWN, "Scroll", "Scroll the text.", scroll_down, scrolls, .repeats = true},
    {K_PAGE_UP, "Page", "Scroll by a page.", page_up, scrolls, .repeats = true, .help_only = true},
    {K_PAGE_DOWN, "Page", "Scroll by a page.", page_down, scrolls, .repeats = true,
     .help_only = true},
    {K_ENTER, "Back", "Go back one step.", screen_close, .help_only = true},
    {0},
};

static void take_event(Screen *screen, const Event *event)
{
    scroll(screen, WHEEL_ROWS * event_wheel(event));
}

/* Draws one line of the text with its top at `y`, and returns the row after it. */
static int draw_paragraph(Canvas *canvas, Rect area, int y, char *line)
{
    char *tab = strchr(line, '\t');
    if (tab) {
        *tab = '\0';
        draw_line(canvas, (Rect){area.x, y, area.width, 1}, STYLE_KEY, line);
        y += utf8_length(line) >= KEY_COLUMNS;
        area.x += KEY_COLUMNS;
        area.width -= KEY_COLUMNS;
        line = tab + 1;
    }
    int height = wrapped_height(line, area.width);
    draw_wrapped(canvas, (Rect){area.x, y, area.width, height}, STYLE_TEXT, line);
    return y + max_int(height, 1);
}

/* Returns the number of rows in the whole text. */
static int draw_text(const TextPage *page, Canvas *canvas, Rect area)
{
    char *copy = copy_of_string(page->text), *rest = copy;
    int top = area.y - page->first_row, y = top;
    canvas_fill(canvas, area, ' ', STYLE_TEXT);
    canvas_clip(canvas, area);
    while (rest && *rest)
        y = draw_paragraph(canvas, area, y, strsep(&rest, "\n"));
    if (page->picture.draw)
        page->picture.draw(&page->screen, canvas,
                           (Rect){area.x, y, area.width, page->picture.rows});
    canvas_unclip(canvas);
    free(copy);
    return y + page->picture.rows - top;
}

static void draw(Screen *screen, Canvas *canvas)
{
    TextPage *page = (TextPage *)screen;
    Rect body = page_begin(screen, canvas, page->title.text);
    Rect area = {body.x + 2, body.y, min_int(body.width - 4, WIDEST_TEXT), body.height};
    page->page_rows = area.height;
    page->hidden_rows = max_int(draw_text(page, canvas, area) - area.height, 0);
    if (page->first_row > page->hidden_rows) { /* the window has grown */
        page->first_row = page->hidden_rows;
        draw_text(page, canvas, area);
    }
    int marks_at = area.x + area.width + 1;
    if (page->first_row > 0)
        canvas_put(canvas, marks_at, area.y, U'▲', STYLE_KEY);
    if (page->first_row < page->hidden_rows)
        canvas_put(canvas, marks_at, area.y + area.height - 1, U'▼', STYLE_KEY);
    canvas_place_cursor(canvas, area.x, area.y);
}

static void release(Screen *screen)
{
    free(((TextPage *)screen)->text);
}

static const ScreenType text_page_type = {
    .name = "Page of text",
    .commands = commands,
    .take_event = take_event,
    .draw = draw,
    .release = release,
};

Screen *text_page_open(App *app, const char *title, const char *text)
{
    TextPage *page = screen_open(app, &text_page_type, sizeof *page);
    page->title = phrase_of("%s", title);
    page->text = copy_of_string(text);
    return &page->screen;
}

void text_page_add_picture(Screen *page, TextPagePicture picture)
{
    ((TextPage *)page)->picture = picture;
}
