/* Lays out the strip, and draws the game in the rows that it leaves. */
#include "ui/screens/play/stage_strip.h"

#include "base/numbers.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

/* The strip takes the place of the picture's hint line and status line, which are its last rows. */
enum { STATUS_ROWS = 2, LEAST_PICTURE_ROWS = 5, GAP = 3 };

static const char prompt[] = "Press an arrow key to start";

typedef struct {
    const char *title;
    Phrase medals;
    Problem words; /* the aim or the hint */
    const char *warning;
    bool is_wide; /* the medals share the title's row, and the keys share the prompt's */
} Strip;

static Phrase medal_time(const Run *run, Medal medal)
{
    return frames_as_time(run->game, medal_frames(medal, run->meta.stage.par), true);
}

/* A map of the player's own wins no medals, and has only a time to beat. */
static Phrase medal_times(const Play *play)
{
    const Run *run = &play->session->run;
    if (is_own_map(play->session)) {
        uint64_t frames = play->session->presenter.view.rivals.best_frames;
        Phrase time = frames_as_time(run->game, frames, true);
        return frames ? phrase_of("[Time to beat] %s", time.text) : (Phrase){""};
    }
    if (!run->meta.stage.par || run->meta.kind.lesson)
        return (Phrase){""};
    return phrase_of("[Gold] %s [Silver] %s [Bronze] %s", medal_time(run, MEDAL_GOLD).text,
                     medal_time(run, MEDAL_SILVER).text, medal_time(run, MEDAL_BRONZE).text);
}

static int strip_height(const Strip *strip, int width)
{
    int rows = wrapped_height(strip->title, width) + wrapped_height(strip->words.text, width) +
               wrapped_height(strip->warning, width) + 1;
    return strip->is_wide ? rows : rows + 1 + (*strip->medals.text != '\0');
}

static Strip gather(const Play *play, const char *title, Rect room)
{
    const Run *run = &play->session->run;
    const GameInfo *info = run->game->info;
    /* A stage's own aim may ask for just what the general warning advises against. */
    bool warns = info->ready_warning && !*run->meta.stage.aim;
    const char *warning = warns ? info->ready_warning(run->state) : NULL;
    Strip strip = {title, medal_times(play), .warning = warning ? warning : ""};
    strip.is_wide = room.width >= 2 * LEAST_WIDTH - 2 &&
                    utf8_length(title) + GAP + keys_length(strip.medals.text) <= room.width;
    if (play_shows_hint(play))
        problem_set(&strip.words, "Hint: %s", run->meta.stage.hint);
    else
        problem_set(&strip.words, "%s", run->meta.stage.aim);
    if (strip_height(&strip, room.width) > room.height)
        strip.warning = "";
    return strip;
}

/* Draws the game as if the window were only so high. */
static void draw_game(Play *play, Canvas *canvas, int height)
{
    Session *session = play->session;
    int full_height = canvas->height;
    canvas_clear(canvas);
    canvas->height = min_int(height, full_height);
    canvas_unclip(canvas);
    game_screen_draw(&play->game_screen, &session->presenter, session->run.state,
                     session->run.state, canvas);
    canvas->height = full_height;
    canvas_unclip(canvas);
}

static void draw_game_above(Play *play, Canvas *canvas, int strip_y)
{
    draw_game(play, canvas, strip_y + STATUS_ROWS);
    bool status_is_under_strip = canvas->hint_area.y >= strip_y;
    if (!status_is_under_strip)
        draw_game(play, canvas, strip_y);
}

static void draw_strip(const Strip *strip, Screen *screen, Canvas *canvas, Rect rest)
{
    int medals_length = keys_length(strip->medals.text);
    int medals_x = max_int(rest.x + rest.width - medals_length, 0), title_y = rest.y;
    rest = rows_after(rest, draw_wrapped(canvas, rest, STYLE_KEY, strip->title));
    canvas_keys(canvas, medals_x, strip->is_wide ? title_y : rest.y, STYLE_BRIGHT,
                STYLE_HEADING.ink, strip->medals.text);
    if (!strip->is_wide && medals_length > 0)
        rest = rows_after(rest, 1);
    rest = rows_after(rest, draw_wrapped(canvas, rest, STYLE_BRIGHT, strip->words.text));
    rest = rows_after(rest, draw_wrapped(canvas, rest, STYLE_BAD, strip->warning));

    draw_line(canvas, rest, STYLE_GOOD, prompt);
    int indent = utf8_length(prompt) + GAP;
    if (strip->is_wide)
        key_bar_draw_in(screen, canvas, (Rect){rest.x + indent, rest.y, rest.width - indent, 1});
    else
        key_bar_draw_in(screen, canvas, row_of(rest, 1));
}

void stage_strip_draw(Play *play, const char *title, Canvas *canvas)
{
    int width = min_int(canvas->width - 2, 4 * LEAST_WIDTH);
    Rect area = {(canvas->width - width) / 2, 0, width, canvas->height - LEAST_PICTURE_ROWS};
    Strip strip = gather(play, title, area);
    area.height = min_int(strip_height(&strip, width), canvas->height - 1);
    area.y = canvas->height - area.height;

    draw_game_above(play, canvas, area.y);
    canvas_fill(canvas, rows_after(canvas_bounds(canvas), area.y), ' ', STYLE_TEXT);
    draw_strip(&strip, &play->game_screen.screen, canvas, area);
}
