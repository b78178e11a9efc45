#include "store/scores.h"

#include "base/lines.h"
#include "base/memory.h"
#include "base/words.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".scores"
#define MAGIC "prospector-scores"
#define DAILY_INFIX "-daily-"

enum { FILE_VERSION = 1, SIZE_LIMIT = 64 * 1024 };

typedef enum { TABLE_READ, TABLE_SET_ASIDE, TABLE_UNTOUCHABLE } Reading;

Path scores_folder(void)
{
    return path_of("%s/scores", data_folder().text);
}

static Path table_path(const char *folder, const Table *table)
{
    return path_of("%s/%s%s%s" SUFFIX, folder, table->game->name, *table->daily ? DAILY_INFIX : "",
                   table->daily);
}

static void fill_with_first_scores(Table *table)
{
    const Cover *cover = table->game->cover;
    table->count = cover->first_champion && !*table->daily ? HIGH_SCORES : 0;
    for (int rank = 0; rank < table->count; rank++) {
        table->scores[rank] = (Score){.points = cover->first_scores[rank]};
        copy_string(table->scores[rank].name, NAME_SIZE, cover->first_champion);
    }
}

void table_init(Table *table, const Game *game, const char *daily)
{
    *table = (Table){.game = game};
    copy_string(table->daily, sizeof table->daily, daily);
    fill_with_first_scores(table);
}

Table *tables_of(const char *folder, const Game *game, size_t *count)
{
    Listing listing = list_folder(folder, SUFFIX);
    Table *tables = allocate((listing.count + 1) * sizeof *tables);
    Path prefix = path_of("%s" DAILY_INFIX, game->name);
    table_init(&tables[0], game, "");
    *count = 1;
    for (size_t i = listing.count; i-- > 0;)
        if (strncmp(listing.names[i], prefix.text, strlen(prefix.text)) == 0)
            table_init(&tables[(*count)++], game, listing.names[i] + strlen(prefix.text));
    listing_free(&listing);
    return tables;
}

/* POINTS REPLAY "NAME", with - for no replay. */
static bool parse_score(char *line, Score *score)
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

static bool parse_table(const Text *text, Table *table, uint64_t *version)
{
    Lines lines = {0};
    lines_feed(&lines, text_string(text), text->length);
    lines_finish(&lines);
    Problem ignored;
    bool sound = true, ended = false;
    table->count = 0;
    for (char *line; sound && lines_next(&lines, &line, &ignored) == LINE_READY;) {
        char *statement = statement_next(&line);
        if (!statement)
            continue;
        if (*version == 0) {
            const char *number = statement_value(statement);
            sound = strcmp(statement, MAGIC) == 0 && parse_number(number, version) &&
                    *version == FILE_VERSION;
        } else if (strcmp(statement, "end") == 0) {
            ended = true;
        } else {
            sound = !ended && table->count < HIGH_SCORES &&
                    parse_score(statement, &table->scores[table->count++]);
        }
    }
    lines_free(&lines);
    return sound && ended;
}

static Reading read_table(const char *folder, Table *table, bool locked, Problem *warning)
{
    Path path = table_path(folder, table), aside;
    Text text = {0};
    uint64_t version = 0;
    int failure = read_file(path.text, SIZE_LIMIT, &text) ? 0 : errno;
    bool parsed = !failure && parse_table(&text, table, &version);
    text_free(&text);
    if (parsed)
        return TABLE_READ;
    fill_with_first_scores(table);
    if (failure == ENOENT || failure == ENOTDIR)
        return TABLE_READ;

    if (failure && failure != EFBIG) {
        problem_set(warning, "cannot read the scores in %s: %s", path.text, strerror(failure));
    } else if (version > FILE_VERSION) {
        problem_set(warning, "the scores in %s are from a newer Prospector, and are left alone",
                    path.text);
    } else if (locked && set_aside(path.text, &aside)) {
        problem_set(warning, "the score file was damaged, and is set aside as %s", aside.text);
        return TABLE_SET_ASIDE;
    } else {
        problem_set(warning, "the score file %s is damaged, and cannot be set aside", path.text);
    }
    return TABLE_UNTOUCHABLE;
}

static bool cannot_save(const char *folder, Problem *warning)
{
    return problem_set(warning, "cannot save scores in %s: %s", folder, strerror(errno));
}

static bool write_table(const char *folder, const Table *table, Problem *warning)
{
    Text text = {0};
    text_printf(&text, MAGIC " %d\n", FILE_VERSION);
    for (int rank = 0; rank < table->count; rank++) {
        const Score *score = &table->scores[rank];
        text_printf(&text, "%" PRIu64 " %s \"%s\"\n", score->points,
                    *score->replay ? score->replay : "-", score->name);
    }
    text_add_string(&text, "end\n");
    bool written =
        replace_file(table_path(folder, table).text, &text) || cannot_save(folder, warning);
    text_free(&text);
    return written;
}

bool table_load(const char *folder, Table *table, Problem *warning)
{
    /* The file is only ever replaced whole, so a lock is needed just to set it aside. */
    if (read_table(folder, table, false, warning) == TABLE_READ)
        return true;
    int lock = lock_folder(folder);
    if (lock < 0)
        return false;
    Reading reading = read_table(folder, table, true, warning);
    close(lock);
    return reading == TABLE_READ;
}

typedef struct {
    int lock;
    Reading reading;
} Edit;

static Edit begin_edit(const char *folder, Table *table, Problem *warning)
{
    Edit edit = {lock_folder(folder), TABLE_UNTOUCHABLE};
    int reason = errno;
    Reading reading = read_table(folder, table, edit.lock >= 0, warning);
    errno = reason;
    if (edit.lock < 0)
        cannot_save(folder, warning);
    else
        edit.reading = reading;
    return edit;
}

/* The dropped score's replay goes last, so that no table ever names a missing one. */
static bool end_edit(Edit edit, const char *folder, const Table *changed, const char *dropped,
                     Problem *warning)
{
    bool saved =
        edit.reading != TABLE_UNTOUCHABLE && (!changed || write_table(folder, changed, warning));
    if (saved && *dropped)
        unlink(recording_path(folder, dropped).text);
    if (edit.lock >= 0)
        close(edit.lock);
    return saved && edit.reading == TABLE_READ;
}

static int rank_of_replay(const Table *table, const char *replay)
{
    for (int rank = 0; rank < table->count; rank++)
        if (strcmp(table->scores[rank].replay, replay) == 0)
            return rank;
    return -1;
}

static Score take_out(Table *table, int rank)
{
    Score score = table->scores[rank];
    memmove(&table->scores[rank], &table->scores[rank + 1],
            (size_t)(--table->count - rank) * sizeof score);
    return score;
}

bool table_add(const char *folder, Table *table, const Score *score, const Text *replay, int *rank,
               Problem *warning)
{
    Edit edit = begin_edit(folder, table, warning);
    /* It is there already if the game was killed between its score and its last line. */
    int earlier_rank = rank_of_replay(table, score->replay);
    if (earlier_rank >= 0)
        take_out(table, earlier_rank);
    int place = 0;
    while (place < table->count && table->scores[place].points > score->points)
        place++;
    *rank = -1;
    if (place == HIGH_SCORES)
        return end_edit(edit, folder, NULL, "", warning);

    Score dropped = table->count == HIGH_SCORES ? table->scores[--table->count] : (Score){0};
    memmove(&table->scores[place + 1], &table->scores[place],
            (size_t)(table->count++ - place) * sizeof *score);
    table->scores[place] = *score;
    *rank = place;
    if (edit.reading != TABLE_UNTOUCHABLE &&
        !replace_file(recording_path(folder, score->replay).text, replay)) {
        cannot_save(folder, warning);
        edit.reading = TABLE_UNTOUCHABLE;
    }
    return end_edit(edit, folder, table, dropped.replay, warning);
}

bool table_rename(const char *folder, Table *table, const Score *score, Problem *warning)
{
    Edit edit = begin_edit(folder, table, warning);
    int rank = rank_of_replay(table, score->replay);
    if (rank >= 0)
        table->scores[rank] = *score;
    return end_edit(edit, folder, rank >= 0 ? table : NULL, "", warning);
}

bool table_remove(const char *folder, Table *table, int rank, Problem *warning)
{
    Edit edit = begin_edit(folder, table, warning);
    if (rank >= table->count) {
        end_edit(edit, folder, NULL, "", warning);
        return problem_set(warning, "the table has no score number %d", rank + 1);
    }
    Score dropped = take_out(table, rank);
    return end_edit(edit, folder, table, dropped.replay, warning);
}
