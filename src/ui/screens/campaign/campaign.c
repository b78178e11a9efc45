/* Lists the campaign's stages under their chapters, and starts the one that is chosen. */
#include "ui/screens/campaign/campaign.h"

#include "replay/campaign.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/campaign/ending.h"
#include "ui/screens/campaign/path_dots.h"
#include "ui/screens/campaign/stage_panel.h"
#include "ui/screens/play/play.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

/* Every other row has its stage's place on the path as its id. */
enum { ENDING_ROW = -1 };

typedef struct {
    Screen screen;
    const Game *game;
    const Campaign *campaign;
    CampaignProgress progress;
    char titles[MAX_CAMPAIGN_STAGES][TITLE_SIZE];
    const CampaignStage *previewed; /* the stage that `preview` holds, or NULL */
    Run preview;
} CampaignScreen;

static const Game *game_with_campaign(void)
{
    const Game *const *game = games;
    while (!campaign_of(*game))
        game++;
    return *game;
}

/* Records that cannot be read give no progress. Playing any game warns of them. */
static CampaignProgress read_progress(const App *app, const Game *game)
{
    Records records = {0};
    Problem warning;
    records_load(app->sessions.store.records.text, game, &records, &warning);
    CampaignProgress progress = campaign_progress(&records);
    records_free(&records);
    return progress;
}

static Phrase chapter_title(const Campaign *campaign, int chapter)
{
    return phrase_of("Chapter %d: %s", chapter + 1, campaign->chapter_names[chapter]);
}

CampaignSummary campaign_summary(const App *app)
{
    const Game *game = game_with_campaign();
    CampaignProgress progress = read_progress(app, game);
    int total = campaign_of(game)->stage_count;
    int reached = progress.first_unsolved < 0 ? total - 1 : progress.first_unsolved;
    CampaignSummary summary = {game, progress.solved, total, .chapter = reached / CHAPTER_LENGTH};
    for (int i = 0; i < CHAPTER_LENGTH; i++)
        summary.stages[i] = progress.stages[summary.chapter * CHAPTER_LENGTH + i];
    return summary;
}

void campaign_draw_summary(const CampaignSummary *summary, Canvas *canvas, Rect area)
{
    if (area.height < 2)
        return;
    draw_line(canvas, area, STYLE_HEADING,
              chapter_title(campaign_of(summary->game), summary->chapter).text);
    int x = area.x;
    for (const StageProgress *stage = summary->stages; stage < summary->stages + CHAPTER_LENGTH;
         stage++)
        x = 1 + canvas_text(canvas, x, area.y + 1, (Style){stage_ink(stage), INK_BLACK},
                            stage->is_solved ? "●" : "○");
    canvas_printf(canvas, x + 4, area.y + 1, STYLE_BRIGHT, "%d of %d", summary->solved,
                  summary->total);
}

static void choose_stage(Screen *screen, int position)
{
    const CampaignScreen *self = (CampaignScreen *)screen;
    App *app = screen->app;
    if (!self->progress.stages[position].is_open) {
        dialog_tell(app, "Not open yet",
                    phrase_of("The first three unsolved %ss are open. Solve any of them to open "
                              "another.",
                              self->game->stages->noun)
                        .text);
        return;
    }
    Run new_run;
    set_up_campaign_stage(self->game, &self->campaign->stages[position], &new_run);
    play_open(app, session_start(&app->sessions, &new_run, -1),
              (PlayOptions){.way_back = "Back to the campaign"});
}

static void choose_ending(Screen *screen, int id)
{
    (void)id;
    const CampaignScreen *self = (CampaignScreen *)screen;
    ending_open(screen->app, self->game, &self->progress);
}

static const char *stage_result(const CampaignStage *stage, const StageProgress *progress)
{
    if (!progress->is_solved)
        return stage->kind == STAGE_LESSON ? "Lesson" : NULL;
    if (stage->kind == STAGE_LESSON)
        return "Passed";
    return progress->medal ? medal_title(progress->medal) : "Solved";
}

static const char *stage_help(const CampaignStage *stage, const StageProgress *progress)
{
    if (!progress->is_open)
        return "This one opens when you have solved more of those before it.";
    if (stage->kind == STAGE_LESSON)
        return progress->is_solved ? "Take this lesson again." : "Start this lesson.";
    if (!progress->is_solved)
        return "Start this puzzle.";
    return progress->medal == MEDAL_GOLD ? "Play this puzzle again, to beat your time."
                                         : "Play this puzzle again, to win a better medal.";
}

static void add_stage(const CampaignScreen *self, List *list, int position)
{
    const CampaignStage *stage = &self->campaign->stages[position];
    const StageProgress *progress = &self->progress.stages[position];
    Phrase label = phrase_of("%s %s", stage_dot(progress), self->titles[position]);
    list_add(list, (Row){label.text, stage_help(stage, progress), .choose = choose_stage,
                         .value = stage_result(stage, progress), .id = position,
                         .ink = stage_ink(progress),
                         .is_default = position == self->progress.first_unsolved});
}

static void fill(Screen *screen, List *list)
{
    const CampaignScreen *self = (CampaignScreen *)screen;
    for (int i = 0; i < self->campaign->stage_count; i++) {
        if (i % CHAPTER_LENGTH == 0 && i > 0)
            list_add_gap(list);
        if (i % CHAPTER_LENGTH == 0)
            list_add(list, (Row){chapter_title(self->campaign, i / CHAPTER_LENGTH).text,
                                 .is_heading = true});
        add_stage(self, list, i);
    }
    if (self->progress.first_unsolved < 0) {
        list_add_gap(list);
        list_add(list, (Row){"The ending", "See the ending and your totals again.",
                             .choose = choose_ending, .id = ENDING_ROW, .is_default = true});
    }
}

static void take_event(Screen *screen, const Event *event)
{
    CampaignScreen *self = (CampaignScreen *)screen;
    if (event->kind != EVENT_SHOWN)
        return;
    int solved_before = self->progress.solved;
    self->progress = read_progress(screen->app, self->game);
    if (self->progress.solved <= solved_before)
        return;
    screen->list.has_selection = false;
    if (self->progress.first_unsolved < 0)
        ending_open(screen->app, self->game, &self->progress);
}

static const Run *preview_of(CampaignScreen *self, int position)
{
    const CampaignStage *stage = &self->campaign->stages[position];
    if (self->previewed != stage) {
        run_free(&self->preview);
        set_up_campaign_stage(self->game, stage, &self->preview);
        self->previewed = stage;
    }
    return &self->preview;
}

static void draw(Screen *screen, Canvas *canvas)
{
    enum { LIST_COLUMNS = 33, TALL_BODY = 16, TALL_PANEL_ROWS = 7, ROOM_FOR_DOTS = 20 };
    CampaignScreen *self = (CampaignScreen *)screen;
    const CampaignProgress *progress = &self->progress;
    Phrase title =
        phrase_of("Campaign: %d of %d solved", progress->solved, self->campaign->stage_count);
    Rect body = page_begin(screen, canvas, title.text);
    Rect panel = page_draw_list_and_panel(screen, canvas, body, LIST_COLUMNS,
                                          body.height >= TALL_BODY ? TALL_PANEL_ROWS
                                                                   : LEAST_STAGE_PANEL_ROWS);
    const Row *row = list_selected_row(&screen->list);
    if (row->id == ENDING_ROW) {
        draw_path_dots(canvas, row_of(panel, panel.height / 2), self->campaign, progress);
        return;
    }
    stage_panel_draw(preview_of(self, row->id), &progress->stages[row->id], canvas, panel);
    if (panel.height >= ROOM_FOR_DOTS)
        draw_path_dots(canvas, row_of(panel, panel.height - 1), self->campaign, progress);
}

static void release(Screen *screen)
{
    run_free(&((CampaignScreen *)screen)->preview);
}

static const ScreenType campaign_type = {
    .name = "Campaign",
    .about = "Each lesson teaches one thing, and the puzzles after it make you use it. Three "
             "unsolved ones are open at a time, so you can leave a hard one for later. A quick "
             "time in a puzzle wins a medal.",
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .release = release,
};

void campaign_open(App *app)
{
    CampaignScreen *self = screen_open(app, &campaign_type, sizeof *self);
    self->game = game_with_campaign();
    self->campaign = campaign_of(self->game);
    self->progress = read_progress(app, self->game);
    for (int i = 0; i < self->campaign->stage_count; i++) {
        MetaStage meta = campaign_stage_meta(self->game, &self->campaign->stages[i]);
        copy_string(self->titles[i], TITLE_SIZE, meta.title);
    }
}
