/* Draws the ending: a cup, the last words, the path and the totals. */
#include "ui/screens/campaign/ending.h"

#include "base/numbers.h"
#include "gfx/pixel_art.h"
#include "replay/campaign.h"
#include "ui/screens/campaign/path_dots.h"
#include "ui/standard_commands.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

enum { CUP_WIDTH = 24, CUP_ROWS = 7, TEXT_WIDTH = 64, TOTALS_ROWS = 4 };

static const char cup[] = " W       CI PP        L /"
                          "WWW    MMCCRPPUI     LLL/"
                          " W   LLGGGGGGGGGGAA   L /"
                          "   GGLWGGGGGGGGGGAAAA   /"
                          "   G LWGGGGGGGGGGAA A   /"
                          "   G  LGGGGGGGGGAA  A   /"
                          "    GGLGGGGGGGGGAAAA    /"
                          "       LGGGGGGGAA       /"
                          "  L      GGGGAA      W  /"
                          "           GA           /"
                          "           GA           /"
                          "         LGGGAA         /"
                          "       bbbbbbbbbb       /"
                          "       bbttttttbb       ";

typedef struct {
    Screen screen;
    const Game *game;
    CampaignProgress progress;
} EndingScreen;

static void fill(Screen *screen, List *list)
{
    const EndingScreen *self = (EndingScreen *)screen;
    int left = campaign_count(self->game, STAGE_PUZZLE) - self->progress.medals[MEDAL_GOLD];
    Phrase help = left ? phrase_of("Gold medals still to win: %d.", left)
                       : phrase_of("You have won every gold medal.");
    list_add(list, (Row){"Back to the campaign", help.text, .choose = choose_back});
}

static void draw_totals(const EndingScreen *self, Canvas *canvas, Rect area)
{
    enum { MEDAL_WIDTH = 11 };
    const CampaignProgress *progress = &self->progress;
    Phrase time = frames_as_time(self->game, progress->frames, false);
    draw_path_dots(canvas, row_of(area, 0), campaign_of(self->game), progress);
    draw_line_centred(
        canvas, row_of(area, 1), STYLE_BRIGHT,
        phrase_of("All %d %ss are solved.", progress->solved, self->game->stages->noun).text);
    Rect place = {area.x + (area.width - MEDAL_GOLD * MEDAL_WIDTH) / 2, area.y + 2, MEDAL_WIDTH, 1};
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--, place.x += MEDAL_WIDTH)
        draw_line_centred(canvas, place, (Style){medal_ink(medal), INK_BLACK},
                          phrase_of("%s %d", medal_title(medal), progress->medals[medal]).text);
    draw_line_centred(canvas, row_of(area, 3), STYLE_TEXT,
                      phrase_of("Your best times add up to %s.", time.text).text);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const EndingScreen *self = (EndingScreen *)screen;
    const char *words = campaign_of(self->game)->ending;
    Rect body = page_begin(screen, canvas, screen->type->name);
    int width = min_int(body.width, TEXT_WIDTH);
    int spare = body.height - wrapped_height(words, width - 2) - TOTALS_ROWS - 1;
    bool has_cup = canvas->display.utf8 && spare >= CUP_ROWS + 3;
    spare -= has_cup ? CUP_ROWS : 0;
    int gap = spare >= 3, gap_after_words = spare > 0;
    Rect area = {body.x + (body.width - width) / 2, body.y, width, body.height};
    area = rows_after(area, (spare - 2 * gap - gap_after_words) / 2);

    if (has_cup) {
        draw_pixels(canvas, area.x + (width - CUP_WIDTH) / 2, 2 * area.y, cup, false);
        area = rows_after(area, CUP_ROWS + gap);
    }
    Rect inset = {area.x + 1, area.y, width - 2, area.height};
    area = rows_after(area, draw_wrapped(canvas, inset, STYLE_TEXT, words) + gap_after_words);
    draw_totals(self, canvas, area);
    int row_width = list_width(&screen->list) + 1;
    page_draw_list(
        screen, canvas,
        (Rect){area.x + (width - row_width) / 2, area.y + TOTALS_ROWS + gap, row_width, 1});
}

static const ScreenType ending_type = {
    .name = "Campaign complete",
    .about = "You have finished the campaign. You can play any part of it again, to win a better "
             "medal.",
    .fill = fill,
    .draw = draw,
};

void ending_open(App *app, const Game *game, const CampaignProgress *progress)
{
    EndingScreen *self = screen_open(app, &ending_type, sizeof *self);
    self->game = game;
    self->progress = *progress;
}
