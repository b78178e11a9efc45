/* Says who won, who lost by absence, how the series stands, and who wants a rematch. */
#include "ui/screens/friends/match_result.h"

#include "games/game_info.h"
#include "ui/screens/friends/roster_text.h"

static bool has_played(const Client *client)
{
    return client->seat != NO_SEAT && client->seat < client_run(client)->seats;
}

static const char *title_of(const Client *client)
{
    const Run *run = client_run(client);
    if (!has_played(client))
        return "Match over";
    if (client->roster.seats[client->seat].lost_by_absence)
        return "You lose";
    const char *verdict = run->game->info->summarize(run->state, client->seat).verdict;
    return verdict ? verdict : "Match stopped";
}

static void add_winners(const Run *run, Card *card)
{
    View view = {0};
    Phrase names = {""};
    meta_fill_view(&run->meta, &view);
    for (int seat = 0; seat < run->seats; seat++) {
        const char *name = view.text.names[seat] ? view.text.names[seat] : "a player";
        if (run_outcome(run, seat).won)
            names = phrase_of("%s%s%s%s", names.text, *names.text ? ", " : "", name,
                              run->meta.players.bots[seat] ? " (bot)" : "");
    }
    card_add(card, INK_WHITE, "Won by %s.", *names.text ? names.text : "nobody");
}

static void add_news_of_others(const Client *client, Card *card)
{
    const Run *run = client_run(client);
    for (int i = 0; i < run->seats; i++) {
        const RosterSeat *seat = &client->roster.seats[i];
        const char *name = run->meta.players.names[i];
        if (i == client->seat || !*name)
            continue;
        if (seat->state == SEAT_READY)
            card_add(card, INK_LIME, "%s wants a rematch.", seat->name);
        else if (seat->state == SEAT_EMPTY)
            card_add(card, INK_ORANGE, "%s has left.", name);
        else if (seat->lost_by_absence)
            card_add(card, INK_ORANGE, "%s was away too long, and has lost.", name);
    }
}

void match_result_describe(const Client *client, Card *card)
{
    const Run *run = client_run(client);
    Phrase series = series_text(&client->roster);
    card->title = title_of(client);
    if (has_played(client) && client->roster.seats[client->seat].lost_by_absence)
        card_add(card, INK_WHITE, "You were away for over %d seconds.",
                 (int)(LONGEST_ABSENCE / SECOND));
    else
        add_winners(run, card);
    if (*series.text)
        card_add(card, INK_GOLD, "%s", series.text);
    add_news_of_others(client, card);
}
