/* Measures disk use. The user's own folder is measured each time. The rest comes from the database,
 * where each visitor stores their own size. A survey of everything corrects those figures now and
 * then. It is trusted for 100 times as long as it took, so a big arcade spends little time on it.
 */
#include "arcade/policy/disk_quota.h"

#include "arcade/db/logs.h"
#include "arcade/openssh.h"
#include "base/memory.h"
#include "store/records/records.h"
#include "store/saves/saved_games.h"

#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MEBIBYTE = 1024 * 1024, BLOCK = 512 };
enum { SURVEY_LIFE = 100 };

static uint64_t bytes_counted; /* nftw takes no context */

static int count_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)path;
    (void)place;
    bytes_counted += kind == FTW_NS ? 0 : (uint64_t)status->st_blocks * BLOCK;
    return 0;
}

static uint64_t size_of_tree(const char *folder)
{
    bytes_counted = 0;
    nftw(folder, count_file, OPEN_FOLDERS, FTW_PHYS);
    return bytes_counted;
}

/* The database names a folder by its path under the arcade's. */
static const char *short_name(const Arcade *arcade, const char *folder)
{
    return folder + strlen(arcade->folder.text) + 1;
}

typedef struct {
    char folder[64];
    uint64_t bytes;
} FolderSize;

typedef struct {
    FolderSize *all;
    size_t count;
    uint64_t total;
} Survey;

static void survey_users(const Arcade *arcade, const char *kind, Survey *survey)
{
    Listing ids = list_folder(path_of("%s/%s", arcade->folder.text, kind).text, "");
    for (size_t i = 0; i < ids.count; i++) {
        Path folder = path_of("%s/%s/%s", arcade->folder.text, kind, ids.names[i]);
        survey->all = grow_array(survey->all, survey->count, sizeof(FolderSize));
        FolderSize *size = &survey->all[survey->count++];
        copy_string(size->folder, sizeof size->folder, short_name(arcade, folder.text));
        size->bytes = size_of_tree(folder.text);
        survey->total += size->bytes;
    }
    listing_free(&ids);
}

static void store_size(const Arcade *arcade, const char *folder, uint64_t bytes)
{
    database_run(arcade->database,
                 "INSERT INTO disk_use (folder, bytes) VALUES (?1, ?2)"
                 " ON CONFLICT (folder) DO UPDATE SET bytes = ?2",
                 VALUES(TEXT(folder), NUMBER(bytes)));
}

static void take_survey(const Arcade *arcade)
{
    Nanos began = clock_wall();
    Survey survey = {0};
    uint64_t everything = size_of_tree(path_of("%s/.", data_folder().text).text);
    survey_users(arcade, "visitors", &survey);
    survey_users(arcade, "guests", &survey);
    Nanos life = earlier(SURVEY_LIFE * (clock_wall() - began), 3600 * SECOND);

    database_begin(arcade->database);
    database_run(arcade->database, "UPDATE disk_use SET bytes = 0", NULL);
    for (size_t i = 0; i < survey.count; i++)
        store_size(arcade, survey.all[i].folder, survey.all[i].bytes);
    store_size(arcade, "", everything > survey.total ? everything - survey.total : 0);
    database_run(arcade->database,
                 "INSERT OR REPLACE INTO counters VALUES ('survey from', ?1), ('survey until', ?2)",
                 VALUES(NUMBER(began), NUMBER(began + life)));
    database_commit(arcade->database, &(Problem){0}); /* the last figures serve if it fails */
    free(survey.all);
}

static bool survey_is_fresh(const Arcade *arcade)
{
    return database_number(arcade->database,
                           "SELECT ?1 BETWEEN a.value AND b.value FROM counters a, counters b"
                           " WHERE a.name = 'survey from' AND b.name = 'survey until'",
                           VALUES(NUMBER(clock_wall())));
}

void disk_note_use(const Arcade *arcade, const QuotaUser *user)
{
    char origin[ADDRESS_SIZE];
    origin_of(user->address, origin);
    database_run(arcade->database, "INSERT OR REPLACE INTO disk_use VALUES (?1, ?2, ?3)",
                 VALUES(TEXT(short_name(arcade, user->folder)), TEXT(origin),
                        NUMBER(size_of_tree(user->folder))));
}

void disk_forget_folder(const Arcade *arcade, const char *folder)
{
    database_run(arcade->database, "DELETE FROM disk_use WHERE folder = ?1",
                 VALUES(TEXT(short_name(arcade, folder))));
}

static bool is_within(uint64_t bytes, uint64_t mib, const char *who, Problem *problem)
{
    return bytes < mib * MEBIBYTE || problem_set(problem, "%s %" PRIu64 " MiB of disk", who, mib);
}

bool disk_has_room(const Arcade *arcade, const QuotaUser *user, Problem *problem)
{
    /* A game under way does not wait for a survey. */
    if ((!user || user->wanted == 0) && !survey_is_fresh(arcade))
        take_survey(arcade);
    char origin[ADDRESS_SIZE];
    origin_of(user ? user->address : NO_ADDRESS, origin);
    uint64_t own = user ? size_of_tree(user->folder) + user->wanted : 0;
    uint64_t total = own, of_origin = own;
    Query *others = query_open(
        arcade->database,
        "SELECT sum(bytes), sum(bytes * (origin = ?2)) FROM disk_use WHERE folder IS NOT ?1",
        VALUES(TEXT(user ? short_name(arcade, user->folder) : NULL),
               TEXT(strcmp(origin, NO_ADDRESS) != 0 ? origin : NULL)));
    if (query_next(others)) {
        total += (uint64_t)query_number(others, 0);
        of_origin += (uint64_t)query_number(others, 1);
    }
    query_close(others);
    const SharedLimit *limit = &arcade->disk_mib;
    return is_within(total, limit->all, "the arcade has used its", problem) &&
           is_within(own, limit->per_key, "you have used your", problem) &&
           is_within(of_origin, limit->per_address, "your address has used its", problem);
}

static void halve_history(Records *records, const void *context)
{
    (void)context;
    records->history_count /= 2;
}

/* Returns whether anything was left to forget. */
static bool forget_older_games(const Arcade *arcade, const char *folder)
{
    Path records_folder = path_of("%s/records", folder);
    bool any = false;
    for (int i = 0; games[i]; i++) {
        Records records = {0};
        Problem warning = {""};
        if (records_load(records_folder.text, games[i], &records, &warning) &&
            records.history_count > 0)
            any |= records_change(records_folder.text, &records,
                                  (RecordsChange){.apply = halve_history}, &warning);
        if (*warning.text)
            arcade_log(arcade, "warning: %s", warning.text);
        records_free(&records);
    }
    return any;
}

static bool is_over_own_limit(const Arcade *arcade, const QuotaUser *user)
{
    return size_of_tree(user->folder) + user->wanted >= arcade->disk_mib.per_key * MEBIBYTE;
}

void disk_make_room(const Arcade *arcade, const QuotaUser *user)
{
    /* Finished saves go first, because the history has copies of them. */
    if (is_over_own_limit(arcade, user))
        saved_games_prune(path_of("%s/games", user->folder).text);
    while (is_over_own_limit(arcade, user) && forget_older_games(arcade, user->folder))
        continue;
}
