/* Reads, changes and writes high-score tables. */
#include "store/records/scores.h"

#include "base/memory.h"
#include "base/words.h"
#include "store/files/versioned_file.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".scores"
#define DAILY_INFIX "-daily-"

Path scores_folder(void)
{
    return path_of("%s/scores", data_folder().text);
}

static void fill_with_first_scores(ScoreTable *table)
{
    const GameInfo *info = table->game->info;
    table->count = info->first_champion && !*table->daily ? HIGH_SCORES : 0;
    for (int rank = 0; rank < table->count; rank++) {
        table->scores[rank] = (Score){.points = info->first_scores[rank]};
        copy_string(table->scores[rank].name, NAME_SIZE, info->first_champion);
    }
}

void score_table_init(ScoreTable *table, const Game *game, bool of_variant, const char *daily)
{
    *table = (ScoreTable){.game = game, .of_variant = of_variant && game->variant.name};
    copy_string(table->daily, sizeof table->daily, daily);
    fill_with_first_scores(table);
}

Path score_table_name(const ScoreTable *table)
{
    return path_of("%s%s%s", table->game->name, table->of_variant ? "-" : "",
                   table->of_variant ? table->game->variant.name : "");
}

ScoreTable *score_tables_of(const char *folder, const Game *game, size_t *count)
{
    Listing listing = list_folder(folder, SUFFIX);
    ScoreTable *tables = allocate((listing.count + 2) * sizeof *tables);
    *count = 0;
    for (int variant = 0; variant <= !!game->variant.name; variant++) {
        score_table_init(&tables[*count], game, variant, "");
        Path prefix = path_of("%s" DAILY_INFIX, score_table_name(&tables[(*count)++]).text);
        for (size_t i = listing.count; i-- > 0;)
            if (strncmp(listing.names[i], prefix.text, strlen(prefix.text)) == 0)
                score_table_init(&tables[(*count)++], game, variant,
                                 listing.names[i] + strlen(prefix.text));
    }
    listing_free(&listing);
    return tables;
}

bool score_parse(char *line, Score *score)
{
    const char *points = word_next(&line);
    const char *replay = word_next(&line);
    line += strspn(line, " ");
    size_t length = strlen(line);
    if (!replay || !parse_number(points, &score->points) || score->points > INT64_MAX ||
        !is_plain_name(replay) || strlen(replay) >= sizeof score->replay || length < 2 ||
        length - 2 >= sizeof score->name || line[0] != '"' || line[length - 1] != '"')
        return false;
    copy_string(score->replay, sizeof score->replay, strcmp(replay, "-") == 0 ? "" : replay);
    copy_string(score->name, length - 1, line + 1);
    make_printable(score->name);
    return true;
}

static void clear_table(void *data, bool file_follows)
{
    ScoreTable *table = data;
    fill_with_first_scores(table);
    table->count = file_follows ? 0 : table->count;
}

static bool take_row(void *data, char *row)
{
    ScoreTable *table = data;
    return table->count < HIGH_SCORES && score_parse(row, &table->scores[table->count++]);
}

static void write_rows(const void *data, Text *out)
{
    const ScoreTable *table = data;
    for (int rank = 0; rank < table->count; rank++) {
        const Score *score = &table->scores[rank];
        text_printf(out, "%" PRIu64 " %s \"%s\"\n", score->points,
                    *score->replay ? score->replay : "-", score->name);
    }
}

Path score_table_path(const char *folder, const ScoreTable *table)
{
    return path_of("%s/%s%s%s" SUFFIX, folder, score_table_name(table).text,
                   *table->daily ? DAILY_INFIX : "", table->daily);
}

static VersionedFile versioned_file_of(const char *folder, ScoreTable *table)
{
    static const VersionedFormat format = {.magic = "prospector-scores",
                                           .what = "scores",
                                           .version = 1,
                                           .size_limit = 64 * 1024,
                                           .clear = clear_table,
                                           .take_row = take_row,
                                           .write_rows = write_rows};
    return (VersionedFile){&format, folder, score_table_path(folder, table), table, -1};
}

bool score_table_load(const char *folder, ScoreTable *table, Problem *warning)
{
    VersionedFile file = versioned_file_of(folder, table);
    return versioned_file_load(&file, warning);
}

/* The dropped score's replay goes last, so that no table ever names a missing one. */
static bool write_table(const VersionedFile *file, const Score *dropped, Problem *warning)
{
    bool written = versioned_file_write(file, warning);
    if (written && *dropped->replay)
        unlink(recording_path(file->folder, dropped->replay).text);
    return written;
}

int score_table_rank_of_replay(const ScoreTable *table, const char *replay)
{
    for (int rank = 0; rank < table->count; rank++)
        if (strcmp(table->scores[rank].replay, replay) == 0)
            return rank;
    return -1;
}

static Score take_out(ScoreTable *table, int rank)
{
    Score score = table->scores[rank];
    memmove(&table->scores[rank], &table->scores[rank + 1],
            (size_t)(--table->count - rank) * sizeof score);
    return score;
}

bool score_table_add(const char *folder, ScoreTable *table, const Score *score, const Text *replay,
                     int *rank, Problem *warning)
{
    VersionedFile file = versioned_file_of(folder, table);
    bool stored = versioned_file_lock(&file, warning);
    /* The score is already in the table if the player has just typed a name for it, or if the game
     * was killed before its last line was written. */
    int earlier_rank = score_table_rank_of_replay(table, score->replay), place = 0;
    bool keeps_place = earlier_rank >= 0 && take_out(table, earlier_rank).points == score->points;
    while (place < table->count &&
           (keeps_place ? place < earlier_rank : table->scores[place].points > score->points))
        place++;
    *rank = place < HIGH_SCORES ? place : -1;
    if (*rank >= 0) {
        Score dropped = table->count == HIGH_SCORES ? take_out(table, HIGH_SCORES - 1) : (Score){0};
        memmove(&table->scores[place + 1], &table->scores[place],
                (size_t)(table->count++ - place) * sizeof *score);
        table->scores[place] = *score;
        if (stored)
            stored = versioned_file_write_beside(&file, recording_path(folder, score->replay).text,
                                                 replay, warning);
        if (stored)
            stored = write_table(&file, &dropped, warning);
    }
    versioned_file_unlock(&file);
    return stored;
}
