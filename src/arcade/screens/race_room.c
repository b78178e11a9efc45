/* Waits for a race to start, opens the play screen, and shows the places as others finish. */
#include "arcade/screens/race_room.h"

#include "arcade/policy/race_results.h"
#include "arcade/screens/lobby_page.h"
#include "arcade/screens/presence.h"
#include "arcade/screens/race_play.h"
#include "arcade/screens/race_watch.h"
#include "arcade/screens/rules.h"
#include "arcade/screens/stored_games.h"
#include "base/entropy.h"
#include "base/numbers.h"
#include "ui/dialogs/dialog.h"

#include <inttypes.h>

#define LOOK_EVERY (500 * MILLISECOND) /* while others are still digging */
#define COUNTDOWN (4 * SECOND)

typedef struct {
    Screen screen;
    Race race;
    bool has_played;
    Nanos look_at;
    char challenged[NAME_SIZE]; /* empty unless a member has been asked to come */
} RaceRoom;

const Game *race_game(void)
{
    int index = 0;
    while (games[index + 1] && !games[index]->stages)
        index++;
    return games[index];
}

const MenuSetting *race_setting(const Game *game)
{
    return &game->info->menu_settings[0];
}

Phrase race_setting_value(const Race *race)
{
    int index = race_setting(race->settings.game)->setting;
    Text value = {0};
    setting_format(setting_at(race->settings.game, index), race->settings.values[index], &value);
    Phrase phrase = phrase_of("%s", text_string(&value));
    text_free(&value);
    return phrase;
}

static void look(RaceRoom *self)
{
    Screen *screen = &self->screen;
    Race *race = &self->race;
    if (!self->has_played && race->lane != NO_LANE)
        presence_read(lobby_of(screen));
    race_refresh(race);
    self->look_at = screen->app->now + LOOK_EVERY;
    if (race->lane == NO_LANE)
        return;
    Phrase id = phrase_of("%" PRIu64, race->id);
    slot_announce_room(lobby_of(screen)->slot, DOING_A_RACE, race->starts_at ? NULL : id.text,
                       self->challenged);
    if (race->starts_at && !self->has_played) {
        self->has_played = true;
        screen->list.has_selection = false;
        screen_close_above(screen);
        race_play_open(screen->app, race);
    }
}

/* Anyone may start the race, so that an idle runner holds nobody up. */
static void start(Screen *screen, int id)
{
    (void)id;
    RaceRoom *self = (RaceRoom *)screen;
    race_start(&self->race, screen->app->now + COUNTDOWN);
    if (!self->race.starts_at)
        app_notice(screen->app, "A race needs at least two players.");
    look(self);
}

static void change_setting(Screen *screen, int index, int by)
{
    Race *race = &((RaceRoom *)screen)->race;
    Settings settings = race->settings;
    const Setting *setting = setting_at(settings.game, index);
    int step = wrap_int((int)(settings.values[index] - setting->least) + by,
                        (int)(setting->most - setting->least) + 1);
    settings_put(&settings, index, setting->least + (uint64_t)step);
    race_change_settings(race, &settings);
}

/* The next race has the next id, so all who go on meet in it. */
static void join_next(Screen *screen, int id)
{
    (void)id;
    const Race *race = &((RaceRoom *)screen)->race;
    screen_close(screen);
    race_room_join(screen->app, race->id + 1, &race->settings);
}

static void watch_rest(Screen *screen)
{
    race_watch_open(screen->app, &((RaceRoom *)screen)->race);
}

static void choose_watch(Screen *screen, int id)
{
    (void)id;
    watch_rest(screen);
}

static bool can_watch(const Screen *screen)
{
    const Race *race = &((const RaceRoom *)screen)->race;
    return race->starts_at && race_is_unfinished(race);
}

static void add_waiting_rows(const RaceRoom *self, List *list)
{
    const Race *race = &self->race;
    const MenuSetting *setting = race_setting(race->settings.game);
    bool is_alone = race_count(race) < FEWEST_RUNNERS;
    list_add(list, (Row){"Start the race",
                         is_alone ? "The race can start once another player has joined."
                                  : "Start the race for everyone who is here.",
                         .choose = start});
    list_add(list, (Row){setting->label, "Anyone in the room can change this for all.",
                         .change = change_setting, .value = race_setting_value(race).text,
                         .id = setting->setting});
    Phrase waiting =
        phrase_of("Waiting for %s.", *self->challenged ? self->challenged : "another player");
    list_add_section(list, is_alone ? waiting.text : "READY TO RACE");
    for (int lane = 0; lane < MAX_SEATS; lane++) {
        const char *name = race->runners[lane].name;
        Phrase help = phrase_of("The ghost of %s is marked %c.", name, race_badge(race, lane));
        if (*name)
            list_add(list, (Row){phrase_of("%c  %s", race_badge(race, lane), name).text, help.text,
                                 .ink = lane == race->lane ? INK_LIME : 0});
    }
}

static void add_result_rows(const Race *race, List *list)
{
    int lanes[MAX_SEATS], count = race_order(race, lanes);
    list_add(list, (Row){"Next race", "Race again, with all the others who choose this.",
                         .choose = join_next});
    if (race_is_unfinished(race))
        list_add(list, (Row){"Watch the rest", "Follow those who are still digging.",
                             .choose = choose_watch});
    list_add_section(list, race_is_unfinished(race) ? "PLACES SO FAR" : "FINAL PLACES");
    for (int i = 0; i < count; i++) {
        SeatRecord seat = race_seat(race, lanes[i]);
        bool is_over = race->runners[lanes[i]].status != RUNNER_DIGGING;
        list_add(list,
                 (Row){seat_line(&seat, KIND_RACE, is_over).text,
                       is_over ? "This player's race is over." : "This player is still digging.",
                       .ink = lanes[i] == race->lane ? INK_LIME : ink_of_place(seat.place)});
    }
}

static void fill(Screen *screen, List *list)
{
    const Race *race = &((RaceRoom *)screen)->race;
    if (race->starts_at)
        add_result_rows(race, list);
    else
        add_waiting_rows((RaceRoom *)screen, list);
}

static void take_event(Screen *screen, const Event *event)
{
    RaceRoom *self = (RaceRoom *)screen;
    if (event->kind == EVENT_SHOWN && self->has_played)
        stale_keys_note_unexpected_screen(&screen->app->stale_keys, screen->app->now);
    if (event->kind == EVENT_SHOWN || event->kind == EVENT_WAKE)
        look(self);
}

/* The race may start while its help is being read. */
static Wake wake(const Screen *screen)
{
    const RaceRoom *self = (const RaceRoom *)screen;
    bool is_shown = screen == screens_top(screen->app);
    if (self->race.lane != NO_LANE && !self->has_played)
        return presence_wake(screen);
    return wake_at(is_shown && race_is_unfinished(&self->race) ? self->look_at : NEVER);
}

static void draw(Screen *screen, Canvas *canvas)
{
    lobby_page_draw(screen, canvas, screen->game, "HOW A RACE WORKS", RACE_RULES);
}

static void release(Screen *screen)
{
    Race *race = &((RaceRoom *)screen)->race;
    if (race->lane != NO_LANE)
        race_leave(race);
    slot_announce(lobby_of(screen)->slot, NULL, NULL, NULL);
}

static const ScreenType room_type = {
    .name = "Race room",
    .about = RACE_RULES,
    .commands = (const Command[]){{'w', "Watch", "Follow those who are still digging.", watch_rest,
                                   can_watch, .help_only = true},
                                  {0}},
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
    .release = release,
    .keeps_running = true,
};

static RaceRoom *open_room(App *app, const Race *race)
{
    RaceRoom *self = screen_open(app, &room_type, sizeof *self);
    self->race = *race;
    self->screen.game = race->settings.game;
    return self;
}

/* Returns NULL, after saying why, if the race cannot be joined. */
static RaceRoom *join(App *app, uint64_t id, const Settings *earlier)
{
    const Lobby *lobby = app->arcade->context;
    int index = race_setting(race_game())->setting;
    Settings settings;
    Problem problem;
    Race race;
    bool is_set_up = preferences_resolve(&app->preferences, race_game(), &settings, &problem);
    if (earlier)
        settings_put(&settings, index, earlier->values[index]);
    if (is_set_up && race_join(&race, id, &settings, lobby->visitor->account.name, &problem))
        return open_room(app, &race);
    dialog_tell(app, "Cannot join the race", problem.text);
    return NULL;
}

void race_room_open(App *app, const char *challenged)
{
    RaceRoom *self = join(app, entropy(), NULL);
    if (self && challenged)
        copy_string(self->challenged, sizeof self->challenged, challenged);
}

void race_room_join(App *app, uint64_t id, const Settings *earlier)
{
    join(app, id, earlier);
}

void race_room_watch(App *app, const Race *race)
{
    watch_rest(&open_room(app, race)->screen);
}
