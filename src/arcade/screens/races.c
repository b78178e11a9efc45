/* Lists the races, and leads into the room of one. */
#include "arcade/screens/races.h"

#include "arcade/screens/lobby_page.h"
#include "arcade/screens/presence.h"
#include "arcade/screens/race_room.h"
#include "arcade/screens/rules.h"
#include "arcade/screens/stored_games.h"
#include "ui/dialogs/dialog.h"

#include <stdlib.h>

typedef struct {
    Screen screen;
    Race *races; /* those that are not over */
    size_t count;
    PastContests past;
} RacesScreen;

static void read_races(RacesScreen *self, bool with_past)
{
    size_t found, before = self->count;
    free(self->races);
    self->races = races_read(&found);
    self->count = 0;
    for (size_t i = 0; i < found; i++)
        if (race_is_unfinished(&self->races[i]))
            self->races[self->count++] = self->races[i];
    if (with_past || self->count < before)
        past_contests_read(&self->past, lobby_of(&self->screen)->arcade, KIND_RACE);
}

static void open_new(Screen *screen, int id)
{
    (void)id;
    race_room_open(screen->app, NULL);
}

static void choose_race(Screen *screen, int index)
{
    const Race *race = &((RacesScreen *)screen)->races[index];
    if (race_has_digger(race, lobby_of(screen)->visitor->account.name))
        dialog_tell(screen->app, "Not yet", OWN_RACE_RULE);
    else if (race->starts_at)
        race_room_watch(screen->app, race);
    else
        race_room_join(screen->app, race->id, &race->settings);
}

static void open_result(Screen *screen, int index)
{
    stored_game_open(screen, ((RacesScreen *)screen)->past.all[index].id);
}

static void add_race(List *list, const Race *race, int index)
{
    int lanes[MAX_SEATS], count = race_order(race, lanes);
    Phrase others = count > 1 ? phrase_of(" and %d more", count - 1) : (Phrase){""};
    Phrase label = phrase_of("%s %s%s", race->starts_at ? "Watch" : "Join",
                             race->runners[lanes[0]].name, others.text);
    Phrase help = phrase_of("%s %s. %s", race_setting(race->settings.game)->label,
                            race_setting_value(race).text,
                            race->starts_at ? "This race has begun." : "It has not begun yet.");
    list_add(list, (Row){label.text, help.text, choose_race, .id = index, .is_default = true});
}

static void fill(Screen *screen, List *list)
{
    const RacesScreen *self = (RacesScreen *)screen;
    list_add(list, (Row){"Open a new race", "Wait in a room of your own for others to join you.",
                         .choose = open_new});
    list_add_section(list, self->count ? "OPEN NOW" : "No race is open just now.");
    for (size_t i = 0; i < self->count; i++)
        add_race(list, &self->races[i], (int)i);
    if (self->past.count > 0)
        list_add_section(list, "PAST RACES");
    for (int i = 0; i < self->past.count; i++)
        list_add(list,
                 (Row){self->past.all[i].line, "See this race's result.", open_result, .id = i});
}

static void take_event(Screen *screen, const Event *event)
{
    if (presence_take_event(screen, event))
        read_races((RacesScreen *)screen, event->kind == EVENT_SHOWN);
}

static void draw(Screen *screen, Canvas *canvas)
{
    lobby_page_draw(screen, canvas, race_game(), "HOW A RACE WORKS", RACE_RULES);
}

static void release(Screen *screen)
{
    free(((RacesScreen *)screen)->races);
}

static const ScreenType races_type = {
    .name = "Races",
    .about = RACE_RULES,
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .wake = presence_wake,
    .release = release,
};

void races_open(App *app)
{
    screen_open(app, &races_type, sizeof(RacesScreen));
}
