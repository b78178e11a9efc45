/* Walks through the screens by their rows and commands, and tries every choice once. It comes to
 * each by the shortest route from a fresh start, so what it reaches does not depend on luck.
 * Wherever it comes, Esc must lead back and no text may be cut off.
 *
 * PROSPECTOR_WALK_SEED=N changes the order of the choices and the sizes of the windows.
 * PROSPECTOR_WALK_SIZES=N tries so many sizes at each place, and PROSPECTOR_SHOW_WALK=1 prints each
 * route. */
#include "arcade_visit.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "base/words.h"
#include "driver.h"
#include "playing.h"
#include "ui/commands.h"
#include "ui/screens/menus/main_menu.h"
#include "ui/screens/play/play_state.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_MOVES = 200, MOST_ROUTES = 2000, MOST_SCREENS = 100 };

/* Long enough that a key does not seem to be held over from the screen before. */
#define MOMENT (750 * MILLISECOND)

typedef enum { BY_KEYS, BY_MOUSE } Hand;
typedef enum { CHOOSE_ROW, RUN_COMMAND, USE_TOOL, START_PLAYING } MoveKind;

typedef struct {
    MoveKind kind;
    int which; /* the row, the command's key, or the steps along the editor's toolbar */
    Phrase name;
} Move;

/* A move, and the route that leads to the place where it can be made. */
typedef struct Route {
    const struct Route *before; /* NULL on the first screen */
    Phrase move_name;
    int length; /* in moves, with this one */
} Route;

typedef struct {
    Hand hand;
    Rng rng;
    Route routes[MOST_ROUTES]; /* in the order in which they were found */
    int route_count;
    const char *screens_seen[MOST_SCREENS + 1];
    int screen_count;
} Walk;

static int number_from_environment(const char *name, int otherwise)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : otherwise;
}

static bool is_on(const char *name)
{
    return app->screens && strcmp(app->screens->type->name, name) == 0;
}

static bool is_waiting_to_start(void)
{
    return is_on("Play") && ((const Play *)app->screens)->phase == PLAY_READY;
}

/* One type of screen serves many places, which the screen below it or its game tell apart. */
static Phrase name_of_place(const Screen *screen)
{
    static const char *const by_game[] = {"Game menu", "Play", "Results", NULL};
    static const char *const by_screen[] = {"Page of text", "Message", "Text entry", NULL};
    const char *name = screen->type->name;
    if (word_index(name, by_game) >= 0)
        return phrase_of("%s of %s", name, screen->game->name);
    if (word_index(name, by_screen) >= 0 && screen->below)
        return phrase_of("%s over %s", name, screen->below->type->name);
    if (strcmp(name, "Records") == 0)
        return phrase_of("%s showing %s", name, screen->list.entries[1].row.value);
    if (strcmp(name, "Pause menu") == 0) /* it has more rows once play has begun */
        return phrase_of("%s of %s with %d rows", name, screen->game->name, screen->list.count);
    return phrase_of("%s", name);
}

static Phrase name_of_move(const char *choice)
{
    return phrase_of("%s%s: %s", name_of_place(app->screens).text,
                     is_waiting_to_start() ? ", ready" : "", choice);
}

/* These rows would start a server or connect to one. friends.c tests the screens behind them. */
static bool uses_network(const Row *row)
{
    return is_on("Play with friends") || is_on("Matches") || strstr(row->label, "Join");
}

/* Rows that share a handler are much alike, so all but the first few count as one choice. */
static Phrase name_of_row(const Screen *screen, int index)
{
    const ListEntry *entries = screen->list.entries;
    int alike = 0;
    for (int i = 0; i < index; i++)
        alike += entries[i].row.choose == entries[index].row.choose &&
                 entries[i].row.change == entries[index].row.change;
    bool is_one_of_many = alike >= 3 && !is_on("Main menu");
    return name_of_move(is_one_of_many ? "others" : entries[index].row.label);
}

static int list_moves(Hand hand, Move *moves)
{
    const Screen *screen = app->screens;
    int count = 0;
    for (int i = 0; i < screen->list.count; i++) {
        const Row *row = &screen->list.entries[i].row;
        if ((row->choose || row->change) && !row->is_heading && !uses_network(row))
            moves[count++] = (Move){CHOOSE_ROW, i, name_of_row(screen, i)};
    }
    CommandSet set = commands_of(screen);
    for (int i = 0; i < set.count; i++) {
        int key = set.all[i].key;
        bool is_plain = key == K_ENTER || key == K_ESCAPE || (key >= K_UP && key <= K_RIGHT);
        bool works_on_list = set.all[i].is_standard && key != K_ESCAPE && key != '?';
        bool is_on_bar = false;
        for (int target = 0; target < screen->key_bar.target_count; target++)
            is_on_bar |= screen->key_bar.targets[target].command == set.all[i].command;
        if (!works_on_list && (hand == BY_MOUSE ? is_on_bar : is_plain))
            moves[count++] = (Move){RUN_COMMAND, key, name_of_move(key_on_screen(key).text)};
    }
    for (int tool = 1; tool < 8 && hand == BY_KEYS && is_on("Mine editor"); tool++)
        moves[count++] = (Move){USE_TOOL, tool, phrase_of("Toolbar: %d", tool)};
    if (is_waiting_to_start())
        moves[count++] = (Move){START_PLAYING, .name = name_of_move("start")};
    return count;
}

static void tap(int x, int y)
{
    send_mouse(MOUSE_PRESS, x, y);
    send_mouse(MOUSE_RELEASE, x, y);
}

static void choose_by_keys(int row)
{
    const List *list = &app->screens->list;
    for (int tries = 0; list->selected != row; tries++) {
        ck_assert_msg(tries < list->count, "Down does not reach row %d:\n%s", row, screen_text());
        pass_time(tries ? SECOND / 8 : 0);
        send_key(K_DOWN, STROKE_PRESS);
    }
    send_key(K_ENTER, STROKE_PRESS);
}

static void choose_by_mouse(int row)
{
    const List *list = &app->screens->list;
    for (int tries = 0; row < list->first_shown || row >= list->first_shown + list->area.height;
         tries++) {
        ck_assert_msg(tries < list->count, "the wheel misses row %d:\n%s", row, screen_text());
        send_mouse(row < list->first_shown ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN, 0, 0);
    }
    tap(list->area.x + 3, list->area.y + row - list->first_shown);
}

static void click_command(int key)
{
    const KeyBar *bar = &app->screens->key_bar;
    CommandSet set = commands_of(app->screens);
    for (int i = 0; i < set.count; i++)
        for (int target = 0; target < bar->target_count; target++)
            if (set.all[i].key == key && set.all[i].command == bar->targets[target].command) {
                tap(bar->area.x + (target ? bar->targets[target - 1].end : 0), bar->area.y);
                return;
            }
}

static int stack_height(void)
{
    int height = 0;
    for (const Screen *screen = app->screens; screen; screen = screen->below)
        height++;
    return height;
}

/* Esc closes the screen, but it pauses a game, and on the main menu it selects Quit. */
static void check_escape(const char *before, int height)
{
    if (strcmp(before, "Play") == 0)
        ASSERT_SCREEN("Pause menu");
    else if (strcmp(before, "Main menu") == 0)
        ck_assert_str_eq(list_selected_row(&app->screens->list)->label, "Quit");
    else
        ck_assert_msg(stack_height() < height || !is_on(before), "Esc does not leave %s:\n%s",
                      before, screen_text());
}

/* The editor's toolbar lies above the mine's top row. */
static void use_toolbar(int steps_left)
{
    for (int i = 0; i < 20; i++)
        send_key(K_UP, STROKE_PRESS);
    for (int i = 0; i < steps_left; i++)
        send_key(K_LEFT, STROKE_PRESS);
    send_key(K_ENTER, STROKE_PRESS);
}

static void start_playing(Hand hand)
{
    if (hand == BY_KEYS)
        send_key(K_RIGHT, STROKE_PRESS);
    else
        tap(canvas.player_area.x + 3 * canvas.player_area.width, canvas.player_area.y);
}

static void make_move(Hand hand, const Move *move)
{
    const char *before = app->screens->type->name;
    int height = stack_height();
    if (move->kind == CHOOSE_ROW && hand == BY_KEYS)
        choose_by_keys(move->which);
    else if (move->kind == CHOOSE_ROW)
        choose_by_mouse(move->which);
    else if (move->kind == USE_TOOL)
        use_toolbar(move->which);
    else if (move->kind == START_PLAYING)
        start_playing(hand);
    else if (hand == BY_KEYS)
        send_key(move->which, STROKE_PRESS);
    else
        click_command(move->which);
    if (move->kind == RUN_COMMAND && move->which == K_ESCAPE)
        check_escape(before, height);
    pass_time(MOMENT);
}

static void check_text_fits_in(int width, int height)
{
    set_window(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (canvas_cell(&canvas, x, y)->glyph == U'…')
                ck_abort_msg("text is cut off at %dx%d:\n%.3900s", width, height, screen_text());
}

static void check_text_fits(Rng *rng)
{
    check_text_fits_in(LEAST_WIDTH, LEAST_HEIGHT);
    for (int left = number_from_environment("PROSPECTOR_WALK_SIZES", 1); left > 0; left--) {
        int most_added = rng_below(rng, 2) ? 45 : 160; /* small windows cut text most often */
        int width = LEAST_WIDTH + rng_below(rng, most_added + 1);
        check_text_fits_in(width, LEAST_HEIGHT + rng_below(rng, most_added * 3 / 10));
    }
    check_text_fits_in(80, 24);
}

static const char *move_of(const Route *route, int index)
{
    while (route->before && route->length > index + 1)
        route = route->before;
    return route->move_name.text;
}

/* Returns false if the move is no longer there. An arcade remembers what earlier routes did. */
static bool make_named_move(const Walk *walk, const char *name, bool is_new)
{
    Move moves[MOST_MOVES];
    int count = app->screens ? list_moves(walk->hand, moves) : 0;
    for (const Move *move = moves; move < moves + count; move++) {
        if (strcmp(move->name.text, name) != 0)
            continue;
        if (!is_new && move->kind == CHOOSE_ROW && walk->hand == BY_KEYS)
            app->screens->list.selected = move->which; /* an earlier route has tried the way */
        make_move(walk->hand, move);
        return true;
    }
    return false;
}

static bool follow(const Walk *walk, const Route *route)
{
    for (int i = 0; i < route->length; i++)
        if (!make_named_move(walk, move_of(route, i), i == route->length - 1))
            return false;
    return true;
}

static void add_route(Walk *walk, Route route)
{
    for (int i = 0; i < walk->route_count; i++)
        if (strcmp(walk->routes[i].move_name.text, route.move_name.text) == 0)
            return;
    ck_assert_int_lt(walk->route_count, MOST_ROUTES);
    walk->routes[walk->route_count++] = route;
}

/* Checks the place that a route has led to, and notes the moves that are new there. */
static void look_round(Walk *walk, const Route *route)
{
    const char *name = app->screens->type->name;
    if (word_index(name, walk->screens_seen) < 0) {
        ck_assert_int_lt(walk->screen_count, MOST_SCREENS);
        walk->screens_seen[walk->screen_count++] = name;
    }
    Move moves[MOST_MOVES];
    int count = list_moves(walk->hand, moves), known = walk->route_count;
    if (count == 0)
        ASSERT_SCREEN("Change key"); /* it takes any key as its answer */
    int first = rng_below(&walk->rng, max_int(count, 1));
    for (int i = 0; i < count; i++)
        add_route(walk,
                  (Route){route, moves[(first + i) % count].name, route ? route->length + 1 : 1});

    check_text_fits(&walk->rng);
    /* Each row has its own help, and often its own panel. */
    for (int i = 0; i < count && walk->route_count > known; i++)
        if (moves[i].kind == CHOOSE_ROW) {
            app->screens->list.selected = moves[i].which;
            check_text_fits(&walk->rng);
        }
}

static void print_route(const Route *route)
{
    for (int i = 0; i < route->length; i++)
        fprintf(stderr, "%s%s", move_of(route, i), i < route->length - 1 ? " > " : "\n");
}

static void walk_everywhere(Hand hand, void (*start)(const char *first_move),
                            const char *const *screens)
{
    Walk *walk = allocate(sizeof *walk);
    walk->hand = hand;
    walk->rng = (Rng){(uint64_t)number_from_environment("PROSPECTOR_WALK_SEED", 1)};
    start(NULL);
    look_round(walk, NULL);
    for (const Route *route = walk->routes; route < walk->routes + walk->route_count; route++) {
        if (getenv("PROSPECTOR_SHOW_WALK"))
            print_route(route);
        start(move_of(route, 0));
        if (follow(walk, route) && app->screens)
            look_round(walk, route);
    }
    for (; *screens; screens++)
        ck_assert_msg(word_index(*screens, walk->screens_seen) >= 0, "%s was never reached",
                      *screens);
    free(walk);
}

/* Records needs a finished game, and Continue asks which game only if two are saved. */
static void play_three_games(void)
{
    for (int i = 0; i < 3; i++) {
        start_game("pete");
        send_key(K_DOWN, STROKE_PRESS);
        pass_time(MOMENT);
        if (i == 0)
            play_finish_session((Play *)app->screens);
        screens_close_all(app);
    }
}

static void start_at_home(const char *first_move)
{
    driver_stop();
    driver_start();
    if (!first_move || strstr(first_move, "Continue") || strstr(first_move, "Records"))
        play_three_games();
    set_option("calm", "on"); /* the bot behind the menu would take most of the test's time */
    main_menu_open(app);
    pass_time(MOMENT);
}

static void walk_at_home(Hand hand)
{
    walk_everywhere(
        hand, start_at_home,
        (const char *const[]){
            "Main menu",   "Saved games",  "Campaign",      "Game menu",        "Play with friends",
            "Daily games", "Your mines",   "Your mine",     "Mine editor",      "Mine settings",
            "Records",     "Stored game",  "Replay viewer", "Settings",         "Change keys",
            "Change key",  "Play",         "Pause menu",    "Results",          "Rewind",
            "Message",     "Page of text", "Text entry",    "Menu of commands", NULL});
}

SCREEN_TEST(the_arrows_and_enter_reach_every_screen)
{
    walk_at_home(BY_KEYS);
}

SCREEN_TEST(the_mouse_reaches_every_screen)
{
    walk_at_home(BY_MOUSE);
}

static void start_in_arcade(const char *first_move)
{
    (void)first_move;
    visit_as("ada");
    pass_time(MOMENT);
}

static void walk_in_arcade(Hand hand)
{
    member("ada");
    add_daily_score("pete", 0, "grace", 700);
    add_duel("grace", "ada");
    other_visitor("grace");
    walk_everywhere(hand, start_in_arcade,
                    (const char *const[]){"Main menu", "Daily games", "Races", "Race room",
                                          "Matches", "Standings", "Who is here", "Play", NULL});
}

SCREEN_TEST(the_arrows_and_enter_reach_the_arcades_screens)
{
    walk_in_arcade(BY_KEYS);
}

SCREEN_TEST(the_mouse_reaches_the_arcades_screens)
{
    walk_in_arcade(BY_MOUSE);
}
