/* Two points for a win and one for a draw; then kills decide. */
#include "referee/standings.h"

#include "base/json.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    int entrant;
    int64_t points, won, drawn, lost, forfeits, kills, late_frames;
    const char *last_forfeit;
} Standing;

Path fixture_replay(const Contest *contest, const Fixture *fixture)
{
    return path_of("%s/seed-%" PRIu64 "-%d-v-%d.replay", contest->folder.text, fixture->seed,
                   fixture->entrants[0] + 1, fixture->entrants[1] + 1);
}

static int compare_standings(const void *first, const void *second)
{
    const Standing *a = first, *b = second;
    int64_t lead = a->points != b->points ? b->points - a->points : b->kills - a->kills;
    return lead ? (lead > 0) - (lead < 0) : a->entrant - b->entrant;
}

static void add_up(const Contest *contest, Standing *table)
{
    for (int i = 0; i < contest->entrant_count; i++)
        table[i] = (Standing){.entrant = i};
    for (size_t i = 0; i < contest->fixture_count * REFEREED_SEATS; i++) {
        const Fixture *fixture = &contest->fixtures[i / REFEREED_SEATS];
        int seat = (int)(i % REFEREED_SEATS);
        Standing *row = &table[fixture->entrants[seat]];
        const char *forfeit = fixture->result.seats[seat].forfeit;
        ++*(fixture->result.winner == seat                     ? &row->won
            : fixture->result.winner == NO_WINNER && !*forfeit ? &row->drawn
                                                               : &row->lost);
        row->points = 2 * row->won + row->drawn;
        row->kills += fixture->result.seats[seat].score;
        row->late_frames += (int64_t)fixture->result.seats[seat].late_frames;
        row->forfeits += !!*forfeit;
        row->last_forfeit = *forfeit ? forfeit : row->last_forfeit;
    }
    qsort(table, (size_t)contest->entrant_count, sizeof *table, compare_standings);
}

static void write_row(const Contest *contest, const Standing *row, int rank, bool json, Text *out)
{
    static const char *const names[] = {"points",   "won",   "drawn", "lost",
                                        "forfeits", "kills", "late"};
    const int64_t values[] = {row->points,   row->won,   row->drawn,      row->lost,
                              row->forfeits, row->kills, row->late_frames};
    if (json) {
        json_open(out, '{');
        json_number_field(out, "rank", rank);
        json_number_field(out, "entrant", row->entrant + 1);
        json_string_field(out, "command", contest->entrants[row->entrant]);
        for (size_t i = 0; i < sizeof values / sizeof *values; i++)
            json_number_field(out, names[i], values[i]);
        json_close(out, '}');
        return;
    }
    for (size_t i = 0; rank == 1 && i < sizeof names / sizeof *names; i++)
        text_printf(out, i + 1 < sizeof names / sizeof *names ? "%9s" : "%9s  entrant\n", names[i]);
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        text_printf(out, "%9" PRId64, values[i]);
    size_t start = out->length;
    text_printf(out, row->forfeits ? "  %d: %s (%s)" : "  %d: %s%s", row->entrant + 1,
                contest->entrants[row->entrant], row->forfeits ? row->last_forfeit : "");
    make_printable(out->data + start);
    text_add_string(out, "\n");
}

static void write_fixture(const Contest *contest, const Fixture *fixture, Text *out)
{
    const RefereedResult *result = &fixture->result;
    json_open(out, '{');
    json_key(out, "seed");
    text_printf(out, "%" PRIu64, fixture->seed);
    json_pair_field(out, "entrants", fixture->entrants[0] + 1, fixture->entrants[1] + 1);
    json_key(out, "winner");
    if (result->winner == NO_WINNER)
        json_string(out, NULL);
    else
        json_number(out, fixture->entrants[result->winner] + 1);
    json_number_field(out, "frames", (int64_t)result->frames);
    json_key(out, "forfeits");
    json_open(out, '[');
    for (int seat = 0; seat < REFEREED_SEATS; seat++)
        json_string(out, *result->seats[seat].forfeit ? result->seats[seat].forfeit : NULL);
    json_close(out, ']');
    json_string_field(out, "replay", fixture_replay(contest, fixture).text);
    json_close(out, '}');
}

void standings_write(const Contest *contest, bool json, Text *out)
{
    Standing table[MOST_ENTRANTS];
    add_up(contest, table);
    text_add_string(out, json ? "{\"standings\":[" : "");
    for (int i = 0; i < contest->entrant_count; i++)
        write_row(contest, &table[i], i + 1, json, out);
    if (!json)
        return;
    text_add_string(out, "],\"matches\":[");
    for (size_t i = 0; i < contest->fixture_count; i++)
        write_fixture(contest, &contest->fixtures[i], out);
    text_add_string(out, "]}\n");
}
