/* Goes through the ranked games, matches and races once, from the latest. A list has the latest
 * few, and any older one whose replay is published. */
#include "arcade/site/history_pages.h"

#include "arcade/db/seats.h"
#include "arcade/site/html.h"
#include "arcade/site/site_replays.h"
#include "base/wording.h"
#include "games/game_info.h"

#include <inttypes.h>

enum { LATEST_CONTESTS = 48 };

/* A match or a race. */
typedef struct {
    const GameRecord *record;
    SeatRecord seats[MAX_SEATS];
    int count;
} Contest;

typedef struct {
    Site *site;
    Rows matches, races;
} History;

static void add_seat_name(Text *out, const Site *site, const char *root, const SeatRecord *seat)
{
    if (*seat->name)
        html_player(out, site, root, seat->account, seat->name);
    else
        text_add_string(out, seat->account == NO_ACCOUNT ? "a bot" : "a former member");
}

static Phrase result_of(const Contest *contest, const SeatRecord *seat)
{
    static const char *const outcomes[] = {
        [OUTCOME_LEFT] = "Left", [OUTCOME_LOST] = "Lost", [OUTCOME_WON] = "Won"};
    if (contest->record->kind == KIND_MATCH)
        return phrase_of("%s", outcomes[seat->outcome]);
    if (seat->outcome == OUTCOME_WON)
        return phrase_of("%s", duration_of((Nanos)seat->ms * MILLISECOND, true).text);
    return phrase_of("%" PRIu64 " found", seat->score);
}

static void add_match_card(Text *out, const Site *site, const Contest *match)
{
    const GameRecord *record = match->record;
    Phrase date = date_with_year(record->date);
    text_printf(out, "<section class=\"card\">\n<h2>%s <small>%s</small></h2>\n", date.text,
                record->is_rated ? "rated" : "not rated");
    Phrase scores = capitalised(record->game->info->score_name);
    html_begin_table(out, (const char *[]){"<Player", "Result", scores.text, NULL});
    for (const SeatRecord *seat = match->seats; seat < match->seats + match->count; seat++) {
        text_printf(out, "<tr%s><td class=\"words\">",
                    seat->outcome == OUTCOME_WON ? " class=\"winner\"" : "");
        add_seat_name(out, site, AT_TOP, seat);
        text_printf(out, "<td>%s<td>%" PRIu64 "\n", result_of(match, seat).text, seat->score);
    }
    html_end_table(out);
    if (site_has_replay(site, record->id)) {
        text_add_string(out, "<p class=\"more\">");
        html_replay(out, site, AT_TOP, record->id, phrase_of("the match of %s", date.text).text);
        text_add_string(out, "</p>\n");
    }
    text_add_string(out, "</section>\n");
}

static void add_race_card(Text *out, const Site *site, const Contest *race)
{
    text_printf(out, "<section class=\"card\">\n<h2>%s</h2>\n",
                date_with_year(race->record->date).text);
    html_begin_table(out, (const char *[]){"Place", "<Player", "Result", "Replay", NULL});
    for (const SeatRecord *seat = race->seats; seat < race->seats + race->count; seat++) {
        text_add_string(out, "<tr>");
        html_place_cell(out, seat->place);
        text_add_string(out, "<td class=\"words\">");
        add_seat_name(out, site, AT_TOP, seat);
        text_printf(out, "<td>%s<td>", result_of(race, seat).text);
        html_replay(out, site, AT_TOP, seat->replay, seat->name);
        text_add_string(out, "\n");
    }
    html_end_table(out);
    text_add_string(out, "</section>\n");
}

/* Adds the row for the page of the player in seat `own`. */
static void add_players_row(Rows *rows, const Site *site, const Contest *contest,
                            const SeatRecord *own)
{
    const GameRecord *record = contest->record;
    const char *replay = record->kind == KIND_RACE ? own->replay : record->id;
    if (rows->count >= RECENT_ROWS && !site_has_replay(site, replay))
        return;
    Text *out = rows_add(rows);
    text_add_string(out, "<tr><td class=\"words\">");
    int named = 0;
    for (const SeatRecord *seat = contest->seats; seat < contest->seats + contest->count; seat++)
        if (seat != own) {
            text_add_string(out, named++ > 0 ? ", " : "");
            add_seat_name(out, site, IN_FOLDER, seat);
        }
    html_date_and_replay(out, site, record->date, replay);
    if (record->kind == KIND_RACE)
        html_place_cell(out, own->place);
    text_printf(out, "<td>%s%s\n", result_of(contest, own).text,
                record->is_rated && own->is_rated ? " <small>rated</small>" : "");
}

static void note_seat(Site *site, const Contest *contest, const SeatRecord *seat)
{
    Player *player = site_player(site, seat->account);
    if (!player)
        return;
    if (contest->record->kind == KIND_MATCH) {
        player->matches_played++;
        player->matches_won += seat->outcome == OUTCOME_WON;
        add_players_row(&player->matches, site, contest, seat);
    } else {
        player->races_run++;
        player->races_won += seat->place == 1;
        add_players_row(&player->races, site, contest, seat);
    }
}

static void note_contest(History *history, const GameRecord *record)
{
    Site *site = history->site;
    Contest contest = {.record = record};
    contest.count = seats_read(site->arcade, record, contest.seats);
    if (contest.count == 0)
        return;
    for (int i = 0; i < contest.count; i++)
        note_seat(site, &contest, &contest.seats[i]);
    if (record->kind == KIND_RACE) {
        if (history->races.count < LATEST_CONTESTS)
            add_race_card(rows_add(&history->races), site, &contest);
    } else if (history->matches.count < LATEST_CONTESTS || site_has_replay(site, record->id)) {
        add_match_card(rows_add(&history->matches), site, &contest);
    }
}

static void note_ranked_game(Site *site, const GameRecord *record)
{
    Player *player = site_player(site, record->account);
    if (!player ||
        (player->ranked_games.count >= RECENT_ROWS && !site_has_replay(site, record->id)))
        return;
    const Game *game = record->game;
    Text *out = rows_add(&player->ranked_games);
    text_printf(out, "<tr><td class=\"words\">%s", game->info->title);
    if (record->of_variant && game->variant.name)
        text_printf(out, ", %s", game->variant.name);
    html_date_and_replay(out, site, record->date, record->id);
    text_printf(out, "<td>%s\n", counted(record->score, game->info->score_unit).text);
}

static bool note_game(void *context, const GameRecord *record)
{
    History *history = context;
    if (record->kind == KIND_RANKED)
        note_ranked_game(history->site, record);
    else
        note_contest(history, record);
    return true;
}

static void write_cards(Site *site, SitePart part, Rows *cards, const char *introduction)
{
    HtmlPage page = html_begin_part(site, part);
    text_printf(&page.text, "<p>%s</p>\n", introduction);
    if (cards->count > 0)
        text_printf(&page.text, "<div class=\"cards\">\n%s</div>\n", cards->markup.data);
    else
        text_add_string(&page.text, "<p class=\"card empty\">There have been none yet.</p>\n");
    html_end(&page);
    text_free(&cards->markup);
}

void write_history_pages(Site *site)
{
    History history = {.site = site};
    GameFilter filter = {.kinds = 1 << KIND_RANKED | 1 << KIND_MATCH | 1 << KIND_RACE};
    game_records_visit(site->arcade, filter, note_game, &history);
    write_cards(site, PART_MATCHES, &history.matches,
                phrase_of("These are the latest matches of %s. The rated ones decide the "
                          "<a href=\"standings.html\">ratings</a>.",
                          default_match_game()->info->title)
                    .text);
    write_cards(site, PART_RACES, &history.races,
                "These are the latest races. A runner's result is their time or, if they did not "
                "finish, how much they found.");
}
