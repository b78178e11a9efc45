/* Measures disk use. The user's own folder is measured each time. The rest comes from a shared
 * survey, cached for 100 times as long as it took, so that a big arcade spends little time
 * counting. */
#include "arcade/policy/disk_quota.h"

#include "arcade/db/status_file.h"
#include "arcade/openssh.h"
#include "base/words.h"
#include "store/records.h"
#include "store/saved_games.h"

#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define QUICK_SURVEY (5 * MILLISECOND) /* a quicker survey is not cached */
/* A game under way accepts a survey this much older, because taking a new one would stall it. */
#define MID_GAME_LEEWAY (600 * SECOND)

enum { MEBIBYTE = 1024 * 1024, BLOCK = 512, OPEN_FOLDERS = 8 };
enum { SURVEY_LIFE = 100, SURVEY_LIMIT = 16 * MEBIBYTE };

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

static void survey_users(const Arcade *arcade, const char *kind, Text *rows)
{
    Listing ids = list_folder(path_of("%s/%s", arcade->folder.text, kind).text, "");
    for (size_t i = 0; i < ids.count; i++) {
        Path folder = path_of("%s/%s/%s", arcade->folder.text, kind, ids.names[i]);
        char origin[ADDRESS_SIZE];
        bool has_origin =
            status_file_read(path_of("%s/" ORIGIN_FILE, folder.text).text, origin, sizeof origin);
        text_printf(rows, " %" PRIu64 " %s/%s %s", size_of_tree(folder.text), kind, ids.names[i],
                    has_origin ? origin : NO_ADDRESS);
    }
    listing_free(&ids);
}

/* Writes a survey: FROM UNTIL TOTAL, and then BYTES FOLDER ORIGIN for each user. Returns whether it
 * is worth caching. */
static bool take_survey(const Arcade *arcade, Text *survey)
{
    Nanos began = clock_wall();
    Text rows = {0};
    uint64_t total = size_of_tree(path_of("%s/.", data_folder().text).text);
    survey_users(arcade, "visitors", &rows);
    survey_users(arcade, "guests", &rows);
    Nanos taken = clock_wall() - began;
    text_cut(survey, 0);
    text_printf(survey, "%" PRId64 " %" PRId64 " %" PRIu64 "%s", began,
                began + earlier(SURVEY_LIFE * taken, 60 * SECOND), total, text_string(&rows));
    text_free(&rows);
    return taken > QUICK_SURVEY;
}

static bool read_kept_survey(const char *path, Nanos leeway, Text *survey)
{
    char *until;
    text_cut(survey, 0);
    read_file(path, SURVEY_LIMIT, survey);
    Nanos now = clock_wall(), from = strtoll(text_string(survey), &until, 10);
    return now >= from && now - leeway < strtoll(until, NULL, 10);
}

static void read_survey(const Arcade *arcade, Nanos leeway, Text *survey)
{
    Path folder = path_of("%s/disk", arcade->folder.text), path = path_of("%s/survey", folder.text);
    if (read_kept_survey(path.text, leeway, survey))
        return;
    int lock = lock_folder(folder.text);
    if (!read_kept_survey(path.text, 0, survey) && /* another may have just taken one */
        (!take_survey(arcade, survey) || !status_file_write(path.text, survey->data)))
        unlink(path.text);
    if (lock >= 0)
        close(lock);
}

static bool is_within(uint64_t bytes, uint64_t mib, const char *who, Problem *problem)
{
    return bytes < mib * MEBIBYTE || problem_set(problem, "%s %" PRIu64 " MiB of disk", who, mib);
}

bool disk_has_room(const Arcade *arcade, const QuotaUser *user, Problem *problem)
{
    Text survey = {0};
    char origin[ADDRESS_SIZE];
    const char *own_folder = user ? user->folder + strlen(arcade->folder.text) + 1 : "";
    origin_of(user ? user->address : NO_ADDRESS, origin);
    read_survey(arcade, user && user->wanted > 0 ? MID_GAME_LEEWAY : 0, &survey);
    uint64_t own = user ? size_of_tree(user->folder) + user->wanted : 0;
    char *cursor = survey.data;
    uint64_t total = 0, of_origin = own;
    word_next(&cursor);
    word_next(&cursor);
    take_number_word(&cursor, &total);
    total += own;
    for (uint64_t bytes; take_number_word(&cursor, &bytes);) {
        const char *folder = word_next(&cursor), *theirs = word_next(&cursor);
        if (!theirs)
            break;
        if (strcmp(folder, own_folder) == 0)
            total -= bytes < total ? bytes : total;
        else if (strcmp(theirs, origin) == 0 && strcmp(origin, NO_ADDRESS) != 0)
            of_origin += bytes;
    }
    text_free(&survey);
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
static bool forget_older_games(const char *folder)
{
    Path records_folder = path_of("%s/records", folder);
    bool any = false;
    for (int i = 0; games[i]; i++) {
        Records records = {0};
        Problem ignored;
        if (records_load(records_folder.text, games[i], &records, &ignored) &&
            records.history_count > 0)
            any |= records_change(records_folder.text, &records,
                                  (RecordsChange){.apply = halve_history}, &ignored);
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
    while (is_over_own_limit(arcade, user) && forget_older_games(user->folder))
        continue;
}
