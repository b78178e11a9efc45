/* Lists who is connected, and opens what the chosen visitor is doing. */
#include "arcade/screens/who_is_here.h"

#include "arcade/policy/spoiler_filter.h"
#include "arcade/screens/lobby_page.h"
#include "arcade/screens/matches.h"
#include "arcade/screens/races.h"
#include "games/game_info.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/watch/viewer.h"

#include <stdlib.h>
#include <string.h>

#define ABOUT                                                                                      \
    "Choose a player to watch their game as it happens. You cannot disturb it, and they do not "   \
    "see you."

typedef struct {
    Screen screen;
    VisitorStatus *others;
    size_t count;
    int selected_slot; /* the selection follows its visitor as others come and go */
    Nanos refresh_at;
} WhoScreen;

static bool has_recording(const VisitorStatus *visitor)
{
    return *visitor->recording != '-';
}

static int players_first(const void *left, const void *right)
{
    const VisitorStatus *a = left, *b = right;
    int order = has_recording(b) - has_recording(a);
    return order ? order : strcmp(a->name, b->name);
}

static void read_visitors(WhoScreen *self)
{
    const Lobby *lobby = lobby_of(&self->screen);
    const Row *selected = list_selected_row(&self->screen.list);
    size_t found;
    self->selected_slot = selected ? selected->id : 0;
    free(self->others);
    self->others = connected_visitors(lobby->arcade, &found);
    qsort(self->others, found, sizeof *self->others, players_first);
    self->count = 0;
    for (const VisitorStatus *other = self->others; other < self->others + found; other++)
        if (other->number != lobby->slot->number && *other->name != '-' &&
            strcmp(other->doing, DOING_A_COMMAND) != 0)
            self->others[self->count++] = *other;
    self->refresh_at = self->screen.app->now + REFRESH_EVERY;
}

static const Game *game_of(const VisitorStatus *visitor)
{
    Problem unknown;
    return game_find(visitor->doing, &unknown);
}

static void watch(Screen *screen, const VisitorStatus *other)
{
    const Lobby *lobby = lobby_of(screen);
    SpoilerFilter filter = spoiler_filter_for(lobby->arcade, lobby->visitor->account.number);
    Account player = {0};
    account_by_id(lobby->arcade, other->account, &player);
    Path path = path_of("%s/%s", lobby->arcade->folder.text, other->recording);
    if (spoiler_filter_hides(&filter, game_of(other), player.number, other->daily, other->practice))
        dialog_tell(screen->app, "Not yet",
                    "That could show you today's game. Have your own ranked try first.");
    else
        viewer_open_file(screen->app, path.text, (ViewerOptions){0});
}

static void choose(Screen *screen, int slot)
{
    const WhoScreen *self = (WhoScreen *)screen;
    const VisitorStatus *other = self->others;
    while (other->number != slot)
        other++;
    if (has_recording(other))
        watch(screen, other);
    else if (strcmp(other->doing, DOING_A_RACE) == 0)
        races_open(screen->app);
    else
        matches_open(screen->app);
}

static void add_visitor(List *list, const VisitorStatus *other)
{
    const Game *game = game_of(other);
    Phrase playing = {""};
    Row row = {other->name, .choose = choose, .id = other->number};
    if (has_recording(other) && game) {
        playing = phrase_of("%s%s", game->info->title, *other->daily == '-' ? "" : ", daily");
        row.value = playing.text;
        row.help = "Watch this game as it is played.";
    } else if (strcmp(other->doing, DOING_A_RACE) == 0) {
        row.value = "At the races";
        row.help = "See the races, to join or watch one.";
    } else if (game) {
        row.value = "In a match";
        row.help = "See the matches, to join or watch one.";
    } else {
        row.value = "In the lobby";
        row.help = "This visitor is not playing just now.";
        row.choose = NULL;
    }
    list_add(list, row);
}

static void fill(Screen *screen, List *list)
{
    WhoScreen *self = (WhoScreen *)screen;
    if (self->count == 0)
        list_add(list, (Row){"Nobody else is here just now.", .is_heading = true});
    for (size_t i = 0; i < self->count; i++)
        add_visitor(list, &self->others[i]);
    list_select_id(list, self->selected_slot);
    self->selected_slot = 0;
}

static void take_event(Screen *screen, const Event *event)
{
    if (event->kind == EVENT_SHOWN || event->kind == EVENT_WAKE)
        read_visitors((WhoScreen *)screen);
}

static Wake wake(const Screen *screen)
{
    return wake_at(((const WhoScreen *)screen)->refresh_at);
}

static void draw(Screen *screen, Canvas *canvas)
{
    lobby_page_draw(screen, canvas, games[0], "WATCHING", ABOUT);
}

static void release(Screen *screen)
{
    free(((WhoScreen *)screen)->others);
}

static const ScreenType who_type = {
    .name = "Who is here",
    .about = ABOUT,
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
    .release = release,
};

void who_is_here_open(App *app)
{
    screen_open(app, &who_type, sizeof(WhoScreen));
}
