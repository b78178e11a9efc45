/* Makes a game's table of commands, and turns keys and clicks into steering. */
#include "ui/screens/play/game_screen.h"

#include "base/wording.h"
#include "ui/commands.h"
#include "ui/sound.h"
#include "ui/steering_options.h"
#include "ui/widgets/footer.h"

#include <stdlib.h>

/* A finger is wider than the figure, so a tap this many columns beside it still counts as on it. */
enum { FINGER_MARGIN = 1 };

static Command *add_diagonals(Command *next)
{
    *next++ = (Command){0, "↖", "Move up and left.", .action = ACT_UP_LEFT};
    *next++ = (Command){0, "↗", "Move up and right.", .action = ACT_UP_RIGHT};
    *next++ = (Command){0, "↙", "Move down and left.", .action = ACT_DOWN_LEFT};
    *next++ = (Command){0, "↘", "Move down and right.", .action = ACT_DOWN_RIGHT};
    return next;
}

/* Adds a command with a key for each player at the keyboard. */
static Command *add_for_players(const GameScreen *self, Command *next, Command command)
{
    if (self->humans == 1)
        *next++ = command;
    Keymap keymap = screen_keymap(&self->screen);
    for (int player = 0; self->humans > 1 && player < MAX_HUMANS; player++) {
        command.key = keymap_key(&keymap, command.action, player == 0 ? FOR_FIRST : FOR_SECOND);
        *next++ = command;
    }
    return next;
}

/* The table depends on the settings, the terminal and the state, so it is made for each picture. */
static void make_commands(GameScreen *self)
{
    const Game *game = self->screen.game;
    Command *next = self->commands;
    if (!game->turn_based && app_key_mode(self->screen.app) == KEYS_LATCH)
        next = add_for_players(self, next, (Command){0, "Stop", "Stop.", .action = ACT_STOP});
    if (game->turn_based && game->info->diagonals && self->humans > 0)
        next = add_diagonals(next);
    if (!self->has_nothing_to_fire)
        next = add_for_players(self, next,
                               (Command){0, self->fire_label.text, "Fire.", .action = ACT_FIRE});
    if (self->humans == 0 && game->seats_setting)
        *next++ = (Command){K_TAB, "Next player", .help = "Follow the next player."};
    else if (game->info->has_map)
        *next++ = (Command){0, "Map", "Show or hide the map.", .action = ACT_MAP};
    *next++ =
        (Command){0, self->humans > 0 ? "Pause" : "Menu", "Open the menu.", .action = ACT_PAUSE};
    *next++ = (Command){0, "Help", "Show the help for this game.", .action = ACT_HELP};
    *next++ = (Command){0,
                        "Sound",
                        "Turn the sound off or on.",
                        sound_toggle,
                        .action = ACT_MUTE,
                        .help_only = true};
    *next = (Command){0};
}

void *game_screen_open(App *app, const ScreenType *type, size_t size, const Game *game)
{
    GameScreen *self = screen_open(app, type, size);
    self->type = *type;
    self->type.commands = self->commands;
    self->type.has_own_keys = true;
    self->type.draws_key_bar = true;
    self->screen.type = &self->type;
    self->screen.game = game;
    self->fire_label = capitalised(game->info->fire);
    make_commands(self);
    return self;
}

static Phrase name_key(const Keymap *keymap, Action action)
{
    return phrase_of("[%s]", key_on_screen(keymap_key(keymap, action, FOR_ANYONE)).text);
}

static void show_keys(GameScreen *self, View *view)
{
    Keymap keymap = screen_keymap(&self->screen);
    self->pause_key = name_key(&keymap, ACT_PAUSE);
    self->fire_key = name_key(&keymap, ACT_FIRE);
    self->forfeit_key = name_key(&keymap, ACT_FORFEIT);
    if (self->humans > 0)
        view->text.keys =
            (KeyHints){self->pause_key.text, self->fire_key.text, self->forfeit_key.text};
    key_bar_show_in(&self->screen, view);
}

void game_screen_draw(GameScreen *self, Presenter *presenter, const void *shown,
                      const void *settled, Canvas *canvas)
{
    const App *app = self->screen.app;
    const GameInfo *info = self->screen.game->info;
    View *view = &presenter->view;
    self->has_nothing_to_fire = info->can_fire && !info->can_fire(shown, view->seat);
    make_commands(self);

    /* Under a menu, the keys of the game do not work, so they are not named. */
    bool is_on_top = screens_top(app) == &self->screen;
    if (is_on_top)
        show_keys(self, view);
    presenter_draw(presenter, shown, settled, is_on_top ? app->now : NEVER, canvas);
    view->text.keys = (KeyHints){0};
    view->text.fit_hint = NULL;

    self->figure = canvas->player_area;
    if (self->figure.width <= 0)
        self->figure = canvas_centred(canvas, 1, 1);
}

Action game_screen_action(const GameScreen *self, const Event *event)
{
    if (event->kind != EVENT_KEY || event->key.stroke != STROKE_PRESS)
        return ACT_NOTHING;
    Keymap keymap = screen_keymap(&self->screen);
    return keymap_find(&keymap, event->key.code).action;
}

Nanos game_screen_seen_at(const GameScreen *self, const Event *event)
{
    return event->read_at - app_lag_allowed(self->screen.app, event->lag);
}

static Action action_towards(int across, int down)
{
    Action action = ACT_UP;
    while (action_ways(action) != held_towards(across, down))
        action++;
    return action;
}

/* What a click on this cell means: fire on the figure, and elsewhere the direction from it. */
static Action action_at(const GameScreen *self, Mouse mouse)
{
    Rect figure = self->figure;
    Rect target = {figure.x - FINGER_MARGIN, figure.y, figure.width + 2 * FINGER_MARGIN,
                   figure.height};
    if (rect_holds(target, mouse.x, mouse.y))
        return ACT_FIRE;

    /* These are from centre to centre, in half columns. A row is as high as two columns. */
    int across = (2 * mouse.x + 1) - (2 * figure.x + figure.width);
    int down = 2 * ((2 * mouse.y + 1) - (2 * figure.y + figure.height));
    bool is_diagonal = abs(across) < 2 * abs(down) && abs(down) < 2 * abs(across);
    if (is_diagonal && self->screen.game->info->diagonals)
        return action_towards(across, down);
    return abs(across) >= abs(down) ? action_towards(across, 0) : action_towards(0, down);
}

/* Lets go of what the finger was holding, and presses the new action, if there is one. */
static void touch(GameScreen *self, Action action, Nanos seen_at)
{
    if (self->touching)
        self->steer(&self->screen, (Press){0, self->touching, STROKE_RELEASE, seen_at});
    self->touching = action;
    if (action)
        self->steer(&self->screen, (Press){0, action, STROKE_PRESS, seen_at});
}

static void steer_by_mouse(GameScreen *self, Mouse mouse, Nanos seen_at)
{
    Action action = action_at(self, mouse);
    /* A finger that slides changes the direction. It never fires, and never takes another turn. */
    bool has_turned = action_ways(self->touching) && action_ways(action) &&
                      action != self->touching && !self->screen.game->turn_based;
    if (mouse.action == MOUSE_PRESS || (mouse.action == MOUSE_DRAG && has_turned))
        touch(self, action, seen_at);
    else if (mouse.action == MOUSE_RELEASE)
        touch(self, ACT_NOTHING, seen_at);
}

static void steer_by_key(GameScreen *self, Key key, Nanos seen_at)
{
    Keymap keymap = screen_keymap(&self->screen);
    Binding binding = keymap_find(&keymap, key.code);
    Action action = binding.action;
    bool steers = action_ways(action) || action == ACT_FIRE || action == ACT_STOP;
    if (steers && key.stroke != STROKE_PASTE)
        self->steer(&self->screen,
                    (Press){binding.second && self->humans > 1, action, key.stroke, seen_at});
}

void game_screen_steer(GameScreen *self, const Event *event)
{
    if (self->humans == 0)
        return;
    if (event->kind == EVENT_KEY)
        steer_by_key(self, event->key, game_screen_seen_at(self, event));
    else if (event->kind == EVENT_MOUSE)
        steer_by_mouse(self, event->mouse, game_screen_seen_at(self, event));
}
