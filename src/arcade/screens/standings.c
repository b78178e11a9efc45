/* One list: rows that choose which board is shown, and under them that board's rows. */
#include "arcade/screens/standings.h"

#include "arcade/policy/replay_access.h"
#include "arcade/policy/unfinished_tries.h"
#include "arcade/screens/board_text.h"
#include "arcade/screens/lobby_page.h"
#include "arcade/screens/rules.h"
#include "arcade/screens/stored_games.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/wording.h"
#include "games/game_info.h"

#include <stdlib.h>

typedef enum {
    SHOW_DAYS,
    SHOW_WEEKS,
    SHOW_SEASONS,
    SHOW_HIGH_SCORES,
    SHOW_RATINGS,
    SHOW_LATEST,
    SHOW_KINDS
} Shown;

/* The ids of the rows that are not a board's. */
enum { ROW_CHOICE = -1 };

static const struct {
    const char *label, *help, *heading, *rules;
} kinds[SHOW_KINDS] = {
    [SHOW_DAYS] = {"Daily games", "Each member's one ranked try at a day's game.", "DAILY GAMES",
                   DAILY_RULES},
    [SHOW_WEEKS] = {"Weeks", "The points from a week's daily games.", "POINTS", POINTS_RULES},
    [SHOW_SEASONS] = {"Seasons", "The points from a season's daily games.", "POINTS", POINTS_RULES},
    [SHOW_HIGH_SCORES] = {"High scores", "Each player's best game of all time.", "HIGH SCORES",
                          TABLE_RULES},
    [SHOW_RATINGS] = {"Ratings", "How the members have done in rated matches.", "RATINGS",
                      MATCH_RULES},
    [SHOW_LATEST] = {"Latest games", "Your own games, and the last 50 of other players.",
                     "LATEST GAMES", "Choose a game to watch it, or to race its ghost."}};

/* A game, or a game's variant, that has a board of the kind that is shown. */
typedef struct {
    const Game *game;
    bool of_variant;
} Subject;

typedef struct {
    Screen screen;
    Shown shown;
    Subject subjects[2 * MAX_GAMES];
    int subject_count, subject;
    Periods periods;
    int period;
    Phrase period_name;

    Board board;
    GameRecords latest;
    char (*latest_lines)[2 * LEAST_WIDTH];
} StandingsScreen;

static PeriodKind period_kind(Shown shown)
{
    if (shown == SHOW_DAYS)
        return PERIOD_DAY;
    return shown == SHOW_WEEKS ? PERIOD_WEEK : PERIOD_SEASON;
}

/* Lists the games and the periods that can be chosen, and keeps `game` chosen if it is one. */
static void find_choices(StandingsScreen *self, const Game *game)
{
    self->subject_count = self->subject = self->period = 0;
    for (int i = 0; games[i]; i++) {
        Shown own = games[i]->ranking == RANKED_BY_SCORE ? SHOW_HIGH_SCORES : SHOW_RATINGS;
        if (self->shown != SHOW_DAYS && self->shown != own)
            continue;
        if (games[i] == game)
            self->subject = self->subject_count;
        if (self->shown == SHOW_HIGH_SCORES && games[i]->variant.name)
            self->subjects[self->subject_count++] = (Subject){games[i], true};
        self->subjects[self->subject_count++] = (Subject){games[i], false};
    }
    free(self->periods.all);
    self->periods = (Periods){0};
    if (self->shown <= SHOW_SEASONS)
        self->periods = periods_held(lobby_of(&self->screen)->arcade, period_kind(self->shown));
}

static void free_rows(StandingsScreen *self)
{
    board_free(&self->board);
    free(self->latest.all);
    free(self->latest_lines);
    self->latest = (GameRecords){0};
    self->latest_lines = NULL;
}

static void load_latest(StandingsScreen *self, const Lobby *lobby)
{
    SpoilerFilter filter = spoiler_filter_for(lobby->arcade, lobby->visitor->account.number);
    self->latest = latest_open_games(&filter);
    self->latest_lines = allocate(self->latest.count * sizeof *self->latest_lines);
    for (size_t i = 0; i < self->latest.count; i++)
        copy_string(self->latest_lines[i], sizeof *self->latest_lines,
                    stored_game_line(lobby->arcade, &self->latest.all[i]).text);
}

static void load(StandingsScreen *self)
{
    const Lobby *lobby = lobby_of(&self->screen);
    const Arcade *arcade = lobby->arcade;
    const Subject *subject = &self->subjects[self->subject];
    free_rows(self);
    unfinished_tries_count(arcade, true);
    if (self->shown <= SHOW_SEASONS) {
        const Period *period = &self->periods.all[self->period];
        BoardKind kind = self->shown == SHOW_WEEKS ? BOARD_WEEK : BOARD_SEASON;
        self->period_name = period_name(arcade, period_kind(self->shown), period);
        self->board = self->shown == SHOW_DAYS ? board_of_day(arcade, subject->game, period->first)
                                               : board_of_standings(arcade, kind, period);
    } else if (self->shown == SHOW_HIGH_SCORES) {
        self->board = board_of_all_time(arcade, subject->game, subject->of_variant);
    } else if (self->shown == SHOW_RATINGS) {
        self->board = board_of_ratings(arcade, subject->game);
    } else {
        load_latest(self, lobby);
    }
    Problem problem;
    if (!database_check(arcade->database, &problem))
        app_warn(lobby->app, &problem);
}

static void change_shown(Screen *screen, int id, int by)
{
    (void)id;
    StandingsScreen *self = (StandingsScreen *)screen;
    self->shown = (Shown)wrap_int((int)self->shown + by, SHOW_KINDS);
    find_choices(self, self->subjects[self->subject].game);
    load(self);
}

static void change_subject(Screen *screen, int id, int by)
{
    (void)id;
    StandingsScreen *self = (StandingsScreen *)screen;
    self->subject = wrap_int(self->subject + by, self->subject_count);
    load(self);
}

/* Left goes back in time. */
static void change_period(Screen *screen, int id, int by)
{
    (void)id;
    StandingsScreen *self = (StandingsScreen *)screen;
    self->period = wrap_int(self->period - by, (int)self->periods.count);
    load(self);
}

static void choose_game(Screen *screen, int index)
{
    const StandingsScreen *self = (StandingsScreen *)screen;
    stored_game_open(screen, self->shown == SHOW_LATEST ? self->latest.all[index].id
                                                        : self->board.rows[index].game_id);
}

static bool is_own(const StandingsScreen *self, const BoardRow *row)
{
    return row->account != NO_ACCOUNT &&
           row->account == lobby_of(&self->screen)->visitor->account.number;
}

static int own_row(const StandingsScreen *self)
{
    for (size_t i = 0; i < self->board.count; i++)
        if (is_own(self, &self->board.rows[i]))
            return (int)i;
    return -1;
}

static void select_own_row(Screen *screen, int id)
{
    (void)id;
    list_select_id(&screen->list, own_row((StandingsScreen *)screen));
}

static void add_choices(const StandingsScreen *self, List *list)
{
    const Subject *subject = &self->subjects[self->subject];
    list_add(list, (Row){"Show", kinds[self->shown].help, .change = change_shown,
                         .value = kinds[self->shown].label, .id = ROW_CHOICE});
    if (self->subject_count > 1) {
        Phrase name =
            phrase_of("%s%s%s", subject->game->info->title, subject->of_variant ? ", " : "",
                      subject->of_variant ? subject->game->variant.name : "");
        list_add(list, (Row){"Game", "Choose the game whose table is shown.",
                             .change = change_subject, .value = name.text, .id = ROW_CHOICE});
    }
    if (self->periods.count > 0)
        list_add(list,
                 (Row){"When", "Left goes back in time, and Right goes forward.",
                       .change = change_period, .value = self->period_name.text, .id = ROW_CHOICE});
}

static void add_board_row(const StandingsScreen *self, List *list, int index)
{
    const BoardRow *row = &self->board.rows[index];
    Phrase line = board_row_line(&self->board, row);
    Row entry = {line.text, kinds[self->shown].help, .id = index, .ink = ink_of_place(row->rank)};
    if (row->is_starting_score) {
        entry.help = "The original game's table starts with this score.";
        entry.ink = INK_STONE;
    } else if (*row->game_id) {
        entry.help = "Choose this game to see what you can do with its replay.";
        entry.choose = choose_game;
    }
    if (is_own(self, row))
        entry.ink = INK_LIME;
    list_add(list, entry);
}

static void add_board(const StandingsScreen *self, List *list)
{
    enum { ROWS_IN_VIEW = 3 };
    const Board *board = &self->board;
    int own = own_row(self);
    if (own >= ROWS_IN_VIEW) {
        Phrase place = phrase_of("%s of %zu", ordinal(board->rows[own].rank).text, board->count);
        list_add(list, (Row){"You", "Go to your own row.", select_own_row, .value = place.text,
                             .id = ROW_CHOICE});
    }
    list_add_gap(list);
    list_add(list, (Row){board_leader_line(board).text, .is_heading = true,
                         .ink = board->is_final && board->count > 0 ? INK_GOLD : INK_WHITE});
    if (board->count > 0 && board_breaks_ties(board))
        list_add(list, (Row){"Ties: more lives left, then less time", .is_heading = true});
    if (board->count > 0)
        list_add(list, (Row){board_heading_line(board).text, .is_heading = true});
    for (size_t i = 0; i < board->count; i++)
        add_board_row(self, list, (int)i);
}

static void fill(Screen *screen, List *list)
{
    const StandingsScreen *self = (StandingsScreen *)screen;
    add_choices(self, list);
    if (self->shown != SHOW_LATEST) {
        add_board(self, list);
        return;
    }
    list_add(list,
             (Row){self->latest.count ? "" : "No game has been finished yet.", .is_heading = true});
    for (size_t i = 0; i < self->latest.count; i++)
        list_add(list,
                 (Row){self->latest_lines[i], kinds[SHOW_LATEST].rules, choose_game, .id = (int)i});
}

static void take_event(Screen *screen, const Event *event)
{
    if (event->kind == EVENT_SHOWN)
        load((StandingsScreen *)screen);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Shown shown = ((StandingsScreen *)screen)->shown;
    lobby_page_draw(screen, canvas, NULL, kinds[shown].heading, kinds[shown].rules);
}

static void release(Screen *screen)
{
    StandingsScreen *self = (StandingsScreen *)screen;
    free_rows(self);
    free(self->periods.all);
}

static const ScreenType standings_type = {
    .name = "Standings",
    .about = DAILY_RULES " " POINTS_RULES "\n\n" TABLE_RULES,
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .release = release,
};

void standings_open(App *app, const Game *game)
{
    StandingsScreen *self = screen_open(app, &standings_type, sizeof *self);
    if (game)
        self->shown = game->ranking == RANKED_BY_SCORE ? SHOW_HIGH_SCORES : SHOW_RATINGS;
    find_choices(self, game);
}
