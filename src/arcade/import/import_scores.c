/* Imports finished games from the high-score tables, the members' records and their saved games.
 *
 * Older releases took a removed score out of its table, but left it in its player's history. So a
 * game that is good enough for its table, and is not in it, is imported as removed. */
#include "arcade/db/days.h"
#include "arcade/db/schema.h"
#include "arcade/db/status_file.h"
#include "arcade/import/parts.h"
#include "base/entropy.h"
#include "base/words.h"
#include "store/records/records.h"
#include "store/records/scores.h"

#include <stdlib.h>
#include <string.h>

/* A try's own row says how it ended, even if another file has the game first. */
static bool is_known(const Arcade *arcade, const GameRecord *record)
{
    return game_record_exists(arcade, record->id) || game_is_the_days_try(arcade, record);
}

typedef struct {
    const Import *import;
    ScoreTable *table; /* gets the rows as they are read */
} TableFile;

/* The file has the name that the older release knew, which names/ links to its account. */
static void find_player(const Arcade *arcade, const char *name, GameRecord *record)
{
    Account account = {0};
    char id[ACCOUNT_ID_SIZE];
    if (!is_plain_name(name) ||
        !status_file_read(path_of("%s/names/%s", arcade->folder.text, name).text, id, sizeof id) ||
        !account_by_id(arcade, id, &account))
        account_by_name(arcade, name, &account);
    record->account = account.number;
    copy_string(record->player, sizeof record->player, name);
}

static void import_score(const Arcade *arcade, const ScoreTable *table, const Score *score)
{
    const char *champion = table->game->info->first_champion;
    if (!*score->replay && champion && strcmp(score->name, champion) == 0)
        return;
    Phrase id = *score->replay ? phrase_of("%s", score->replay)
                               : phrase_of("%s%s-%llu", score_table_name(table).text, table->daily,
                                           (unsigned long long)score->points);
    GameRecord record = old_record(table->game, *table->daily ? KIND_OLD_DAILY : KIND_RANKED,
                                   id.text, table->daily);
    record.of_variant = table->of_variant;
    record.score = score->points;
    find_player(arcade, score->name, &record);
    if (is_known(arcade, &record))
        return;
    game_record_store(arcade, &record);
    if (*table->daily)
        database_run(arcade->database, "INSERT OR IGNORE INTO days VALUES (?1, ?2, ?3)",
                     VALUES(TEXT(table->daily), TEXT(table->game->name), NUMBER(entropy())));
}

static bool take_table_row(void *context, char *row)
{
    TableFile *file = context;
    ScoreTable *table = file->table;
    if (table->count == HIGH_SCORES || !score_parse(row, &table->scores[table->count]))
        return false;
    import_score(file->import->arcade, table, &table->scores[table->count++]);
    return true;
}

/* Removes the games that the table would list if its owner had not removed them. */
static void remove_unlisted(const Arcade *arcade, const ScoreTable *table)
{
    Text listed = {0};
    int starting_scores = 0;
    for (int i = 0; i < table->count; i++) {
        text_printf(&listed, " %s ", table->scores[i].replay);
        starting_scores += !*table->scores[i].replay;
    }
    uint64_t lowest = table->count == HIGH_SCORES ? table->scores[HIGH_SCORES - 1].points : 0;
    database_run(arcade->database,
                 "UPDATE games AS g SET removed = 1 WHERE" USING_PARTIAL_INDEX "kind = 'ranked'"
                 " AND game = ?1 AND variant = ?2 AND score > ?3 AND account <> 0 AND frames > 0"
                 " AND NOT instr(?4, ' ' || id || ' ') AND NOT EXISTS (SELECT 1 FROM games"
                 "  WHERE account = g.account AND score >= g.score"
                 "  AND instr(?4, ' ' || id || ' '))",
                 VALUES(TEXT(table->game->name), NUMBER(table->of_variant), NUMBER(lowest),
                        TEXT(text_string(&listed))));
    if (starting_scores == 0)
        database_run(arcade->database,
                     "UPDATE games SET removed = 1 WHERE" USING_PARTIAL_INDEX "kind = 'starting'"
                     " AND game = ?1 AND variant = ?2 AND score > ?3",
                     VALUES(TEXT(table->game->name), NUMBER(table->of_variant), NUMBER(lowest)));
    text_free(&listed);
}

/* Reads the game's tables. One that is not read, or is damaged, is left with a count of -1. */
static ScoreTable *import_tables(const Import *import, const Game *game, size_t *count)
{
    Path folder = scores_folder();
    ScoreTable *tables = score_tables_of(folder.text, game, count);
    for (ScoreTable *table = tables; table < tables + *count; table++) {
        Path path = score_table_path(folder.text, table);
        table->count = 0;
        if ((*table->daily && !take_date((char[DATE_SIZE]){0}, table->daily)) ||
            !old_file_read(import, path.text, "prospector-scores", take_table_row,
                           &(TableFile){import, table}) ||
            old_file_is_damaged(import->arcade, path.text))
            table->count = -1;
    }
    return tables;
}

typedef struct {
    const Arcade *arcade;
    const Account *account;
    const Game *game;
    Path folder;
} RecordsFile;

/* Only the replay says whether a game was of the variant. Without it, the game cannot be ranked. */
static void find_variant(const RecordsFile *file, GameRecord *record)
{
    Script *script = old_replay_run(recording_path(file->folder.text, record->id).text, true);
    if (!script) {
        record->kind = KIND_PRACTICE;
        return;
    }
    record->of_variant = is_variant(&script->run.settings);
    script_destroy(script);
}

/* A row of the history is KIND DATE REPLAY SPEED LEVEL FRAMES SCORE, and more. */
static bool take_records_row(void *context, char *row)
{
    const RecordsFile *file = context;
    int kind = word_index(word_next(&row), played_names);
    if (kind < 0 || kind == PLAYED_SINGLE_STAGE)
        return true;
    const char *date = word_next(&row), *id = word_next(&row);
    if (!id || !is_plain_name(id))
        return false;
    GameRecord record = old_record(file->game, KIND_PRACTICE, id, date);
    uint64_t speed, level;
    if (!take_number_word(&row, &speed) || !take_number_word(&row, &level) ||
        !take_number_word(&row, &record.frames) || !take_number_word(&row, &record.score))
        return false;
    record.account = file->account->number;
    if (is_known(file->arcade, &record))
        return true;
    if (kind == PLAYED_GAME && speed == FULL_SPEED && file->game->ranking == RANKED_BY_SCORE)
        record.kind = KIND_RANKED;
    if (record.kind == KIND_RANKED && file->game->variant.name)
        find_variant(file, &record);
    game_record_store(file->arcade, &record);
    return true;
}

/* Release 1.0 had no history, so its finished games are only among the saved ones. */
static void import_saved_game(const Arcade *arcade, const Account *account, const char *path,
                              const char *id)
{
    Script *script = game_record_exists(arcade, id) ? NULL : old_replay_run(path, true);
    if (!script)
        return;
    bool is_wanted = !script->run.meta.kind.single_stage && !script->run.meta.storage.needs_storing;
    script_destroy(script);
    script = is_wanted ? old_replay_run(path, false) : NULL;
    if (!script)
        return;
    const Run *run = &script->run;
    GameRecord record = game_record_of(arcade, run, id);
    GameRecord dated = old_record(run->game, record.kind, id, run->meta.kind.daily);
    record.ended = dated.ended;
    take_date(record.date, dated.date);
    record.account = account->number;
    if (record.kind == KIND_DAILY)
        record.kind = KIND_PRACTICE;
    if (record.frames > 0 && !is_known(arcade, &record))
        game_record_store(arcade, &record);
    script_destroy(script);
}

static void import_members_games(const Import *import, const Account *account)
{
    const Arcade *arcade = import->arcade;
    Path home = account_folder(arcade, account->id), saved = path_of("%s/games", home.text);
    for (int i = 0; games[i]; i++) {
        RecordsFile file = {arcade, account, games[i], path_of("%s/records", home.text)};
        old_file_read(import, path_of("%s/%s.records", file.folder.text, games[i]->name).text,
                      "prospector-records", take_records_row, &file);
    }
    if (!import->is_first)
        return;
    Listing ids = list_folder(saved.text, RECORDING_SUFFIX);
    for (size_t i = 0; i < ids.count; i++)
        if (strlen(ids.names[i]) < RECORDING_ID_SIZE)
            import_saved_game(arcade, account, recording_path(saved.text, ids.names[i]).text,
                              ids.names[i]);
    listing_free(&ids);
}

void import_scores(const Import *import)
{
    ScoreTable *tables[MAX_GAMES] = {0};
    size_t counts[MAX_GAMES] = {0};
    for (int i = 0; games[i]; i++)
        tables[i] = import_tables(import, games[i], &counts[i]);
    Accounts accounts = accounts_read(import->arcade);
    for (size_t i = 0; i < accounts.count; i++)
        import_members_games(import, &accounts.all[i]);
    free(accounts.all);
    for (int i = 0; games[i]; i++) {
        for (size_t at = 0; import->is_first && tables[i] && at < counts[i]; at++)
            if (!*tables[i][at].daily && tables[i][at].count >= 0)
                remove_unlisted(import->arcade, &tables[i][at]);
        free(tables[i]);
    }
}
