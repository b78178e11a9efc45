/* Lists the games of the selected day, and starts or resumes the one that is chosen. */
#include "ui/screens/daily/daily_menu.h"

#include "base/numbers.h"
#include "play/daily_game.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/work.h"
#include "ui/screens/daily/calendar.h"
#include "ui/screens/daily/daily_status.h"
#include "ui/screens/menus/poster_page.h"
#include "ui/screens/play/play.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/page.h"

#include <string.h>

enum { LIST_COLUMNS = 32, RESULT_ROWS = 2 };

typedef struct {
    Screen screen;
    DailyStatus status;
    Calendar calendar;
    Phrase arcade_help[MAX_GAMES]; /* how an arcade says that today's tries stand */
    int game;                      /* the last one whose row was selected, for the picture */
    int day_row;                   /* the place of Day in the list */
    bool calendar_hides_games;     /* in the last picture */

    Session *session; /* the game that has been chosen, until it is handed over */
    Problem problem;  /* why there is none */
} DailyMenu;

static bool is_on_today(const DailyMenu *self)
{
    return strcmp(self->calendar.selected, self->calendar.today) == 0;
}

/* The selection keeps up with today, and never lies after it, even if the clock was set back. */
static void refresh(DailyMenu *self)
{
    App *app = self->screen.app;
    Calendar *calendar = &self->calendar;
    daily_status_read(&self->status, app);
    if (is_on_today(self) || strcmp(calendar->selected, self->status.today) > 0)
        copy_string(calendar->selected, DATE_SIZE, self->status.today);
    copy_string(calendar->today, DATE_SIZE, self->status.today);
    for (int i = 0; app->arcade && games[i]; i++)
        self->arcade_help[i] = app->arcade->describe_try(app->arcade->context, games[i]);
}

/* The game is the same for everyone, so the choices in the game's own menu do not apply. */
static Session *start_new_game(DailyMenu *self, const Game *game)
{
    App *app = self->screen.app;
    Preferences usual;
    Run new_run;
    preferences_init(&usual);
    for (Aid aid = 0; aid < AIDS; aid++)
        usual.values[PREFER_CHART + aid] = app->preferences.values[PREFER_CHART + aid];
    bool is_set_up =
        set_up_daily_game(&usual, game, self->calendar.selected, &new_run, &self->problem);
    preferences_free(&usual);
    if (is_set_up && app->arcade) /* its day is over there, even if it is still today in UTC */
        new_run.meta.kind.practice = true;
    return is_set_up ? session_start(&app->sessions, &new_run, -1) : NULL;
}

static void prepare_game(Screen *screen)
{
    DailyMenu *self = (DailyMenu *)screen;
    App *app = screen->app;
    const Game *game = games[self->game];
    const SavedGame *saved = unfinished_daily_try(&self->status.records.of[self->game],
                                                  &self->status.saved, self->calendar.selected);
    if (app->arcade && is_on_today(self))
        self->session = app->arcade->start_daily(app->arcade->context, game, &self->problem);
    else if (saved && saved->state == GAME_LIVE)
        problem_set(&self->problem, "The try that counts is open in another window.");
    else if (saved)
        self->session = session_resume(&app->sessions, saved, &self->problem);
    else
        self->session = start_new_game(self, game);
}

static void play_game(Screen *screen, bool was_stopped)
{
    DailyMenu *self = (DailyMenu *)screen;
    Session *session = self->session;
    self->session = NULL;
    if (session)
        play_open(screen->app, session, (PlayOptions){.way_back = BACK_TO_DAILY_GAMES});
    else if (!was_stopped)
        dialog_tell(screen->app, "Cannot start the game", self->problem.text);
}

static void choose_game(Screen *screen, int game)
{
    DailyMenu *self = (DailyMenu *)screen;
    refresh(self); /* midnight may have passed, or another window may have played */
    self->game = game;
    work_start(screen, "Getting the game ready.", prepare_game, play_game);
}

static void change_day(Screen *screen, int id, int by)
{
    (void)id;
    calendar_step_day(&((DailyMenu *)screen)->calendar, by);
}

static void change_month(Screen *screen, int id, int by)
{
    (void)id;
    calendar_step_month(&((DailyMenu *)screen)->calendar, by);
}

/* Returns NULL unless the try that counts was finished on the selected day. */
static const DailyTry *result_of(const DailyMenu *self, int game)
{
    const DailyTry *try =
        records_daily_try(&self->status.records.of[game], self->calendar.selected);
    return try && try->is_finished ?
    try : NULL
        ;
}

static void copy_results(Screen *screen, int id)
{
    (void)id;
    Text lines = {0};
    for (int i = 0; games[i]; i++) {
        const DailyTry *try = result_of((DailyMenu *)screen, i);
        if (try)
            text_printf(&lines, "%s%s", lines.length ? "\n" : "",
                        daily_try_line(games[i], try).text);
    }
    app_copy(screen->app, text_string(&lines));
    text_free(&lines);
}

static void fill(Screen *screen, List *list)
{
    DailyMenu *self = (DailyMenu *)screen;
    const char *date = self->calendar.selected;
    bool has_result = false, has_default = false;
    list_add(list, (Row){streak_in_words(&self->status).text, .ink = INK_GOLD, .is_heading = true});
    list_add(list, (Row){next_games_in_words(&self->status).text, .is_heading = true});
    list_add_gap(list);
    for (int i = 0; games[i]; i++) {
        DailyWords words = daily_words(&self->status, i, date);
        bool is_left = !result_of(self, i);
        const char *help =
            screen->app->arcade && is_on_today(self) ? self->arcade_help[i].text : words.help;
        list_add(list, (Row){games[i]->info->title, help, choose_game, .value = words.state.text,
                             .id = i, .ink = words.ink, .is_default = is_left && !has_default});
        has_default |= is_left;
        has_result |= !is_left;
    }
    self->day_row = list->count;
    list_add(list, (Row){"Day", "Go back to an earlier day, and play its games as practice.",
                         .change = change_day,
                         .value = is_on_today(self) ? "Today" : date_in_words(date).text});
    Phrase month = month_in_words(date);
    list_add(list, (Row){"Month", "Look through the calendar.", .change = change_month,
                         .value = phrase_of("%.3s %.4s", month.text, date).text});
    if (has_result)
        list_add(list, (Row){"Copy results", "Copy this day's results, to paste into a chat.",
                             .choose = copy_results});
}

/* A click on a day also brings back that day's games, if the calendar hid them. */
static void take_click(DailyMenu *self, Mouse mouse)
{
    if (calendar_click(&self->calendar, mouse.x, mouse.y) && self->calendar_hides_games)
        self->screen.list.has_selection = false;
}

static void take_event(Screen *screen, const Event *event)
{
    DailyMenu *self = (DailyMenu *)screen;
    if (event->kind == EVENT_SHOWN)
        refresh(self);
    else if (event_is_click(event))
        take_click(self, event->mouse);
}

/* A small window has room for the calendar only in place of the rows above Day. The other rows stay
 * at the bottom, so that their arrows can be clicked again and again. */
static void draw_calendar_over_games(DailyMenu *self, Canvas *canvas, Rect room)
{
    Screen *screen = &self->screen;
    int list_top = max_int(room.height - (screen->list.count - self->day_row), CALENDAR_ROWS);
    int top = list_top - CALENDAR_ROWS;
    if (top > 0)
        page_begin(screen, canvas, screen->type->name);
    calendar_draw(&self->calendar, &self->status.records, canvas,
                  (Rect){room.x + 2, top, room.width - 2, CALENDAR_ROWS});
    screen->list.first_shown = self->day_row;
    page_draw_list(screen, canvas, rows_after(room, list_top));
}

static void draw(Screen *screen, Canvas *canvas)
{
    DailyMenu *self = (DailyMenu *)screen;
    const Row *row = list_selected_row(&screen->list);
    if (row && row->choose == choose_game)
        self->game = row->id;
    bool is_wide = canvas->width >= WIDE_PAGE;
    PosterPage page = {"Daily games", games[self->game], &(Poster){0}, LIST_COLUMNS,
                       CALENDAR_ROWS + (is_wide ? RESULT_ROWS : 0)};
    Rect room = area_above_footer(screen, canvas);
    self->calendar_hides_games = row && row->change && !poster_page_has_panel(&page, screen, room);
    if (self->calendar_hides_games) {
        draw_calendar_over_games(self, canvas, room);
        return;
    }
    Rect panel = poster_page_draw(&page, screen, canvas, room);
    calendar_draw(&self->calendar, &self->status.records, canvas, panel);

    const DailyTry *result = result_of(self, self->game);
    Rect rest = rows_after(panel, CALENDAR_ROWS);
    if (result && rest.height >= RESULT_ROWS)
        draw_wrapped(canvas, rest, STYLE_GOOD, daily_try_line(games[self->game], result).text);
}

static void release(Screen *screen)
{
    DailyMenu *self = (DailyMenu *)screen;
    if (self->session)
        session_close(self->session);
    daily_status_free(&self->status);
}

static const ScreenType daily_menu_type = {
    .name = "Daily games",
    .about =
        "Each day there is one new game of each kind, and it is the same for everyone. Only "
        "your first try counts. You can look at a game and leave it without using that try.\n\n"
        "Your streak is the number of days in a row on which you have played any of that day's "
        "games, for half a minute, for 20 turns, or to its end. In the calendar, each dot is a "
        "game that you played.",
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .release = release,
};

void daily_menu_open(App *app)
{
    screen_open(app, &daily_menu_type, sizeof(DailyMenu));
}
