/* The menu of any one game, made from its GameInfo. */
#include "ui/screens/menus/game_menu.h"

#include "play/game_setup.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/friends/friends.h"
#include "ui/screens/menus/game_choices.h"
#include "ui/screens/menus/game_help.h"
#include "ui/screens/menus/high_scores.h"
#include "ui/screens/menus/poster_page.h"
#include "ui/screens/play/play.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

#define SCROLL_EVERY (120 * MILLISECOND)
#define STYLE_SCROLLER ((Style){INK_LEMON, INK_NAVY})

enum { PLAY_ROW, FIRST_CHOICE_ROW };
enum { LIST_COLUMNS = 37, SCROLLER_LEAD = 12 };

typedef struct {
    Screen screen;
    ScoreTable tables[2];               /* the usual one, and that of the game's variant */
    char last_score[RECORDING_ID_SIZE]; /* the game that has just been finished, or empty */
    const char *verdict;                /* on that game, or NULL */
    Poster poster;
    int scrolled;
    Nanos scroll_at;
} GameMenu;

/* The original's verdict is on the score of a whole game, so no other kind gets one. */
static void note_finished_game(Screen *screen, const Session *session)
{
    GameMenu *self = (GameMenu *)screen;
    const Run *run = &session->run;
    const GameInfo *info = run->game->info;
    bool is_classic = run_is_ranked(run) && !*run->meta.kind.daily && session->result.score > 0;
    self->verdict = is_classic && info->verdict ? info->verdict(session->result.score) : NULL;
    copy_string(self->last_score, sizeof self->last_score, session->save.file.id);
}

void game_menu_play(Screen *menu, Session *session, GhostChoice ghost)
{
    GameMenu *self = (GameMenu *)menu;
    self->verdict = NULL;
    *self->last_score = '\0';
    play_open(menu->app, session,
              (PlayOptions){"Back to the menu", ghost, note_finished_game, .opener = menu});
}

static void play(Screen *screen)
{
    App *app = screen->app;
    Run new_run;
    Problem problem;
    if (set_up_game(&app->preferences, screen->game, &new_run, &problem))
        game_menu_play(screen, session_start(&app->sessions, &new_run, -1), (GhostChoice){0});
    else
        dialog_tell(app, "Cannot start the game", problem.text);
}

static void choose_play(Screen *screen, int id)
{
    (void)id;
    play(screen);
}

static void choose_friends(Screen *screen, int id)
{
    (void)id;
    friends_open(screen->app, screen->game);
}

static void choose_scores(Screen *screen, int id)
{
    (void)id;
    screen->app->arcade->open_scores(screen->app->arcade->context, screen->game);
}

static void choose_help(Screen *screen, int id)
{
    (void)id;
    int humans = screen->game->seats_setting ? screen->app->preferences.values[PREFER_HUMANS] : 1;
    game_help_open(screen->app, screen->game, humans);
}

static void fill(Screen *screen, List *list)
{
    const Game *game = screen->game;
    list_add(list, (Row){"Play", game->info->motto, .choose = choose_play});
    game_choices_add(screen, list);
    if (game->seats_setting && !screen->app->arcade)
        list_add(list, (Row){"Play with friends", "Host or join a match over the network.",
                             .choose = choose_friends});
    if (screen->app->arcade)
        list_add(list, (Row){"Scores", "See the best games that were played on this arcade.",
                             .choose = choose_scores});
    list_add(list, (Row){"Help", "Read the aim, the keys and what each thing in the game does.",
                         .choose = choose_help});
}

static bool is_on_play(const Screen *screen)
{
    return screen->list.selected == PLAY_ROW;
}

static bool is_on_choice(const Screen *screen)
{
    const Row *row = list_selected_row(&screen->list);
    return row && row->change;
}

static void change_first_choice(Screen *screen, int by)
{
    const Row *row = &screen->list.entries[FIRST_CHOICE_ROW].row;
    if (row->change)
        row->change(screen, row->id, by);
}

static void first_choice_previous(Screen *screen)
{
    change_first_choice(screen, -1);
}

static void first_choice_next(Screen *screen)
{
    change_first_choice(screen, 1);
}

/* As on the original's title screen, Left and Right choose the level, and fire starts. */
static const Command commands[] = {
    {K_LEFT, "Change", "Change the row under Play.", first_choice_previous, is_on_play,
     .repeats = true},
    {K_RIGHT, "Change", "Change the row under Play.", first_choice_next, is_on_play,
     .repeats = true},
    {0, "Play", "Start the game.", play, is_on_choice, .action = ACT_FIRE},
    {0},
};

static void take_event(Screen *screen, const Event *event)
{
    GameMenu *self = (GameMenu *)screen;
    App *app = screen->app;
    if (event->kind == EVENT_SHOWN) {
        preferences_take_title_defaults(&app->preferences, screen->game);
        suggest_opponent(app, screen->game);
        self->tables[false] = high_scores_read(app, screen->game, false);
        if (screen->game->variant.name)
            self->tables[true] = high_scores_read(app, screen->game, true);
        self->scrolled = 0;
        self->scroll_at = app->now + SCROLL_EVERY;
    } else if (event->kind == EVENT_WAKE) {
        self->scrolled++;
        self->scroll_at = app->now + SCROLL_EVERY;
    }
}

static Wake wake(const Screen *screen)
{
    return wake_at(menu_may_animate(screen->app) ? ((const GameMenu *)screen)->scroll_at : NEVER);
}

static void draw_scroller(const GameMenu *self, Canvas *canvas, Rect row)
{
    Text message = {0};
    text_printf(&message, "%*s", SCROLLER_LEAD, "");
    if (self->verdict)
        text_printf(&message, "%s ... ", self->verdict);
    text_printf(&message, "%s ...", self->screen.game->info->greeting);
    for (int x = 0; x < row.width; x++) {
        char letter = message.data[(size_t)(self->scrolled + x) % message.length];
        canvas_put(canvas, row.x + x, row.y, (uint8_t)letter, STYLE_SCROLLER);
    }
    canvas->scrolling = row;
    canvas->scrolled_to = self->scrolled;
    canvas->scrolled_down = 0;
    text_free(&message);
}

static void draw_panel(const GameMenu *self, Canvas *canvas, Rect panel)
{
    const Game *game = self->screen.game;
    const char *const *aim = game->info->aim;
    if (game->ranking == RANKED_BY_WINNER) {
        draw_line(canvas, panel, STYLE_HEADING, "THE AIM");
        draw_wrapped(canvas, rows_after(panel, 1), STYLE_TEXT,
                     phrase_of("%s %s %s", aim[0], aim[1], aim[2]).text);
        return;
    }
    Settings settings;
    Problem ignored; /* a refused option is reported when the game starts */
    preferences_resolve(&self->screen.app->preferences, game, &settings, &ignored);
    high_scores_draw(&self->tables[is_variant(&settings)], self->last_score, canvas, panel);
}

static void draw(Screen *screen, Canvas *canvas)
{
    GameMenu *self = (GameMenu *)screen;
    Rect room = area_above_footer(screen, canvas);
    room.height--;
    PosterPage page = {screen->game->info->title, screen->game, &self->poster, LIST_COLUMNS,
                       HIGH_SCORES_ROWS};
    Rect panel = poster_page_draw(&page, screen, canvas, room);
    if (panel.height > 0)
        draw_panel(self, canvas, panel);
    draw_scroller(self, canvas, (Rect){0, room.height, room.width, 1});
}

static const ScreenType game_menu_type = {
    .name = "Game menu",
    .about = "Choose Play to start a game. The rows under it choose what you play, and Help "
             "explains the game itself.",
    .commands = commands,
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
};

Screen *game_menu_open(App *app, const Game *game)
{
    GameMenu *self = screen_open(app, &game_menu_type, sizeof *self);
    self->screen.game = game;
    return &self->screen;
}
