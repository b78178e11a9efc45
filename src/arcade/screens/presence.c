/* Reads the visitors' slots whenever a notification says that one has changed. */
#include "arcade/screens/presence.h"

#include "arcade/db/notifications.h"
#include "arcade/policy/match_results.h"
#include "arcade/policy/match_servers.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A process that is killed sends no notification. */
#define LOOK_FOR_THE_KILLED_EVERY (60 * SECOND)
#define LOOK_WITHOUT_NOTIFICATIONS_EVERY SECOND

Wake presence_wake(const Screen *screen)
{
    const Presence *presence = &lobby_of(screen)->presence;
    if (presence->notifications < 0)
        return wake_at(presence->read_at + LOOK_WITHOUT_NOTIFICATIONS_EVERY);
    return (Wake){presence->count > 0 ? presence->read_at + LOOK_FOR_THE_KILLED_EVERY : NEVER,
                  presence->notifications};
}

static Whereabouts whereabouts_of(const VisitorStatus *status)
{
    bool has_room = *status->room != '-' && is_plain_name(status->room);
    if (*status->recording != '-')
        return PLAYING_ALONE;
    if (strcmp(status->doing, DOING_A_RACE) == 0)
        return has_room ? WAITING_FOR_RACE : AT_THE_RACES;
    if (*status->doing == '-')
        return IN_THE_LOBBY;
    return has_room && !match_is_being_played(match_socket(status->room).text) ? WAITING_FOR_MATCH
                                                                               : IN_A_MATCH;
}

static bool is_waiting(const OtherVisitor *other)
{
    return other->whereabouts == WAITING_FOR_RACE || other->whereabouts == WAITING_FOR_MATCH;
}

static OtherVisitor other_visitor_of(const VisitorStatus *status, const char *own_name)
{
    OtherVisitor other = {*status, .whereabouts = whereabouts_of(status)};
    other.is_rated = other.whereabouts == WAITING_FOR_MATCH && !match_is_casual(status->room);
    other.is_challenging = is_waiting(&other) && strcmp(status->challenged, own_name) == 0;
    return other;
}

/* Ordered from the least to the most interesting. */
static int interest_of(const OtherVisitor *other)
{
    if (is_waiting(other))
        return other->is_challenging ? 3 : 2;
    return other->whereabouts == PLAYING_ALONE;
}

static int most_interesting_first(const void *left, const void *right)
{
    const OtherVisitor *a = left, *b = right;
    int order = interest_of(b) - interest_of(a);
    return order ? order : strcmp(a->status.name, b->status.name);
}

static void read_others(Lobby *lobby)
{
    Presence *presence = &lobby->presence;
    size_t found;
    VisitorStatus *statuses = connected_visitors(lobby->arcade, &found);
    free(presence->others);
    presence->others = allocate(found * sizeof *presence->others);
    presence->count = 0;
    for (const VisitorStatus *status = statuses; status < statuses + found; status++)
        if (status->number != lobby->slot->number && *status->name != '-' &&
            strcmp(status->doing, DOING_A_COMMAND) != 0)
            presence->others[presence->count++] =
                other_visitor_of(status, lobby->visitor->account.name);
    qsort(presence->others, presence->count, sizeof *presence->others, most_interesting_first);
    free(statuses);
}

const char *awaited_contest(const OtherVisitor *other)
{
    if (other->whereabouts == WAITING_FOR_RACE)
        return "a race";
    return other->is_rated ? "a rated match" : "a casual match";
}

static Phrase describe_challenge(const Presence *presence)
{
    const OtherVisitor *first = presence->others;
    if (presence->count == 0 || !first->is_challenging)
        return (Phrase){""};
    return phrase_of("%s challenges you to %s. See Who is here.", first->status.name,
                     awaited_contest(first));
}

static Phrase greeting_of(const Lobby *lobby)
{
    const Presence *presence = &lobby->presence;
    const OtherVisitor *first = presence->others;
    Phrase who = phrase_of("You are %s.", lobby->visitor->account.name);
    size_t waiting = 0;
    while (waiting < presence->count && is_waiting(&first[waiting]))
        waiting++;
    if (*presence->challenge.text)
        return presence->challenge;
    if (waiting == 1)
        return phrase_of("%s %s is waiting for %s.", who.text, first->status.name,
                         awaited_contest(first));
    if (waiting > 1)
        return phrase_of("%s %zu players are waiting. See Who is here.", who.text, waiting);
    if (lobby->visitor->is_guest)
        return phrase_of("%s Come with an SSH key to keep a name and your games.", who.text);
    return who;
}

void presence_read(Lobby *lobby)
{
    Presence *presence = &lobby->presence;
    notifications_read(presence->notifications);
    presence->read_at = lobby->app->now;
    read_others(lobby);
    presence->challenge = describe_challenge(presence);
    lobby->hooks.greeting = greeting_of(lobby);
}

bool presence_take_event(Screen *screen, const Event *event)
{
    Lobby *lobby = lobby_of(screen);
    if (event->kind != EVENT_SHOWN && event->kind != EVENT_WAKE)
        return false;
    if (event->kind == EVENT_SHOWN)
        slot_announce(lobby->slot, NULL, NULL, NULL);
    Phrase known = lobby->presence.challenge;
    presence_read(lobby);
    const char *challenge = lobby->presence.challenge.text;
    if (*challenge && strcmp(challenge, known.text) != 0)
        app_notice(screen->app, challenge);
    return true;
}

Wake presence_menu_wake(const Screen *menu)
{
    const Presence *presence = &lobby_of(menu)->presence;
    if (presence->notifications < 0 || (presence->count > 0 && is_waiting(presence->others)))
        return presence_wake(menu);
    return (Wake){NEVER, presence->notifications};
}

void presence_take_menu_event(Screen *menu, const Event *event)
{
    App *app = menu->app;
    if (event->kind == EVENT_WAKE && app->now < presence_menu_wake(menu).at &&
        notifications_read(lobby_of(menu)->presence.notifications) != CHANGE_OF_ROOM)
        app->keeps_picture = !app->messages.notice_until; /* a notice may be due to go */
    else
        presence_take_event(menu, event);
}
