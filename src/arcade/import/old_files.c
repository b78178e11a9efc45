/* Reads older files without changing them. store/files/versioned_file.h would rename a damaged one.
 */
#include "arcade/import/old_files.h"

#include "arcade/db/logs.h"
#include "base/lines.h"
#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_FILE = 8 * 1024 * 1024 };

/* Returns text that changes whenever the file does, or "" if there is no such file. */
static Phrase stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (Phrase){""};
    return phrase_of("%lld %lld.%09ld", (long long)status.st_size, (long long)status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

/* Paths are stored without the data folder, which may move. */
static const char *stored_name(const char *path)
{
    return path + strlen(data_folder().text) + 1;
}

bool old_file_has_changed(const Arcade *arcade, const char *path)
{
    Phrase stamp = stamp_of(path);
    return *stamp.text &&
           !database_number(arcade->database,
                            "SELECT 1 FROM imported_files WHERE path = ?1 AND stamp = ?2",
                            VALUES(TEXT(stored_name(path)), TEXT(stamp.text)));
}

void old_file_mark_read(const Arcade *arcade, const char *path)
{
    database_run(arcade->database, "INSERT OR REPLACE INTO imported_files VALUES (?1, ?2, '')",
                 VALUES(TEXT(stored_name(path)), TEXT(stamp_of(path).text)));
}

void old_file_report(const Import *import, const char *path, const char *damage)
{
    database_run(import->arcade->database, "UPDATE imported_files SET damage = ?2 WHERE path = ?1",
                 VALUES(TEXT(stored_name(path)), TEXT(damage)));
    if (import->mode == IMPORT_AND_LOG)
        arcade_log(import->arcade, "damaged: %s: %s", path, damage);
    else
        print_message("%s is damaged: %s", path, damage);
}

/* Returns what is wrong with the text, or "". */
static Phrase take_rows(const Text *text, const char *format_name, RowTaker *take, void *context)
{
    Phrase damage = {""};
    Lines lines = {0};
    bool has_begun = false, has_ended = false;
    lines_feed(&lines, text_string(text), text->length);
    for (char *line; lines_next_of_whole(&lines, &line, &(Problem){0}) == LINE_READY;) {
        char *row = statement_next(&line);
        bool is_good = true;
        if (!row)
            continue;
        if (!has_begun) {
            const char *version = statement_value(row);
            is_good = strcasecmp(row, format_name) == 0 && strcmp(version, "1") == 0;
        } else if (strcasecmp(row, "end") == 0) {
            has_ended = true;
        } else {
            is_good = take(context, row);
        }
        has_begun = true;
        if (!is_good && !*damage.text)
            damage = phrase_of("line %llu cannot be read", (unsigned long long)lines.number);
    }
    lines_free(&lines);
    return has_ended || *damage.text ? damage : phrase_of("its end is missing");
}

bool old_file_read(const Import *import, const char *path, const char *format_name, RowTaker *take,
                   void *context)
{
    if (!old_file_has_changed(import->arcade, path))
        return false;
    old_file_mark_read(import->arcade, path);
    Text text = {0};
    Phrase damage = read_file(path, LARGEST_FILE, &text)
                        ? take_rows(&text, format_name, take, context)
                        : phrase_of("%s", strerror(errno));
    if (*damage.text)
        old_file_report(import, path, damage.text);
    text_free(&text);
    return true;
}

GameRecord old_record(const Game *game, GameKind kind, const char *id, const char *date)
{
    GameRecord record = {.game = game, .kind = kind, .date = FIRST_DATE};
    char year[5], month[3], day[3], time[7] = "0";
    uint64_t digits = 0;
    copy_string(record.id, sizeof record.id, id);
    take_date(record.date, date);
    /* An id begins with the time at which its game did, as in 20261225-093000. */
    char begun[DATE_SIZE];
    copy_string(begun, sizeof begun, record.date);
    if (sscanf(id, "%4[0-9]%2[0-9]%2[0-9]-%6[0-9]", year, month, day, time) >= 3)
        take_date(begun, phrase_of("%s-%s-%s", year, month, day).text);
    parse_number(time, &digits);
    if (!*date)
        take_date(record.date, begun);
    record.ended = (int64_t)days_between(FIRST_DATE, begun) * SECONDS_A_DAY +
                   (int64_t)(digits / 10000 * 3600 + digits / 100 % 100 * 60 + digits % 100);
    return record;
}

Script *old_replay_run(const char *path, bool only_skim)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    if (fd < 0)
        return NULL;
    Script *script = script_create("an older replay", NULL);
    script->skimming = only_skim;
    if (!recording_run(fd, script) || !script->run.ended) {
        script_destroy(script);
        script = NULL;
    }
    close(fd);
    return script;
}

bool old_file_is_damaged(const Arcade *arcade, const char *path)
{
    return database_number(arcade->database,
                           "SELECT damage <> '' FROM imported_files WHERE path = ?1",
                           VALUES(TEXT(stored_name(path))));
}
