/* The pause menu's rows, and the question that it asks before progress is thrown away. */
#include "ui/screens/play/pause_menu.h"

#include "ui/dialogs/dialog.h"
#include "ui/screens/menus/game_help.h"
#include "ui/screens/play/player_in_view.h"
#include "ui/screens/settings/settings.h"
#include "ui/widgets/card.h"

enum { RETRY, GIVE_UP, WAY_BACK };

typedef struct {
    Screen screen;
    Screen *owner;
    PauseMenu menu;
    const PauseChoice *chosen;
} PauseScreen;

static void resume(Screen *screen)
{
    const PauseScreen *self = (PauseScreen *)screen;
    if (!self->menu.resume || self->menu.resume(self->owner))
        screen_close(screen);
}

static void choose_resume(Screen *screen, int id)
{
    (void)id;
    resume(screen);
}

static void run_chosen(Screen *screen)
{
    const PauseScreen *self = (PauseScreen *)screen;
    screen_close(screen);
    self->chosen->run(self->owner);
}

static const PauseChoice *choice_of(const PauseScreen *self, int id)
{
    const PauseChoice *choices[] = {[RETRY] = &self->menu.retry,
                                    [GIVE_UP] = &self->menu.give_up,
                                    [WAY_BACK] = &self->menu.way_back};
    return choices[id];
}

static void choose(Screen *screen, int id)
{
    PauseScreen *self = (PauseScreen *)screen;
    const PauseChoice *choice = self->chosen = choice_of(self, id);
    if (choice->warning)
        dialog_ask(screen, (Question){"Are you sure?", choice->warning, "Keep playing",
                                      choice->label, run_chosen});
    else
        run_chosen(screen);
}

static void retry(Screen *screen)
{
    choose(screen, RETRY);
}

static bool can_retry(const Screen *screen)
{
    return ((const PauseScreen *)screen)->menu.retry.run != NULL;
}

static void show_help(Screen *screen)
{
    game_help_open(screen->app, screen->game, ((PauseScreen *)screen)->menu.humans);
}

static void choose_help(Screen *screen, int id)
{
    (void)id;
    show_help(screen);
}

static void choose_settings(Screen *screen, int id)
{
    (void)id;
    settings_open(screen->app, screen->game);
}

static void choose_quit(Screen *screen, int id)
{
    (void)id;
    screen->app->quitting = true;
}

static void add_choice(const PauseScreen *self, List *list, int id)
{
    const PauseChoice *choice = choice_of(self, id);
    if (choice->run)
        list_add(list, (Row){choice->label, choice->help, choose, .id = id});
}

static void fill(Screen *screen, List *list)
{
    const PauseScreen *self = (PauseScreen *)screen;
    list_add(list, (Row){"Resume", "Go back to the game.", .choose = choose_resume});
    add_choice(self, list, RETRY);
    list_add(list, (Row){"Help", "Read about the aim and the keys.", .choose = choose_help});
    list_add(list, (Row){"Settings", "Change the controls, the display and the sound.",
                         .choose = choose_settings});
    add_choice(self, list, GIVE_UP);
    add_choice(self, list, WAY_BACK);
    list_add(list, (Row){"Quit", self->menu.quit_help, .choose = choose_quit});
}

static void draw(Screen *screen, Canvas *canvas)
{
    const PauseMenu *menu = &((PauseScreen *)screen)->menu;
    Card card = {.title = menu->title ? menu->title : "Paused"};
    /* In a narrow window, leaving the figure in view would hide most of the rows. */
    if (canvas->width >= 2 * LEAST_WIDTH)
        card.keep_clear = area_round_figure(canvas);
    if (menu->reason)
        card_add(&card, INK_WHITE, "%s", menu->reason);
    card_draw(&card, screen, canvas);
}

static const Command commands[] = {
    {'r', "Retry", "Start again from the beginning.", retry, .is_available = can_retry},
    {K_ESCAPE, "Resume", "Go back to the game.", .run = resume},
    {'?', "Help", "Read about the aim and the keys.", .run = show_help},
    {0},
};

static const ScreenType pause_type = {
    .name = "Pause menu",
    .commands = commands,
    .fill = fill,
    .draw = draw,
    .is_overlay = true,
};

void pause_menu_open(Screen *owner, PauseMenu menu)
{
    PauseScreen *self = screen_open(owner->app, &pause_type, sizeof *self);
    self->screen.game = owner->game;
    self->owner = owner;
    self->menu = menu;
}
