/* Adds up and writes a contest's standings. A win is two points, a draw is one, and kills break
 * ties. */
#include "referee/standings.h"

#include "base/json.h"
#include "base/numbers.h"
#include "base/table_writer.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    int entrant;
    int64_t points, won, drawn, lost, forfeits, kills, late_frames;
    Phrase last_forfeit;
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
        if (fixture->result.winner == seat)
            row->won++;
        else if (fixture->result.winner == NO_WINNER && !*forfeit)
            row->drawn++;
        else
            row->lost++;
        row->points = 2 * row->won + row->drawn;
        row->kills += fixture->result.seats[seat].score;
        row->late_frames += (int64_t)fixture->result.seats[seat].late_frames;
        row->forfeits += !!*forfeit;
        if (*forfeit)
            row->last_forfeit = describe_forfeit(&fixture->result, seat);
    }
    qsort(table, (size_t)contest->entrant_count, sizeof *table, compare_standings);
}

static void write_row(const TableWriter *writer, const Contest *contest, const Standing *row,
                      int rank)
{
    const struct {
        const char *name;
        int64_t value;
    } counts[] = {{"points", row->points},   {"won", row->won},           {"drawn", row->drawn},
                  {"lost", row->lost},       {"forfeits", row->forfeits}, {"kills", row->kills},
                  {"late", row->late_frames}};
    const char *command = contest->entrants[row->entrant];
    if (rank == 1) {
        for (int i = 0; i < COUNT_OF(counts); i++)
            table_text(writer, "%9s", counts[i].name);
        table_text(writer, "  entrant\n");
    }
    table_begin_row(writer);
    table_number(writer, (TableColumn){"rank", .json_only = true}, rank);
    table_number(writer, (TableColumn){"entrant", .json_only = true}, row->entrant + 1);
    table_string(writer, (TableColumn){"command", .json_only = true}, command);
    for (int i = 0; i < COUNT_OF(counts); i++)
        table_number(writer, (TableColumn){counts[i].name, .width = 9}, counts[i].value);
    table_text(writer, "  %d: ", row->entrant + 1);
    table_string(writer, (TableColumn){0}, command);
    if (row->forfeits > 0)
        table_string(writer, (TableColumn){.before = " (", .after = ")"}, row->last_forfeit.text);
    table_end_row(writer);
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
    json_key(out, "bad_answers");
    json_open(out, '[');
    for (int seat = 0; seat < REFEREED_SEATS; seat++)
        json_string(out, *result->seats[seat].bad_answer ? result->seats[seat].bad_answer : NULL);
    json_close(out, ']');
    json_string_field(out, "replay", fixture_replay(contest, fixture).text);
    json_close(out, '}');
}

void standings_write(const Contest *contest, bool json, Text *out)
{
    Standing table[MOST_ENTRANTS];
    add_up(contest, table);
    TableWriter writer = {out, json};
    table_open(&writer, NULL, '{');
    table_open(&writer, "standings", '[');
    for (int i = 0; i < contest->entrant_count; i++)
        write_row(&writer, contest, &table[i], i + 1);
    table_close(&writer, ']');
    table_open(&writer, "matches", '[');
    for (size_t i = 0; json && i < contest->fixture_count; i++)
        write_fixture(contest, &contest->fixtures[i], out);
    table_close(&writer, ']');
    table_finish(&writer);
}
