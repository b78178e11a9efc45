/* The main menu's rows, and which of them is selected first. */
#include "ui/screens/menus/main_menu.h"

#include "base/numbers.h"
#include "ui/screens/daily/daily_menu.h"
#include "ui/screens/editor/my_mines.h"
#include "ui/screens/menus/backdrop.h"
#include "ui/screens/menus/game_menu.h"
#include "ui/screens/menus/main_panel.h"
#include "ui/screens/menus/poster_page.h"
#include "ui/screens/menus/saved_list.h"
#include "ui/screens/records/records.h"
#include "ui/screens/settings/settings.h"
#include "ui/standard_commands.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

enum { LIST_COLUMNS = 31, MOST_MESSAGE_ROWS = 3 };

typedef struct {
    Screen screen;
    PlayerOverview overview;
    Backdrop backdrop;
    bool backdrop_is_animated; /* as decided when it was last drawn */
} MainMenu;

static void choose(Screen *screen, int id)
{
    App *app = screen->app;
    const Game *last_game = ((MainMenu *)screen)->overview.last_game;
    switch (id) {
    case MAIN_CONTINUE:
        saved_list_open(app);
        break;
    case MAIN_CAMPAIGN:
        campaign_open(app);
        break;
    case MAIN_DAILY:
        daily_menu_open(app);
        break;
    case MAIN_EDITOR:
        my_mines_open(app);
        break;
    case MAIN_RECORDS:
        records_open(app, last_game);
        break;
    case MAIN_SETTINGS:
        settings_open(app, last_game);
        break;
    case MAIN_QUIT:
        screen_close(screen);
        break;
    default:
        game_menu_open(app, games[id - MAIN_FIRST_GAME]);
    }
}

static void add_row(MainMenu *self, int id, const char *label, const char *help)
{
    const PlayerOverview *overview = &self->overview;
    int first_selected = overview->unfinished.count > 0 ? MAIN_CONTINUE : overview->last_played;
    list_add(&self->screen.list,
             (Row){label, help, choose, .id = id, .is_default = id == first_selected});
}

static void fill(Screen *screen, List *list)
{
    MainMenu *self = (MainMenu *)screen;
    const SavedGames *saved = &self->overview.unfinished;
    const ArcadeHooks *arcade = screen->app->arcade;
    if (saved->count == 1)
        add_row(self, MAIN_CONTINUE,
                phrase_of("Continue: %s", saved_game_name(saved->games).text).text,
                "Go on with your saved game.");
    else if (saved->count > 1)
        add_row(self, MAIN_CONTINUE, phrase_of("Continue: %zu saved games", saved->count).text,
                "Choose a saved game to go on with.");
    add_row(self, MAIN_CAMPAIGN, "Campaign",
            "Play the lessons and puzzles, one mine after another.");
    for (int i = 0; games[i]; i++)
        add_row(self, MAIN_FIRST_GAME + i, games[i]->info->title, games[i]->info->motto);
    add_row(self, MAIN_DAILY, "Daily games", "Play today's games, and keep your streak going.");
    if (!arcade)
        add_row(self, MAIN_EDITOR, "Mine editor", "Make, change and play your own mines.");
    add_row(self, MAIN_RECORDS, "Records", "See your bests, the high scores and your past games.");
    if (arcade)
        arcade->add_menu_rows(screen, list);
    add_row(self, MAIN_SETTINGS, "Settings",
            "Change the controls, the display, the sound and the assists.");
    add_row(self, MAIN_QUIT, "Quit", "Leave Prospector.");
}

/* Continue comes and goes at the top of the list, and the selection must not shift with it. */
static void read_overview(MainMenu *self)
{
    List *list = &self->screen.list;
    int had_continue = self->overview.unfinished.count > 0;
    player_overview_read(&self->overview, self->screen.app);
    list->selected += (self->overview.unfinished.count > 0) - had_continue;
    if (list->selected < 0)
        list->has_selection = false;
}

static void take_event(Screen *screen, const Event *event)
{
    MainMenu *self = (MainMenu *)screen;
    App *app = screen->app;
    if (app->arcade)
        app->arcade->take_menu_event(screen, event);
    if (event->kind == EVENT_SHOWN) {
        read_overview(self);
        /* An arcade has many visitors, and cannot spare a bot for each one's menu. */
        if (!app->arcade && !self->backdrop.poster.state)
            backdrop_start(&self->backdrop, games[0], app->now);
    } else if (event->kind == EVENT_WAKE && !app->arcade) {
        backdrop_advance(&self->backdrop, app->now);
    }
}

static Wake wake(const Screen *screen)
{
    const MainMenu *self = (const MainMenu *)screen;
    if (screen->app->arcade)
        return screen->app->arcade->menu_wake(screen);
    return wake_at(self->backdrop_is_animated && menu_may_animate(screen->app) ? self->backdrop.due
                                                                               : NEVER);
}

/* Draws the arcade's greeting and message at the bottom of `room`, and returns the rows used. */
static int draw_arcade_words(const ArcadeHooks *arcade, Canvas *canvas, Rect room)
{
    Rect area = {room.x + 1, 0, room.width - 2, 0};
    int greeting_rows = wrapped_height(arcade->greeting.text, area.width);
    int message_rows = min_int(wrapped_height(arcade->message.text, area.width), MOST_MESSAGE_ROWS);
    area.height = greeting_rows + message_rows;
    area.y = room.y + room.height - area.height;
    draw_wrapped(canvas, area, STYLE_GOOD, arcade->greeting.text);
    if (message_rows > 0)
        draw_wrapped(canvas, rows_after(area, greeting_rows), STYLE_BRIGHT, arcade->message.text);
    return area.height;
}

static void draw(Screen *screen, Canvas *canvas)
{
    MainMenu *self = (MainMenu *)screen;
    Rect room = area_above_footer(screen, canvas);
    if (screen->app->arcade)
        room.height -= draw_arcade_words(screen->app->arcade, canvas, room);

    bool is_still =
        canvas->display.slow_link || canvas->display.calm || !self->backdrop.poster.state;
    Poster still = {0};
    PosterPage page = {"Prospector", games[0], is_still ? &still : &self->backdrop.poster,
                       LIST_COLUMNS, 0};
    Rect panel = poster_page_draw(&page, screen, canvas, room);
    self->backdrop_is_animated =
        !is_still && canvas->scrolling.height > 0; /* the picture had room */

    const Row *selected = list_selected_row(&screen->list);
    if (!selected || panel.height <= 0)
        return;
    Row row = *selected;
    if (row.choose != choose)
        row.id = MAIN_OTHER;
    main_panel_draw(&self->overview, &row, canvas, panel);
}

static void release(Screen *screen)
{
    MainMenu *self = (MainMenu *)screen;
    backdrop_stop(&self->backdrop);
    player_overview_free(&self->overview);
}

static const ScreenType main_menu_type = {
    .name = "Main menu",
    .about = "Prospector is three digging games. If you are new, choose Campaign: its first mines "
             "teach you how to play.",
    .commands = first_screen_commands,
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
    .release = release,
};

void main_menu_open(App *app)
{
    screen_open(app, &main_menu_type, sizeof(MainMenu));
}
