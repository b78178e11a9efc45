/* Words the changes in a roster, the score of a series, and a list of settings. */
#include "ui/screens/friends/roster_text.h"

#include "base/wording.h"

static Phrase news_of_seat(const RosterSeat *before, const RosterSeat *now, bool is_in_match)
{
    if (before->state != SEAT_EMPTY && now->state == SEAT_EMPTY)
        return phrase_of(is_in_match ? "Player %s has left. A bot takes over."
                                     : "Player %s has left.",
                         before->name);
    if (is_present(before->state) && now->state == SEAT_AWAY)
        return phrase_of("Player %s has lost the connection.", now->name);
    if (before->state == SEAT_AWAY && is_present(now->state))
        return phrase_of("Player %s is back.", now->name);
    if (now->state == SEAT_AWAY && now->lost_by_absence && !before->lost_by_absence)
        return phrase_of("Player %s was away too long, and has lost.", now->name);
    if (is_in_match && before->state == SEAT_EMPTY && is_present(now->state))
        return phrase_of("Player %s has joined.", now->name);
    return (Phrase){""};
}

Phrase roster_news(const Client *client, const Roster *before)
{
    const Run *run = client_run(client);
    Phrase news = {""};
    for (int i = 0; i < before->count && !*news.text; i++)
        if (i != client->seat)
            news = news_of_seat(&before->seats[i], &client->roster.seats[i], run && !run->ended);
    return news;
}

Phrase series_text(const Roster *roster)
{
    Phrase text = {""};
    for (int i = 0; i < roster->count && roster->matches_played > 0; i++) {
        const RosterSeat *seat = &roster->seats[i];
        if (seat->state != SEAT_EMPTY)
            text = phrase_of("%s%s%s %d", text.text, *text.text ? ", " : "Series: ", seat->name,
                             seat->wins);
    }
    return text;
}

Phrase settings_text(const SettingList *settings, int width)
{
    enum { GAP = 3 };
    Phrase text = {""};
    for (int i = 0, column = 0; i < settings->count; i++) {
        Phrase item = phrase_of("%s: %s", capitalised(settings->all[i].name).text,
                                capitalised(settings->all[i].value).text);
        int gap = i > 0 ? GAP : 0, length = utf8_length(item.text);
        if (i > 0 && column + gap + length > width) {
            text = phrase_of("%s\n", text.text);
            column = gap = 0;
        }
        text = phrase_of("%s%*s%s", text.text, gap, "", item.text);
        column += gap + length;
    }
    return text;
}
