/* The race menus. One card shows both the waiting runners and the results, and is refreshed as
 * others join, leave and finish. */
#include "arcade/screens/race_menu.h"

#include "arcade/screens/live_ghosts.h"
#include "arcade/screens/race_play.h"
#include "base/entropy.h"
#include "base/memory.h"
#include "ui/screens/title_choices.h"
#include "ui/widgets/panel.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define LOOK_EVERY (200 * MILLISECOND)
#define COUNTDOWN (4 * SECOND)

enum { CARD_WIDTH = LEAST_WIDTH - 4, HINT_ROWS = 3 };

/* Returns the game that is raced, which is the first that has stages. */
static const Game *race_game(void)
{
    int index = 0;
    while (games[index + 1] && !games[index]->stages)
        index++;
    return games[index];
}

/* Returns the one setting that runners may change: the first on the game's title screen. */
static Choice choice_of(const Game *game)
{
    Choice choices[MAX_CHOICES];
    title_choices(game, choices);
    return choices[0];
}

static void describe_choice(const Race *race, char *text, size_t size)
{
    int index = choice_of(race->settings.game).setting;
    const Setting *setting = setting_at(race->settings.game, index);
    Text value = {0};
    setting_format(setting, race->settings.values[index], &value);
    snprintf(text, size, "%s %s", setting->name, value.data);
    text_free(&value);
}

static void draw_runner(Canvas *canvas, Rect row, const Race *race, int lane, bool shows_place)
{
    static const char *const statuses[] = {
        [RUNNER_DIGGING] = "", [RUNNER_LOST] = "lost, ", [RUNNER_LEFT] = "left, "};
    static const Colour medals[MAX_SEATS] = {INK_GOLD,   INK_WHITE,  INK_TAN,    INK_SILVER,
                                             INK_SILVER, INK_SILVER, INK_SILVER, INK_SILVER};
    const Runner *runner = &race->runners[lane];
    int place = race_place(race, lane);
    Style style = shows_place ? (Style){medals[place - 1], INK_BLACK} : STYLE_TEXT;
    char result[48] = "";
    if (shows_place && runner->status == RUNNER_HOME)
        copy_string(result, sizeof result, duration_of((Nanos)runner->ms * MILLISECOND, true).text);
    else if (shows_place)
        snprintf(result, sizeof result, "%s%" PRIu64 " found", statuses[runner->status],
                 runner->found);
    canvas_printf(canvas, row.x, row.y, style, "%s%-3s   %-12s %15s",
                  lane == race->lane ? "►" : " ", shows_place ? ordinal(place) : "", runner->name,
                  result);
    canvas_put(canvas, row.x + 5, row.y, (uint8_t)race_badge(race, lane),
               (Style){INK_BLACK, INK_ICE});
}

/* Draws the list of runners, and returns the area left for key hints. */
static Rect draw_card(Lobby *lobby, const Race *race)
{
    Canvas *canvas = lobby->app->canvas;
    int lanes[MAX_SEATS], count = race_order(race, lanes);
    char choice[32];
    describe_choice(race, choice, sizeof choice);
    canvas_clear(canvas);
    lobby_draw_backdrop(lobby);
    Rect inside =
        draw_panel_in(canvas, lobby_panel_area(canvas), CARD_WIDTH, 2 + MAX_SEATS + HINT_ROWS,
                      race->starts_at ? "PLACES" : "THE NEXT RACE");
    char line[64];
    snprintf(line, sizeof line, race->starts_at || race->lane == NO_LANE ? "%s" : "[◄] %s [►]",
             choice);
    draw_keys_centred(canvas, inside, inside.y, line);
    for (int i = 0; i < count; i++)
        draw_runner(canvas, (Rect){inside.x, inside.y + 2 + i, inside.width, 1}, race, lanes[i],
                    race->starts_at);
    return (Rect){inside.x, inside.y + inside.height - 2, inside.width, 2};
}

static void step_choice(Race *race, int by)
{
    const Game *game = race->settings.game;
    Choice choice = choice_of(game);
    const Setting *setting = setting_at(game, choice.setting);
    Settings settings = race->settings;
    uint64_t value = settings.values[choice.setting] + (uint64_t)by;
    if (value < setting->least || value > setting->most)
        return;
    settings_put(&settings, choice.setting, value);
    race_change_settings(race, &settings);
}

/* Waits for the race to start. Anyone may start it, so that an idle runner holds nobody up. Returns
 * false if the runner leaves. */
static bool wait_for_start(Lobby *lobby, Race *race)
{
    App *app = lobby->app;
    const Keymap *keymap = &app->preferences.keymap;
    while (!race->starts_at && !app->quitting) {
        Rect hints = draw_card(lobby, race);
        draw_keys_centred(app->canvas, hints, hints.y,
                          race_count(race) < FEWEST_RUNNERS
                              ? "Waiting for another to join"
                              : keymap_hint(keymap, "{fire} starts it for everyone").text);
        draw_keys_centred(app->canvas, hints, hints.y + 1, "[Esc] back");
        app_show(app);
        int code = pressed(app_wait(app, clock_now() + LOOK_EVERY, -1));
        Action action = code ? menu_action(keymap, code) : ACT_NOTHING;
        if (action == ACT_PAUSE)
            return false;
        if (action == ACT_FIRE)
            race_start(race, clock_now() + COUNTDOWN);
        else if (action == ACT_LEFT || action == ACT_RIGHT)
            step_choice(race, action == ACT_LEFT ? -1 : 1);
        else
            race_refresh(race);
    }
    return !app->quitting;
}

/* Shows the results, and returns true if the viewer wants the next race. */
static bool show_places(Lobby *lobby, Race *race)
{
    App *app = lobby->app;
    Keymap keymap = app->preferences.keymap;
    Nanos ready_at = clock_now() + END_KEYS_IGNORED;
    keymap_add_commands(&keymap, "v");
    app_silence(app);
    while (!app->quitting) {
        race_refresh(race);
        bool is_on = race_is_unfinished(race);
        Rect hints = draw_card(lobby, race);
        draw_keys_centred(app->canvas, hints, hints.y,
                          keymap_hint(&keymap, "{fire} on to the next race").text);
        draw_keys_centred(
            app->canvas, hints, hints.y + 1,
            keymap_hint(&keymap, is_on ? "{v} watch the rest  [Esc] back" : "[Esc] back").text);
        app_show(app);
        int code = freshly_pressed(app_wait(app, is_on ? clock_now() + LOOK_EVERY : NEVER, -1));
        Action action = code ? menu_action(&keymap, code) : ACT_NOTHING;
        if (action == ACT_PAUSE || (action == ACT_FIRE && clock_now() >= ready_at))
            return action == ACT_FIRE;
        if (code && keymap_find(&keymap, code).command == 'v')
            race_watch(app, race);
    }
    return false;
}

/* Joins one race after another. The next race has the next id, so all who go on meet in it. */
static void join_races(Lobby *lobby, uint64_t id, const Settings *like)
{
    App *app = lobby->app;
    Settings settings;
    Problem problem;
    Race race;
    int choice = choice_of(race_game()).setting;
    bool goes_on = true,
         good = preferences_resolve(&app->preferences, race_game(), &settings, &problem);
    if (like)
        settings_put(&settings, choice, like->values[choice]);
    while (good && goes_on &&
           (good = race_join(&race, id++, &settings, lobby->visitor->account.name, &problem))) {
        slot_announce(lobby->slot, DOING_A_RACE, NULL, NULL);
        goes_on = wait_for_start(lobby, &race);
        if (goes_on)
            race_play(lobby, &race);
        goes_on = goes_on && show_places(lobby, &race);
        settings_put(&settings, choice, race.settings.values[choice]);
        race_leave(&race);
    }
    if (!good)
        message_run(app, "SORRY", problem.text);
}

static void describe_race(const Race *race, MenuItem *item)
{
    int lanes[MAX_SEATS], count = race_order(race, lanes);
    char choice[16];
    describe_choice(race, choice, sizeof choice);
    snprintf(item->text, sizeof item->text, "%s %s +%d, %s", race->starts_at ? "Watch" : "Join",
             race->runners[lanes[0]].name, count - 1, choice);
}

void race_menu_run(Lobby *lobby)
{
    size_t found;
    Race *races = races_read(&found);
    MenuItem *items = allocate((found + 1) * sizeof *items);
    int count = 0;
    for (size_t i = 0; i < found; i++)
        if (race_is_unfinished(&races[i])) {
            describe_race(&races[i], &items[count]);
            races[count++] = races[i];
        }
    items[count] = (MenuItem){.key = 'n', .text = "Open a new race"};
    Menu menu = lobby_menu(lobby, "RACES", items, count + 1);
    menu.note = "Two to eight start together";
    int choice = menu_run(lobby->app, &menu);
    Race *race = choice >= 0 && choice < count ? &races[choice] : NULL;
    if (race && race->starts_at) {
        race_watch(lobby->app, race);
        if (show_places(lobby, race))
            join_races(lobby, race->id + 1, &race->settings);
    } else if (choice != MENU_CANCELLED) {
        join_races(lobby, race ? race->id : entropy(), NULL);
    }
    free(items);
    free(races);
}
