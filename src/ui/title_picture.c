/* What the title screen looks like. */
#include "base/numbers.h"
#include "ui/name_entry.h"
#include "ui/panel.h"
#include "ui/title.h"

#include <ctype.h>
#include <stdio.h>

enum { WIDE = 78, BOX_HEIGHT = 9 };

static void shout(char *text)
{
    for (; text && *text; text++)
        *text = (char)toupper((unsigned char)*text);
}

static void format_choice(App *app, const Game *game, int choice, bool chosen, char *line,
                          size_t size)
{
    Text value = {0};
    const char *name = choice == CHOICE_BOTS     ? "bots"
                       : choice == CHOICE_HUMANS ? "humans"
                                                 : setting_at(game, choice)->name;
    if (choice == CHOICE_BOTS)
        text_add_string(&value, app->preferences.bots);
    else if (choice == CHOICE_HUMANS)
        text_add_number(&value, app->preferences.humans);
    else
        setting_format(setting_at(game, choice),
                       preferred_settings(&app->preferences, game)->values[choice], &value);
    snprintf(line, size, chosen ? "%s [◄ %.12s ►]" : "%s %.12s", name, value.data);
    shout(line);
    text_free(&value);
}

/* Returns the next free row. In a narrow window only the chosen line has room. */
static int draw_choices(App *app, const Title *title, Rect area, int y, bool roomy)
{
    const Cover *cover = title->game->cover;
    int choices[MAX_CHOICES];
    int count = title_choices(title->game, choices);
    char line[96];
    for (int i = 0; i < count; i++) {
        format_choice(app, title->game, choices[i], i == title->choice, line, sizeof line);
        if (roomy || i == title->choice)
            draw_keys_centred(app->canvas, area, y++, line);
    }
    if (count > 1)
        draw_keys_centred(app->canvas, area, y++, "[↑↓] other choices");
    if (cover->own_keys) {
        const char *keys = cover->own_keys;
        if (app->preferences.own_keys)
            snprintf(line, sizeof line, "[Enter] keys: %c← %c→ %c↑ %c↓", toupper(keys[2]),
                     toupper(keys[3]), toupper(keys[0]), toupper(keys[1]));
        else
            snprintf(line, sizeof line, "[Enter] keys: arrows");
        draw_keys_centred(app->canvas, area, y++, line);
    }
    return y;
}

static void draw_start(App *app, const Title *title, Rect area, int y)
{
    char spelled[2], line[64];
    snprintf(line, sizeof line,
             title->can_resume ? "[%s] new game  [r] resume" : "[%s] starts the game",
             keymap_name(&app->preferences.keymap, ACT_FIRE, spelled));
    draw_keys_centred(app->canvas, area, y, line);
}

static void draw_games(Canvas *canvas, Rect area, int y, const Game *current)
{
    Text line = {0};
    for (int i = 0; games[i]; i++)
        text_printf(&line, games[i] == current ? "%s[%d ►%s]" : "%s[%d] %s", i ? "   " : "", i + 1,
                    area.width < WIDE ? games[i]->name : games[i]->cover->title);
    shout(line.data);
    draw_keys_centred(canvas, area, y, line.data);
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
    Canvas *canvas = app->canvas;
    const Cover *cover = title->game->cover;
    char aim[128];
    snprintf(aim, sizeof aim, "%s %s %s", cover->aim[0], cover->aim[1], cover->aim[2]);

    Rect play = draw_box(canvas, (Rect){area.x + 2, area.y + 1, 36, BOX_HEIGHT}, "PLAY");
    int choices[MAX_CHOICES];
    int rows = title_choices(title->game, choices);
    draw_choices(app, title, play, play.y + (rows < 4 ? 1 + (rows < 2) : 0), true);
    for (int i = 0; rows == 0 && i < COUNT_OF(cover->aim); i++)
        canvas_text_centred(canvas, play, play.y + 1 + i, STYLE_TEXT, cover->aim[i]);
    draw_start(app, title, play, play.y + play.height - 1 - (rows < 4));

    Rect scores = draw_box(canvas, (Rect){area.x + 40, area.y + 1, 36, BOX_HEIGHT},
                           cover->versus         ? "THE AIM"
                           : *title->table.daily ? "TODAY'S HIGH SCORES"
                                                 : "HIGH SCORES");
    scores.y++;
    if (cover->versus)
        draw_wrapped(canvas, scores, STYLE_TEXT, aim);
    else
        draw_table(canvas, scores, &title->table, title->marked);
    canvas_text_centred(canvas, area, area.y, (Style){INK_WHITE, INK_BLACK}, cover->motto);
    draw_keys_centred(canvas, area, area.y + BOX_HEIGHT + 1,
                      cover->versus
                          ? "[?] help   [t] today's game   [m] mute   [q] quit"
                          : "[?] help   [t] today's game   [v] view replays   [m] mute   [q] quit");
}

static void draw_narrow(App *app, const Title *title, Rect area)
{
    const Cover *cover = title->game->cover;
    draw_choices(app, title, area, area.y, false);
    draw_start(app, title, area, area.y + 2);
    for (int i = 0; cover->versus && i < COUNT_OF(cover->aim); i++)
        canvas_text_centred(app->canvas, area, area.y + 5 + i, STYLE_TEXT, cover->aim[i]);
    if (!cover->versus)
        draw_table(app->canvas, (Rect){area.x, area.y + 4, area.width, HIGH_SCORES}, &title->table,
                   title->marked);
    draw_keys_centred(app->canvas, area, area.y + BOX_HEIGHT + 1,
                      cover->versus ? "[?] help  [t] today  [q] quit"
                                    : "[?] help  [t] today  [v] view  [q] quit");
}

void title_draw(App *app, const Title *title)
{
    Canvas *canvas = app->canvas;
    Rect area = canvas_centred(canvas, canvas->width >= WIDE ? WIDE : LEAST_WIDTH, LEAST_HEIGHT);
    Rect poster = {area.x, area.y, area.width, POSTER_HEIGHT};
    canvas_clip(canvas, poster);
    title->game->cover->draw_poster(canvas, poster);
    canvas_unclip(canvas);
    (area.width == WIDE ? draw_wide : draw_narrow)(
        app, title, (Rect){area.x, area.y + POSTER_HEIGHT, area.width, 0});
    draw_games(canvas, area, area.y + LEAST_HEIGHT - 3, title->game);
    draw_scroller(canvas, (Rect){area.x, area.y + LEAST_HEIGHT - 1, area.width, 1}, title);
}
