/* Lists, starts and joins matches. */
#include "arcade/screens/matches.h"

#include "arcade/policy/match_servers.h"
#include "arcade/screens/lobby_page.h"
#include "arcade/screens/presence.h"
#include "arcade/screens/rules.h"
#include "arcade/screens/stored_games.h"
#include "base/hash.h"
#include "base/memory.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/friends/join_match.h"

#include <stdlib.h>

typedef struct {
    char starter[NAME_SIZE];
    bool is_casual;
} OpenMatch;

typedef struct {
    Screen screen;
    OpenMatch *open;
    size_t count;
    uint64_t sockets_hash;
    PastContests past;
} MatchesScreen;

static uint64_t hash_of(const Listing *listing)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < listing->count; i++) {
        for (const char *letter = listing->names[i]; *letter; letter++)
            hash_byte(&hash, (uint8_t)*letter);
        hash_byte(&hash, 0);
    }
    return hash;
}

/* The servers are asked only when their sockets change, so that an idle list does not wake them. */
static void read_matches(MatchesScreen *self, bool always)
{
    Listing sockets = match_sockets();
    if (always || hash_of(&sockets) != self->sockets_hash) {
        self->sockets_hash = hash_of(&sockets);
        self->open = reallocate(self->open, (sockets.count + 1) * sizeof *self->open);
        self->count = 0;
        for (size_t i = 0; i < sockets.count; i++) {
            if (!match_is_served(sockets.names[i]))
                continue;
            OpenMatch *match = &self->open[self->count++];
            copy_string(match->starter, sizeof match->starter, sockets.names[i]);
            match->is_casual = match_is_casual(sockets.names[i]);
        }
    }
    past_contests_read(&self->past, lobby_of(&self->screen)->arcade, KIND_MATCH);
    listing_free(&sockets);
}

static void connect_to(App *app, const char *starter, bool watching)
{
    const Visitor *visitor = ((const Lobby *)app->arcade->context)->visitor;
    Path socket = match_socket(starter);
    join_match_open(app, &(MatchAddress){socket.text, visitor->account.name,
                                         .token_folder = visitor->folder.text,
                                         .gone_message = "That match is no longer there.",
                                         .watching = watching});
}

static void take_seat(App *app, const char *starter, const char *challenged)
{
    const Lobby *lobby = app->arcade->context;
    slot_announce_room(lobby->slot, default_match_game()->name, starter, challenged);
    connect_to(app, starter, false);
}

void match_join(App *app, const char *starter)
{
    take_seat(app, starter, NULL);
}

void match_start(App *app, bool is_rated, const char *challenged)
{
    const Lobby *lobby = app->arcade->context;
    Problem problem;
    if (match_server_start(lobby->arcade, lobby->visitor, &app->preferences, is_rated, &problem))
        take_seat(app, lobby->visitor->account.name, challenged);
    else
        dialog_tell(app, "Cannot start a match", problem.text);
}

static void start(Screen *screen, int is_rated)
{
    match_start(screen->app, is_rated, NULL);
}

static void join(Screen *screen, int index)
{
    match_join(screen->app, ((MatchesScreen *)screen)->open[index].starter);
}

static void watch(Screen *screen, int index)
{
    connect_to(screen->app, ((MatchesScreen *)screen)->open[index].starter, true);
}

static void open_result(Screen *screen, int index)
{
    stored_game_open(screen, ((MatchesScreen *)screen)->past.all[index].id);
}

static void fill(Screen *screen, List *list)
{
    const MatchesScreen *self = (MatchesScreen *)screen;
    if (!lobby_of(screen)->visitor->is_guest)
        list_add(list, (Row){"Start a rated match", "Others can join it. It changes your rating.",
                             start, .id = true});
    list_add(list, (Row){"Start a casual match", "Others can join it. No rating changes.", start,
                         .id = false});
    list_add_section(list, self->count ? "OPEN NOW" : "No match is open just now.");
    for (int i = 0; i < (int)self->count; i++) {
        const OpenMatch *match = &self->open[i];
        const char *kind = match->is_casual ? "casual" : "rated";
        list_add(list, (Row){phrase_of("Join %s's %s match", match->starter, kind).text,
                             "Go to its waiting room.", join, .id = i, .is_default = true});
        list_add(list, (Row){phrase_of("Watch %s's match", match->starter).text,
                             match->is_casual ? "Follow it without playing."
                                              : "Follow it 20 seconds late, without playing.",
                             watch, .id = i});
    }
    if (self->past.count > 0)
        list_add_section(list, "PAST MATCHES");
    for (int i = 0; i < self->past.count; i++)
        list_add(list, (Row){self->past.all[i].line, "See this match's result, or watch it.",
                             open_result, .id = i});
}

static void take_event(Screen *screen, const Event *event)
{
    if (presence_take_event(screen, event))
        read_matches((MatchesScreen *)screen, event->kind == EVENT_SHOWN);
}

static void draw(Screen *screen, Canvas *canvas)
{
    lobby_page_draw(screen, canvas, screen->game, "RATED OR CASUAL", MATCH_RULES);
}

static void release(Screen *screen)
{
    free(((MatchesScreen *)screen)->open);
}

static const ScreenType matches_type = {
    .name = "Matches",
    .about = "A match that you start has the map and the teams that you chose in the game's own "
             "menu. " MATCH_RULES,
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
    .wake = presence_wake,
    .release = release,
};

void matches_open(App *app)
{
    MatchesScreen *self = screen_open(app, &matches_type, sizeof *self);
    self->screen.game = default_match_game();
}
