/* Walks through the screens by their rows and commands, always heading for the nearest choice that
 * it has not yet tried. Wherever it comes, Esc must lead back and no text may be cut off.
 *
 * PROSPECTOR_WALK_SEED=N takes another walk, and PROSPECTOR_SHOW_WALK=1 prints each move. */
#include "arcade_visit.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "base/words.h"
#include "driver.h"
#include "playing.h"
#include "ui/commands.h"
#include "ui/screens/menus/main_menu.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_MOVES = 200, MOST_TALLIES = 3000, LEAST_STEPS = 300, MOST_STEPS = 8000, WAIT = 0 };

/* Long enough that a key does not seem to be held over from the screen before. */
#define MOMENT (750 * MILLISECOND)

typedef enum { BY_KEYS, BY_MOUSE } Hand;

typedef struct {
    int row; /* the row to choose, or -1 */
    int key; /* otherwise the command's key, or WAIT */
    Phrase name;
    int tool; /* if not 0, the move goes this far along the editor's toolbar instead */
} Move;

/* What the walk has learnt about a screen or a move. */
typedef struct Tally {
    Phrase name;
    int times;
    struct Tally *leads_to; /* for a move: the screen that it led to last time */
    int distance;           /* for a screen: about how many moves away an untried one is */
} Tally;

static Tally tallies[MOST_TALLIES];
static int tally_count;

static Tally *tally_of(const char *name)
{
    for (int i = 0; i < tally_count; i++)
        if (strcmp(tallies[i].name.text, name) == 0)
            return &tallies[i];
    ck_assert_int_lt(tally_count, MOST_TALLIES);
    tallies[tally_count].name = phrase_of("%s", name);
    return &tallies[tally_count++];
}

/* One type of screen serves many places, which the screen below it or its game tell apart. */
static Phrase place_name(void)
{
    static const char *const by_game[] = {"Game menu", "Play", "Results", NULL};
    static const char *const by_screen[] = {"Page of text", "Message", "Text entry", NULL};
    const Screen *screen = app->screens;
    const char *name = screen->type->name;
    if (word_index(name, by_game) >= 0)
        return phrase_of("%s of %s", name, (screen->game ? screen : screen->below)->game->name);
    if (word_index(name, by_screen) >= 0 && screen->below)
        return phrase_of("%s over %s", name, screen->below->type->name);
    return phrase_of("%s screen", name);
}

static bool is_on(const char *name)
{
    return strcmp(screen_name(), name) == 0;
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
    return phrase_of("%s: %s", place_name().text,
                     is_one_of_many ? "others" : entries[index].row.label);
}

static int list_moves(Hand hand, Move *moves)
{
    const Screen *screen = app->screens;
    int count = 0;
    for (int i = 0; i < screen->list.count; i++) {
        const Row *row = &screen->list.entries[i].row;
        if ((row->choose || row->change) && !row->is_heading && !uses_network(row))
            moves[count++] = (Move){i, .name = name_of_row(screen, i)};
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
            moves[count++] = (Move){
                -1, key, .name = phrase_of("%s: %s", place_name().text, key_on_screen(key).text)};
    }
    for (int tool = 1; tool < 8 && hand == BY_KEYS && is_on("Mine editor"); tool++)
        moves[count++] = (Move){-1, .name = phrase_of("Toolbar: %d", tool), .tool = tool};
    if (is_on("Play"))
        moves[count++] = (Move){-1, WAIT, .name = phrase_of("Play: wait")};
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

static void make_move(Hand hand, const Move *move)
{
    const char *before = screen_name();
    int height = stack_height();
    if (move->row >= 0 && hand == BY_KEYS)
        choose_by_keys(move->row);
    else if (move->row >= 0)
        choose_by_mouse(move->row);
    else if (move->tool > 0)
        use_toolbar(move->tool);
    else if (move->key == WAIT)
        pass_time(20 * SECOND);
    else if (hand == BY_KEYS)
        send_key(move->key, STROKE_PRESS);
    else
        click_command(move->key);
    if (move->row < 0 && move->key == K_ESCAPE)
        check_escape(before, height);
}

static void check_text_fits_in(int width, int height)
{
    set_window(width, height);
    ck_assert_msg(!strstr(screen_text(), "…"), "text is cut off:\n%.3900s", screen_text());
}

static void check_text_fits(Rng *rng)
{
    check_text_fits_in(LEAST_WIDTH, LEAST_HEIGHT);
    check_text_fits_in(LEAST_WIDTH + rng_below(rng, 121), LEAST_HEIGHT + rng_below(rng, 20));
    check_text_fits_in(80, 24);
}

static const char *first_unseen(const char *const *names)
{
    for (; *names; names++)
        if (tally_of(*names)->times == 0)
            return *names;
    return NULL;
}

static int cost_of(const Move *move)
{
    const Tally *tally = tally_of(move->name.text);
    return tally->times + (tally->leads_to ? tally->leads_to->distance : 0);
}

/* Returns the tally of the move that it has made. */
static Tally *take_step(Hand hand, Rng *rng)
{
    Move moves[MOST_MOVES];
    int count = list_moves(hand, moves);
    if (count == 0) { /* this screen takes any key as its answer */
        ASSERT_SCREEN("Change key");
        send_key(K_ESCAPE, STROKE_PRESS);
        return NULL;
    }
    int first = rng_below(rng, count);
    const Move *best = &moves[first];
    for (int i = 0; i < count; i++)
        if (cost_of(&moves[(first + i) % count]) < cost_of(best))
            best = &moves[(first + i) % count];
    tally_of(place_name().text)->distance = cost_of(best);
    if (getenv("PROSPECTOR_SHOW_WALK"))
        fprintf(stderr, "%s\n", best->name.text);
    Tally *tally = tally_of(best->name.text);
    tally->times++;
    make_move(hand, best);
    return tally;
}

static void walk(Hand hand, void (*start)(void), const char *const *screens)
{
    const char *seed = getenv("PROSPECTOR_WALK_SEED");
    Rng rng = {seed ? strtoull(seed, NULL, 10) : 1};
    Tally *last_move = NULL;
    for (int step = 0; step < LEAST_STEPS || (first_unseen(screens) && step < MOST_STEPS); step++) {
        pass_time(MOMENT);
        if (!app->screens) {
            start();
            pass_time(MOMENT);
        }
        if (tally_of(screen_name())->times++ < 20 || step % 10 == 0)
            check_text_fits(&rng);
        if (last_move)
            last_move->leads_to = tally_of(place_name().text);
        last_move = take_step(hand, &rng);
    }
    ck_assert_msg(!first_unseen(screens), "%s was never reached", first_unseen(screens));
}

static void start_at_home(void)
{
    restart_app();
    set_option("calm", "on"); /* the bot behind the menu would take most of the test's time */
    main_menu_open(app);
}

static void walk_at_home(Hand hand)
{
    for (int i = 0; i < 2; i++) { /* with two games saved, Continue asks which */
        start_game(games[i]->name);
        press(K_RIGHT);
        press(K_RIGHT);
        restart_app();
    }
    walk(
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

static void start_in_arcade(void)
{
    visit_as("ada");
}

static void walk_in_arcade(Hand hand)
{
    member("ada");
    add_daily_score("pete", 0, "grace", 700);
    add_duel("grace", "ada");
    other_visitor("grace");
    walk(hand, start_in_arcade,
         (const char *const[]){"Main menu", "Daily games", "Races", "Race room", "Matches",
                               "Standings", "Who is here", "Play", NULL});
}

SCREEN_TEST(the_arrows_and_enter_reach_the_arcades_screens)
{
    walk_in_arcade(BY_KEYS);
}

SCREEN_TEST(the_mouse_reaches_the_arcades_screens)
{
    walk_in_arcade(BY_MOUSE);
}
