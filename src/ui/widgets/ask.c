/* A panel with a line that is typed or pasted into. */
#include "ui/widgets/ask.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

enum { WIDTH = LEAST_WIDTH - 4, LONGEST = 120 };

static void draw(Canvas *canvas, const char *title, const char *question, bool is_secret,
                 const char *answer)
{
    canvas_clear(canvas);
    Rect inside = draw_panel(canvas, WIDTH, 5, title);
    int x = inside.x;
    canvas_text(canvas, x, inside.y, STYLE_TEXT, question);
    while (utf8_length(answer) >= WIDTH)
        utf8_next(&answer);
    while (*answer) {
        uint32_t character = utf8_next(&answer);
        canvas_put(canvas, x++, inside.y + 2, is_secret ? '*' : character, STYLE_BRIGHT);
    }
    canvas_put(canvas, x, inside.y + 2, '_', STYLE_KEY);
    draw_keys_centred(canvas, inside, inside.y + 4, "[Enter] done  [Esc] back");
}

bool ask_run(App *app, const char *title, const char *question, bool is_secret, Text *answer)
{
    while (!app->quitting) {
        draw(app->canvas, title, question, is_secret, text_string(answer));
        app_show(app);
        Input input = app_wait(app, NEVER, -1);
        if (freshly_pressed(input) == K_ENTER || freshly_pressed(input) == K_ESCAPE)
            return pressed(input) == K_ENTER;
        size_t length = answer->length;
        while (pressed(input) == K_BACKSPACE && length > 0 &&
               (answer->data[--length] & 0xc0) == 0x80)
            continue;
        text_cut(answer, length);
        if (typed(input) && length < LONGEST)
            text_add_character(answer, typed(input));
    }
    return false;
}
