/* The title, wide and narrow. */
#include "ui/screens/title_picture.h"

#include "base/numbers.h"
#include "ui/screens/title_choices.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/table.h"

#include <ctype.h>
#include <stdio.h>

enum { WIDE = 78, BOX_HEIGHT = 9, MOST_EXTRA_ROWS = 40 };

static void shout(char *text)
{
    for (; text && *text; text++)
        *text = (char)toupper((unsigned char)*text);
}

static void format_choice(App *app, const Game *game, Choice choice, bool chosen, char *line,
                          size_t size)
{
    Text value = {0};
    choice_spell(&app->preferences, game, choice, &value);
    snprintf(line, size, chosen ? "%s [◄ %.14s ►]" : "%s %.14s", choice_name(game, choice),
             value.data);
    shout(line);
    text_free(&value);
}

static void draw_hint(App *app, const Title *title, Rect area, int y, const char *hint)
{
    draw_keys_centred(app->canvas, area, y, keymap_hint(&title->keymap, "%s", hint).text);
}

/* Returns the next free row. In a narrow window only the chosen line has room. */
static int draw_choices(App *app, const Title *title, Rect area, int y, bool roomy)
{
    const GameInfo *info = title->game->info;
    Choice choices[MAX_CHOICES];
    int count = title_choices(title->game, choices);
    char line[96];
    for (int i = 0; i < count; i++) {
        format_choice(app, title->game, choices[i], i == title->choice, line, sizeof line);
        if (roomy || i == title->choice)
            draw_keys_centred(app->canvas, area, y++, line);
    }
    if (count > 1 && roomy)
        canvas_keys(app->canvas, area.x, y - count + title->choice, STYLE_TEXT, STYLE_KEY.ink,
                    "[↑↓]");
    else if (count > 1)
        draw_keys_centred(app->canvas, area, y++, "[↑↓] other choices");
    if (info->own_keys) {
        if (app->preferences.values[PREFER_KEY_SET] == KEY_SET_ORIGINAL)
            draw_hint(app, title, area, y++, "{\r} keys: {left}← {right}→ {up}↑ {down}↓");
        else
            draw_hint(app, title, area, y++, "{\r} keys: arrows");
    }
    return y;
}

static void draw_start(App *app, const Title *title, Rect area, int y)
{
    draw_hint(app, title, area, y,
              title->can_resume ? "{fire} new game  {r} resume" : "{fire} starts the game");
}

static void draw_more(App *app, const Title *title, Rect area, int y)
{
    draw_hint(app, title, area, y,
              title->game->seats_setting && !app->is_hosted ? "{f} with friends  {b} your records"
              : !title->game->stages                        ? "{b} your records"
              : title->is_new                               ? "New here? {n} lessons  {z} puzzles"
                              : "{n} lessons  {z} puzzles  {b} records");
}

static void draw_games(App *app, const Title *title, Rect area, int y)
{
    Text line = {0};
    for (int i = 0; games[i]; i++) {
        text_printf(&line, "%s{%d} ", i ? "   " : "", i + 1);
        size_t name_at = line.length;
        text_printf(&line, games[i] == title->game ? "[►%s]" : "%s",
                    area.width < WIDE ? games[i]->name : games[i]->info->title);
        shout(line.data + name_at);
    }
    draw_hint(app, title, area, y, text_string(&line));
    text_free(&line);
}

static void draw_scroller(Canvas *canvas, Rect row, const Title *title)
{
    Style style = {INK_LEMON, INK_NAVY};
    for (int x = 0; x < row.width; x++)
        canvas_put(
            canvas, row.x + x, row.y,
            (uint8_t)title->message.data[(size_t)(title->scrolled + x) % title->message.length],
            style);
    canvas->scrolling = row;
    canvas->scrolled_to = title->scrolled;
}

static void draw_wide(App *app, const Title *title, Rect area)
{
    bool versus = title->game->ranking == RANKED_BY_WINNER;
    Canvas *canvas = app->canvas;
    const GameInfo *info = title->game->info;
    char aim[128];
    snprintf(aim, sizeof aim, "%s %s %s", info->aim[0], info->aim[1], info->aim[2]);

    Rect play = draw_box(canvas, (Rect){area.x + 2, area.y + 1, 36, BOX_HEIGHT}, "PLAY");
    Choice choices[MAX_CHOICES];
    int rows = title_choices(title->game, choices);
    draw_choices(app, title, play, play.y + (rows < 4), true);
    draw_start(app, title, play, play.y + play.height - 2 - (rows < 4));
    draw_more(app, title, play, play.y + play.height - 1);

    Rect scores = draw_box(canvas, (Rect){area.x + 40, area.y + 1, 36, BOX_HEIGHT},
                           versus                ? "THE AIM"
                           : *title->table.daily ? "TODAY'S HIGH SCORES"
                                                 : "HIGH SCORES");
    scores.y++;
    if (versus)
        draw_wrapped(canvas, scores, STYLE_TEXT, aim);
    else
        draw_table(canvas, scores, &title->table, title->marked);
    canvas_text_centred(canvas, area, area.y, (Style){INK_WHITE, INK_BLACK}, info->motto);
    draw_hint(app, title, area, area.y + BOX_HEIGHT + 1,
              versus ? "{help} help   {t} today's game   {o} settings   {q} quit"
                     : "{help} help   {t} today's game   {v} replays   {o} settings   {q} quit");
}

static void draw_narrow(App *app, const Title *title, Rect area)
{
    bool versus = title->game->ranking == RANKED_BY_WINNER;
    const GameInfo *info = title->game->info;
    draw_choices(app, title, area, area.y, false);
    draw_start(app, title, area, area.y + 2);
    draw_more(app, title, area, area.y + 3);
    for (int i = 0; versus && i < COUNT_OF(info->aim); i++)
        canvas_text_centred(app->canvas, area, area.y + 5 + i, STYLE_TEXT, info->aim[i]);
    if (!versus)
        draw_table(app->canvas, (Rect){area.x, area.y + 4, area.width, HIGH_SCORES}, &title->table,
                   title->marked);
    draw_hint(app, title, area, area.y + BOX_HEIGHT + 1,
              "{help} help  {t} today  {o} settings  {q} quit");
}

void title_draw(App *app, const Title *title)
{
    Canvas *canvas = app->canvas;
    int extra =
        canvas->width >= WIDE ? clamp_int(canvas->height - LEAST_HEIGHT, 0, MOST_EXTRA_ROWS) : 0;
    Rect area =
        canvas_centred(canvas, canvas->width >= WIDE ? WIDE : LEAST_WIDTH, LEAST_HEIGHT + extra);
    Rect poster = {0, area.y, canvas->width, POSTER_HEIGHT + extra};
    area.y += extra;
    canvas_clip(canvas, poster);
    title->game->info->draw_poster(title->game, canvas, poster);
    canvas_unclip(canvas);
    (area.width == WIDE ? draw_wide : draw_narrow)(
        app, title, (Rect){area.x, area.y + POSTER_HEIGHT, area.width, 0});
    draw_games(app, title, area, area.y + LEAST_HEIGHT - 3);
    draw_scroller(canvas, (Rect){1, area.y + LEAST_HEIGHT - 1, canvas->width - 2, 1}, title);
}
