/* Notices over the screen, and lines that are printed on the way out. */
#include "ui/messages.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/app.h"
#include "ui/widgets/drawing.h"

#include <stdlib.h>
#include <string.h>

#define NOTICE_TIME (2 * SECOND)
#define NOTICE_TIME_A_LETTER (40 * MILLISECOND)

enum { WIDEST_NOTICE = 76 };

void app_notice(App *app, const char *text)
{
    Messages *messages = &app->messages;
    problem_set(&messages->notice, "%s", as_sentence(text).text);
    messages->notice_until = app->now + NOTICE_TIME + NOTICE_TIME_A_LETTER * (Nanos)strlen(text);
}

static bool is_said_later(const App *app, const char *text)
{
    return strstr(text_string(&app->messages.parting), text) != NULL;
}

void app_say_later(App *app, const char *text)
{
    if (!is_said_later(app, text))
        text_printf(&app->messages.parting, "%s\n", text);
}

void app_warn(App *app, const Problem *warning)
{
    if (!is_said_later(app, warning->text))
        app_notice(app, warning->text);
    app_say_later(app, warning->text);
}

void app_copy(App *app, const char *text)
{
    text_cut(&app->messages.to_copy, 0);
    text_add_string(&app->messages.to_copy, text);
    char *lines = copy_of_string(text), *rest = lines;
    while (rest)
        app_say_later(app, strsep(&rest, "\n"));
    free(lines);
    app_notice(app, "Copied, if your terminal allows that. It is also printed when you quit.");
}

void messages_draw_notice(const Messages *messages, Canvas *canvas)
{
    if (!messages->notice_until)
        return;
    const char *text = messages->notice.text;
    Style style = {INK_BLACK, INK_LEMON};
    int width = min_int(min_int(canvas->width - 2, WIDEST_NOTICE), utf8_length(text));
    int height = min_int(wrapped_height(text, width), canvas->height / 2);
    Rect area = {(canvas->width - width) / 2, 1, width, height};
    canvas_fill(canvas, (Rect){area.x - 1, area.y, width + 2, height}, ' ', style);
    draw_wrapped(canvas, area, style, text);
}

void messages_print_parting(Messages *messages)
{
    const char *line = text_string(&messages->parting);
    for (const char *end; (end = strchr(line, '\n')); line = end + 1)
        print_message("%.*s", (int)(end - line), line);
    text_free(&messages->parting);
    text_free(&messages->to_copy);
}
