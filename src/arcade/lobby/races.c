/* The room and the places are one card, which is read afresh as others come, go and finish. */
#include "arcade/lobby/races.h"

#include "arcade/lobby/race.h"
#include "arcade/shadows.h"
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

/* The first game that has stages. */
static const Game *race_game(void)
{
    int index = 0;
    while (games[index + 1] && !games[index]->stages)
        index++;
    return games[index];
}

/* The one of the game's settings that runners may change: the first on its title. */
static Choice choice_of(const Game *game)
{
    Choice choices[MAX_CHOICES];
    title_choices(game, choices);
    return choices[0];
}

static void describe_choice(const Heat *heat, char *text, size_t size)
{
    int index = choice_of(heat->settings.game).setting;
    const Setting *setting = setting_at(heat->settings.game, index);
    Text value = {0};
    setting_format(setting, heat->settings.values[index], &value);
    snprintf(text, size, "%s %s", setting->name, value.data);
    text_free(&value);
}

static void draw_runner(Canvas *canvas, Rect row, const Heat *heat, int lane, bool shows_place)
{
    static const char *const fates[] = {
        [FATE_DIGGING] = "", [FATE_LOST] = "lost, ", [FATE_LEFT] = "left, "};
    static const Colour medals[MAX_SEATS] = {INK_GOLD,   INK_WHITE,  INK_TAN,    INK_SILVER,
                                             INK_SILVER, INK_SILVER, INK_SILVER, INK_SILVER};
    const Runner *runner = &heat->runners[lane];
    int place = heat_place(heat, lane);
    Style style = shows_place ? (Style){medals[place - 1], INK_BLACK} : STYLE_TEXT;
    char result[48] = "";
    if (shows_place && runner->fate == FATE_HOME)
        copy_string(result, sizeof result, duration_of((Nanos)runner->ms * MILLISECOND, true).text);
    else if (shows_place)
        snprintf(result, sizeof result, "%s%" PRIu64 " found", fates[runner->fate], runner->found);
    canvas_printf(canvas, row.x, row.y, style, "%s%-3s   %-12s %15s",
                  lane == heat->lane ? "►" : " ", shows_place ? ordinal(place) : "", runner->name,
                  result);
    canvas_put(canvas, row.x + 5, row.y, (uint8_t)heat_badge(heat, lane),
               (Style){INK_BLACK, INK_ICE});
}

/* Returns the room for hints. */
static Rect draw_card(Hall *hall, const Heat *heat)
{
    Canvas *canvas = hall->app->canvas;
    int lanes[MAX_SEATS], count = heat_order(heat, lanes);
    char choice[32];
    describe_choice(heat, choice, sizeof choice);
    canvas_clear(canvas);
    hall_draw(hall);
    Rect inside = draw_panel_in(canvas, hall_room(canvas), CARD_WIDTH, 2 + MAX_SEATS + HINT_ROWS,
                                heat->starts_at ? "PLACES" : "THE NEXT RACE");
    char line[64];
    snprintf(line, sizeof line, heat->starts_at || heat->lane == NO_LANE ? "%s" : "[◄] %s [►]",
             choice);
    draw_keys_centred(canvas, inside, inside.y, line);
    for (int i = 0; i < count; i++)
        draw_runner(canvas, (Rect){inside.x, inside.y + 2 + i, inside.width, 1}, heat, lanes[i],
                    heat->starts_at);
    return (Rect){inside.x, inside.y + inside.height - 2, inside.width, 2};
}

static void step_choice(Heat *heat, int by)
{
    const Game *game = heat->settings.game;
    Choice choice = choice_of(game);
    const Setting *setting = setting_at(game, choice.setting);
    Settings settings = heat->settings;
    uint64_t value = settings.values[choice.setting] + (uint64_t)by;
    if (value < setting->least || value > setting->most)
        return;
    settings_put(&settings, choice.setting, value);
    heat_change_settings(heat, &settings);
}

/* Anyone may start it, so that one idle runner holds nobody up. False if the runner leaves. */
static bool gather(Hall *hall, Heat *heat)
{
    App *app = hall->app;
    const Keymap *keymap = &app->preferences.keymap;
    while (!heat->starts_at && !app->quitting) {
        Rect hints = draw_card(hall, heat);
        draw_keys_centred(app->canvas, hints, hints.y,
                          heat_count(heat) < FEWEST_RUNNERS
                              ? "Waiting for another to join"
                              : keymap_hint(keymap, "{fire} starts it for everyone").text);
        draw_keys_centred(app->canvas, hints, hints.y + 1, "[Esc] back");
        app_show(app);
        int code = pressed(app_wait(app, clock_now() + LOOK_EVERY, -1));
        Action action = code ? menu_action(keymap, code) : ACT_NOTHING;
        if (action == ACT_PAUSE)
            return false;
        if (action == ACT_FIRE)
            heat_start(heat, clock_now() + COUNTDOWN);
        else if (action == ACT_LEFT || action == ACT_RIGHT)
            step_choice(heat, action == ACT_LEFT ? -1 : 1);
        else
            heat_refresh(heat);
    }
    return !app->quitting;
}

/* True to go on to the next race. */
static bool show_places(Hall *hall, Heat *heat)
{
    App *app = hall->app;
    Keymap keymap = app->preferences.keymap;
    Nanos ready_at = clock_now() + END_KEYS_IGNORED;
    keymap_add_commands(&keymap, "v");
    app_silence(app);
    while (!app->quitting) {
        heat_refresh(heat);
        bool is_on = heat_is_on(heat);
        Rect hints = draw_card(hall, heat);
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
            race_watch(app, heat);
    }
    return false;
}

/* The next race has the next id, so all who go on meet in it. */
static void run_in(Hall *hall, uint64_t id, const Settings *like)
{
    App *app = hall->app;
    Settings settings;
    Problem problem;
    Heat heat;
    int choice = choice_of(race_game()).setting;
    bool goes_on = true,
         good = preferences_resolve(&app->preferences, race_game(), &settings, &problem);
    if (like)
        settings_put(&settings, choice, like->values[choice]);
    while (good && goes_on &&
           (good = heat_join(&heat, id++, &settings, hall->visitor->account.name, &problem))) {
        booth_announce(hall->booth, DOING_A_RACE, NULL, NULL);
        goes_on = gather(hall, &heat);
        if (goes_on)
            race_run(hall, &heat);
        goes_on = goes_on && show_places(hall, &heat);
        settings_put(&settings, choice, heat.settings.values[choice]);
        heat_leave(&heat);
    }
    if (!good)
        message_run(app, "SORRY", problem.text);
}

static void describe_heat(const Heat *heat, MenuItem *item)
{
    int lanes[MAX_SEATS], count = heat_order(heat, lanes);
    char choice[16];
    describe_choice(heat, choice, sizeof choice);
    snprintf(item->text, sizeof item->text, "%s %s +%d, %s", heat->starts_at ? "Watch" : "Join",
             heat->runners[lanes[0]].name, count - 1, choice);
}

void races_run(Hall *hall)
{
    size_t found;
    Heat *heats = heats_read(&found);
    MenuItem *items = allocate((found + 1) * sizeof *items);
    int count = 0;
    for (size_t i = 0; i < found; i++)
        if (heat_is_on(&heats[i])) {
            describe_heat(&heats[i], &items[count]);
            heats[count++] = heats[i];
        }
    items[count] = (MenuItem){.key = 'n', .text = "Open a new race"};
    Menu menu = hall_menu(hall, "RACES", items, count + 1);
    menu.note = "Two to eight start together";
    int choice = menu_run(hall->app, &menu);
    Heat *heat = choice >= 0 && choice < count ? &heats[choice] : NULL;
    if (heat && heat->starts_at) {
        race_watch(hall->app, heat);
        if (show_places(hall, heat))
            run_in(hall, heat->id + 1, &heat->settings);
    } else if (choice != MENU_CANCELLED) {
        run_in(hall, heat ? heat->id : entropy(), NULL);
    }
    free(items);
    free(heats);
}
