/* The Records screen: one list for each game and each kind of record, beside a panel. */
#include "ui/screens/records/records.h"

#include "base/numbers.h"
#include "store/records/best_replay.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/work.h"
#include "ui/screens/records/entries.h"
#include "ui/screens/records/replay_card.h"
#include "ui/task.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

#include <string.h>

enum { LIST_COLUMNS = 38, LINE_WIDTH = 33, PANEL_TEXT_ROWS = 9 };
enum { LOWEST_POSTER = 6, TALLEST_POSTER = 18, WHOLE_POSTER_WIDTH = 80 };

typedef enum { SHOW_SCORES, SHOW_BESTS, SHOW_PAST_GAMES, SHOW_TOTALS, SHOW_KINDS } Shown;

static const struct {
    const char *label, *help, *if_empty;
} kinds[SHOW_KINDS] = {
    [SHOW_SCORES] = {"High scores", "The highest scores on this computer.",
                     "There is no high score yet."},
    [SHOW_BESTS] = {"Your bests", "Your best results, each with its replay.",
                    "You have no best result yet."},
    [SHOW_PAST_GAMES] = {"Past games", "Your last 100 games with their scores, the latest first.",
                         "You have finished no game yet."},
    [SHOW_TOTALS] = {"Totals", "All your games, added up.", NULL},
};

typedef struct {
    Screen screen;
    int game_number;
    Shown shown;
    Records records;
    RecordEntries entries, totals;

    const RecordEntry *chosen;
    Path replay; /* what was found for the chosen entry */
} RecordsScreen;

static bool has_scores(const Game *game)
{
    return game->ranking == RANKED_BY_SCORE;
}

static void load_table(RecordsScreen *self, bool of_variant, const char *daily)
{
    App *app = self->screen.app;
    ScoreTable table;
    Problem warning;
    score_table_init(&table, games[self->game_number], of_variant, daily);
    if (!score_table_load(app->sessions.store.scores.text, &table, &warning))
        app_warn(app, &warning);
    entries_add_scores(&self->entries, &table);
}

static void load_scores(RecordsScreen *self)
{
    bool has_variant = games[self->game_number]->variant.name;
    char today[DATE_SIZE];
    today_in_utc(today);
    if (has_variant)
        load_table(self, true, "");
    load_table(self, false, "");
    load_table(self, has_variant, today);
}

static void load(RecordsScreen *self)
{
    App *app = self->screen.app;
    Problem warning;
    if (!records_load(app->sessions.store.records.text, games[self->game_number], &self->records,
                      &warning))
        app_warn(app, &warning);
    entries_free(&self->entries);
    entries_free(&self->totals);
    entries_add_totals(&self->totals, &self->records);
    if (self->shown == SHOW_BESTS)
        entries_add_bests(&self->entries, &self->records);
    else if (self->shown == SHOW_PAST_GAMES)
        entries_add_past_games(&self->entries, &self->records);
    else if (self->shown == SHOW_TOTALS)
        entries_add_totals(&self->entries, &self->records);
    else if (!app->arcade) /* an arcade has its own screen, which keeps today's game secret */
        load_scores(self);
}

static void skip_missing_scores(RecordsScreen *self, int by)
{
    if (self->shown == SHOW_SCORES && !has_scores(games[self->game_number]))
        self->shown = (Shown)wrap_int(SHOW_SCORES + by, SHOW_KINDS);
}

static void change_game(Screen *screen, int id, int by)
{
    (void)id;
    RecordsScreen *self = (RecordsScreen *)screen;
    int count = 1;
    while (games[count])
        count++;
    self->game_number = wrap_int(self->game_number + by, count);
    skip_missing_scores(self, 1);
    load(self);
}

static void change_shown(Screen *screen, int id, int by)
{
    (void)id;
    RecordsScreen *self = (RecordsScreen *)screen;
    self->shown = (Shown)wrap_int((int)self->shown + by, SHOW_KINDS);
    skip_missing_scores(self, by);
    load(self);
}

static Path own_replay(const RecordsScreen *self)
{
    const PlayerStore *store = &self->screen.app->sessions.store;
    const Path *folder = self->shown == SHOW_SCORES ? &store->scores : &store->records;
    return recording_path(folder->text, self->chosen->replay);
}

static void find_replay(Screen *screen)
{
    RecordsScreen *self = (RecordsScreen *)screen;
    PlayerStore store = screen->app->sessions.store;
    store.on_progress = &task_progress;
    if (self->chosen->best)
        self->replay = best_replay_path(&store, &self->records, self->chosen->best);
    else
        self->replay = own_replay(self);
}

static void open_card(Screen *screen, bool was_stopped)
{
    const RecordsScreen *self = (RecordsScreen *)screen;
    const RecordEntry *entry = self->chosen;
    if (was_stopped)
        return;
    /* A race at a level can still take its ghost from a longer game that has that level. */
    bool is_of_level = entry->best && best_is_per_level(entry->best->kind);
    if (recording_is_missing(self->replay.text) && !is_of_level) {
        dialog_tell(screen->app, "No replay", "The replay of this game is missing.");
        return;
    }
    bool is_of_stage = is_of_level || (entry->best && entry->best->kind == BEST_PUZZLE);
    const char *text = entry->details.text;
    if (strcmp(self->replay.text, own_replay(self).text) != 0)
        text = "This replay is missing, so your best try that still has one is used.";
    replay_card_open(screen->app, (ReplayCard){.title = entry->title.text,
                                               .text = text,
                                               .path = self->replay.text,
                                               .game = self->records.game,
                                               .records = &self->records,
                                               .best = is_of_stage ? entry->best : NULL});
}

static void choose_entry(Screen *screen, int id)
{
    RecordsScreen *self = (RecordsScreen *)screen;
    self->chosen = &self->entries.all[id];
    work_start(screen, "Looking for the replay.", find_replay, open_card);
}

static void open_arcade_scores(Screen *screen, int id)
{
    (void)id;
    const ArcadeHooks *arcade = screen->app->arcade;
    arcade->open_scores(arcade->context, games[((RecordsScreen *)screen)->game_number]);
}

/* The value is part of the label, so that numbers line up at the right. */
static Phrase line_of(const RecordEntry *entry, int width)
{
    int label_width = max_int(width - utf8_length(entry->value.text) - 1, 0);
    return phrase_of("%-*s %s", utf8_padded(entry->label.text, label_width), entry->label.text,
                     entry->value.text);
}

static void add_entry(const RecordsScreen *self, List *list, int id)
{
    const RecordEntry *entry = &self->entries.all[id];
    Phrase line = *entry->value.text ? line_of(entry, LINE_WIDTH) : entry->label;
    Row row = {line.text, .id = id, .ink = entry->ink, .is_heading = entry->is_heading};
    if (*entry->title.text) {
        row.choose = choose_entry;
        row.help = "Choose this game to see what you can do with its replay.";
    } else {
        row.help = *entry->details.text ? entry->details.text : kinds[self->shown].help;
    }
    list_add(list, row);
}

static void fill(Screen *screen, List *list)
{
    const RecordsScreen *self = (RecordsScreen *)screen;
    bool is_on_arcade = screen->app->arcade && self->shown == SHOW_SCORES;
    list_add(list, (Row){"Game", "Choose the game whose records are shown.", .change = change_game,
                         .value = games[self->game_number]->info->title});
    list_add(list, (Row){"Show", kinds[self->shown].help, .change = change_shown,
                         .value = kinds[self->shown].label, .is_default = true});
    list_add_gap(list);
    if (is_on_arcade)
        list_add(list, (Row){"This arcade's high scores", "See the best games of all its players.",
                             .choose = open_arcade_scores});
    else if (self->entries.count == 0)
        list_add(list, (Row){kinds[self->shown].if_empty, .is_heading = true});
    for (size_t i = 0; i < self->entries.count; i++)
        add_entry(self, list, (int)i);
}

static void draw_totals(const RecordEntries *totals, Canvas *canvas, Rect area)
{
    for (int i = 0; i < (int)totals->count; i++)
        draw_line(canvas, row_of(area, i), STYLE_TEXT,
                  line_of(&totals->all[i], min_int(area.width, LINE_WIDTH)).text);
}

/* In a narrow area a game would draw its plainest picture, so this is the middle of a wide one. */
static void draw_poster(const Game *game, Canvas *canvas, Rect area)
{
    Canvas whole = {.display = canvas->display};
    canvas_resize(&whole, max_int(area.width, WHOLE_POSTER_WIDTH), area.height);
    game->info->draw_poster(game, &(Poster){0}, &whole, canvas_bounds(&whole));
    draw_part_of(canvas, area.x, area.y, &whole,
                 (Rect){(whole.width - area.width) / 2, 0, area.width, area.height});
    canvas_free(&whole);
}

/* Under the game's picture stands more about the selected game, or else the totals. */
static void draw_panel(const RecordsScreen *self, Canvas *canvas, Rect panel)
{
    const Game *game = games[self->game_number];
    Rect poster = panel;
    poster.height = min_int(panel.height - PANEL_TEXT_ROWS, TALLEST_POSTER);
    if (poster.height >= LOWEST_POSTER) {
        draw_poster(game, canvas, poster);
        panel = rows_after(panel, poster.height + 1);
    }
    const Row *row = list_selected_row(&self->screen.list);
    if (row && row->choose == choose_entry && (size_t)row->id < self->entries.count) {
        const RecordEntry *entry = &self->entries.all[row->id];
        draw_line(canvas, panel, STYLE_HEADING, entry->title.text);
        draw_wrapped(canvas, rows_after(panel, 1), STYLE_BRIGHT, entry->details.text);
    } else if (self->shown == SHOW_TOTALS) {
        draw_wrapped(canvas, panel, STYLE_TEXT, game->info->motto);
    } else {
        draw_totals(&self->totals, canvas, panel);
    }
}

static void draw(Screen *screen, Canvas *canvas)
{
    Rect body = page_begin(screen, canvas, screen->type->name);
    Rect panel = page_draw_list_and_panel(screen, canvas, body, LIST_COLUMNS, 0);
    if (panel.height > 0)
        draw_panel((RecordsScreen *)screen, canvas, panel);
}

/* A race that was started from here may have set a new record. */
static void take_event(Screen *screen, const Event *event)
{
    if (event->kind == EVENT_SHOWN)
        load((RecordsScreen *)screen);
}

static void release(Screen *screen)
{
    RecordsScreen *self = (RecordsScreen *)screen;
    entries_free(&self->entries);
    entries_free(&self->totals);
    records_free(&self->records);
}

static const ScreenType records_type = {
    .name = "Records",
    .about = "Choose a game, and whether to see its high scores, your bests, your past games or "
             "your totals. Choose a score or a game to watch it, race it or save it as a GIF.",
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .release = release,
};

void records_open(App *app, const Game *game)
{
    RecordsScreen *self = screen_open(app, &records_type, sizeof *self);
    for (int i = 0; games[i]; i++)
        if (games[i] == game)
            self->game_number = i;
    skip_missing_scores(self, 1);
}
