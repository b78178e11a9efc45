/* Lists who is connected, and opens what the chosen visitor is doing. */
#include "arcade/screens/who_is_here.h"

#include "arcade/db/logs.h"
#include "arcade/policy/spoiler_filter.h"
#include "arcade/screens/challenge.h"
#include "arcade/screens/lobby_page.h"
#include "arcade/screens/matches.h"
#include "arcade/screens/presence.h"
#include "arcade/screens/race_room.h"
#include "arcade/screens/races.h"
#include "arcade/screens/rules.h"
#include "games/game_info.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/watch/viewer.h"

#include <stdlib.h>
#include <string.h>

#define ABOUT                                                                                      \
    "Choose a player to watch their game as it happens. Choose one who is waiting to join them, "  \
    "or a member in the lobby to challenge them."

typedef struct {
    Screen screen;
    int selected_slot; /* the selection follows its visitor as others come and go */
} WhoScreen;

static const Game *game_of(const VisitorStatus *visitor)
{
    Problem unknown;
    return game_find(visitor->doing, &unknown);
}

static bool are_racing_each_other(const char *one, const char *other)
{
    size_t count;
    Race *races = races_read(&count);
    bool found = false;
    for (const Race *race = races; race < races + count; race++)
        found |= race_has_digger(race, one) && race_has_digger(race, other);
    free(races);
    return found;
}

static void watch(Screen *screen, const VisitorStatus *other)
{
    const Lobby *lobby = lobby_of(screen);
    const Account *viewer = &lobby->visitor->account;
    SpoilerFilter filter = spoiler_filter_for(lobby->arcade, viewer->number);
    Account player = {0};
    account_by_id(lobby->arcade, other->account, &player);
    if (spoiler_filter_hides(&filter, game_of(other), player.number, other->daily,
                             other->practice)) {
        dialog_tell(screen->app, "Not yet",
                    "That could show you today's game. Have your own ranked try first.");
    } else if (are_racing_each_other(viewer->name, other->name)) {
        dialog_tell(screen->app, "Not yet", OWN_RACE_RULE);
    } else {
        if (*other->daily != '-')
            log_replay_use(lobby->arcade, "watched", viewer, other->recording);
        Path path = path_of("%s/%s", lobby->arcade->folder.text, other->recording);
        viewer_open_file(screen->app, path.text, (ViewerOptions){0});
    }
}

static void choose(Screen *screen, int slot)
{
    const OtherVisitor *other = lobby_of(screen)->presence.others;
    while (other->status.number != slot)
        other++;
    switch (other->whereabouts) {
    case IN_THE_LOBBY:
        challenge_open(screen->app, other->status.name);
        break;
    case PLAYING_ALONE:
        watch(screen, &other->status);
        break;
    case WAITING_FOR_RACE:
        race_room_join(screen->app, strtoull(other->status.room, NULL, 10), NULL);
        break;
    case AT_THE_RACES:
        races_open(screen->app);
        break;
    case WAITING_FOR_MATCH:
        match_join(screen->app, other->status.room);
        break;
    case IN_A_MATCH:
        matches_open(screen->app);
        break;
    }
}

typedef struct {
    Phrase value, help;
    bool can_be_chosen;
} Description;

static Description describe(const Lobby *lobby, const OtherVisitor *other)
{
    const VisitorStatus *status = &other->status;
    const Game *game = game_of(status);
    if (strcmp(status->name, lobby->visitor->account.name) == 0)
        return (Description){{"Your other window"}, {"You cannot watch your own game."}, false};
    switch (other->whereabouts) {
    case PLAYING_ALONE:
        return (Description){phrase_of("%s%s", game ? game->info->title : "Playing",
                                       *status->daily == '-' ? "" : ", daily"),
                             {"Watch this game as it is played."},
                             true};
    case WAITING_FOR_RACE:
    case WAITING_FOR_MATCH:
        if (other->is_challenging)
            return (Description){{"Challenges you"},
                                 phrase_of("Accept this challenge to %s.", awaited_contest(other)),
                                 true};
        return (Description){phrase_of("Waiting for a %s",
                                       other->whereabouts == WAITING_FOR_RACE ? "race" : "match"),
                             phrase_of("Join this player for %s.", awaited_contest(other)), true};
    case AT_THE_RACES:
        return (Description){{"At the races"}, {"See the races, to join or watch one."}, true};
    case IN_A_MATCH:
        return (Description){{"In a match"}, {"See the matches, to join or watch one."}, true};
    case IN_THE_LOBBY:
        break;
    }
    if (lobby->visitor->is_guest || strncmp(status->name, GUEST, strlen(GUEST)) == 0)
        return (Description){{"In the lobby"}, {"Only members can challenge each other."}, false};
    return (Description){{"In the lobby"}, {"Challenge this member to a race or a match."}, true};
}

static void fill(Screen *screen, List *list)
{
    WhoScreen *self = (WhoScreen *)screen;
    const Lobby *lobby = lobby_of(screen);
    const Presence *presence = &lobby->presence;
    if (presence->count == 0)
        list_add(list, (Row){"Nobody else is here just now.", .is_heading = true});
    for (size_t i = 0; i < presence->count; i++) {
        const OtherVisitor *other = &presence->others[i];
        Description words = describe(lobby, other);
        list_add(list,
                 (Row){other->status.name, words.help.text, words.can_be_chosen ? choose : NULL,
                       .value = words.value.text, .id = other->status.number,
                       .ink = other->is_challenging ? INK_GOLD : 0});
    }
    list_select_id(list, self->selected_slot);
    self->selected_slot = 0;
}

static void take_event(Screen *screen, const Event *event)
{
    const Row *selected = list_selected_row(&screen->list);
    if (presence_take_event(screen, event))
        ((WhoScreen *)screen)->selected_slot = selected ? selected->id : 0;
}

static void draw(Screen *screen, Canvas *canvas)
{
    lobby_page_draw(screen, canvas, games[0], "WATCH, JOIN OR CHALLENGE", ABOUT);
}

static const ScreenType who_type = {
    .name = "Who is here",
    .about = ABOUT,
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .wake = presence_wake,
};

void who_is_here_open(App *app)
{
    screen_open(app, &who_type, sizeof(WhoScreen));
}
