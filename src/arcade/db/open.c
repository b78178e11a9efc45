/* Opens, creates and copies the database. */
#include "arcade/db/open.h"

#include "arcade/db/logs.h"
#include "arcade/db/schema.h"
#include "arcade/import/import.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static Path file_named(const char *name)
{
    return path_of("%s/%s", arcade_folder().text, name);
}

static bool has_contents(const char *name)
{
    struct stat status;
    if (stat(file_named(name).text, &status) != 0)
        return errno != ENOENT && errno != ENOTDIR;
    return status.st_size > 0;
}

bool arcade_exists(void)
{
    return has_contents(DATABASE_FILE) || has_contents(SNAPSHOT_FILE) ||
           access(file_named("visitors").text, F_OK) == 0;
}

static void log_failure(const Problem *failure)
{
    arcade_log(&(Arcade){.folder = arcade_folder()}, "database: %s", failure->text);
}

static bool has_known_version(Database *database, const char *name, Problem *problem)
{
    int64_t version = schema_version(database);
    if (!database_check(database, problem))
        return false;
    if (version > SCHEMA_VERSION)
        return problem_set(problem, "%s is from a newer Prospector, and is left alone", name);
    return version == SCHEMA_VERSION ||
           problem_set(problem, "%s is damaged, or is not an arcade's database", name);
}

bool database_is_sound(Database *database, const char *name, Problem *problem)
{
    if (!has_known_version(database, name, problem))
        return false;
    Query *query = query_open(database, "PRAGMA integrity_check(1)", NULL);
    bool is_sound = query_next(query) && strcmp(query_text(query, 0), "ok") == 0;
    if (!is_sound)
        problem_set(problem, "the database %s is damaged", name);
    query_close(query);
    return database_check(database, problem) && is_sound;
}

/* A database holds the days' seeds, so only its owner may read it. */
static Database *open_new_file(const char *path, Problem *problem)
{
    unlink(path);
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (fd < 0) {
        problem_set(problem, "cannot create %s: %s", path, strerror(errno));
        return NULL;
    }
    close(fd);
    Database *database = database_open(path, DATABASE_EXISTING, problem);
    /* The file gets its real name only when it is whole, so it needs no journal. */
    if (database)
        database_run_script(database, "PRAGMA journal_mode = MEMORY; PRAGMA cache_size = -8192");
    return database;
}

/* Closes a new file, and gives it its name if it was written or deletes it if not. */
static bool finish_new_file(Database *database, const char *path, const char *name, bool written,
                            Problem *problem)
{
    database_close(database);
    if (written && rename(path, file_named(name).text) != 0)
        written = problem_set(problem, "cannot rename %s: %s", path, strerror(errno));
    if (!written)
        unlink(path);
    return written;
}

static int lock_arcade(const Arcade *arcade, Problem *problem)
{
    int lock = lock_folder(arcade->folder.text);
    if (lock < 0)
        problem_set(problem, "the arcade cannot use its folder: %s", strerror(errno));
    return lock;
}

static bool sync_file(const char *path, Problem *problem)
{
    int fd = open(path, O_RDONLY);
    return (fd >= 0 && close_keeping_errno(fd, fsync(fd) == 0)) ||
           problem_set(problem, "cannot write %s: %s", path, strerror(errno));
}

/* Unlike a copy of its pages, VACUUM fails on a damaged database, so a good snapshot stays. */
static bool write_snapshot(const Arcade *arcade, Problem *problem)
{
    Path path = file_named(SNAPSHOT_FILE ".new");
    Database *empty = open_new_file(path.text, problem);
    if (!empty)
        return false;
    database_close(empty);
    database_check(arcade->database, &(Problem){0}); /* an earlier failure is not this one's */
    database_run(arcade->database, "VACUUM INTO ?1", VALUES(TEXT(path.text)));
    bool written = database_check(arcade->database, problem) && sync_file(path.text, problem);
    return finish_new_file(NULL, path.text, SNAPSHOT_FILE, written, problem);
}

bool snapshot_take(const Arcade *arcade, Problem *problem)
{
    int lock = lock_arcade(arcade, problem);
    return lock >= 0 && close_keeping_errno(lock, write_snapshot(arcade, problem));
}

static bool snapshot_is_younger(int seconds)
{
    struct stat status;
    time_t now = time(NULL);
    return stat(file_named(SNAPSHOT_FILE).text, &status) == 0 && status.st_mtime <= now &&
           now - status.st_mtime < seconds;
}

void snapshot_refresh(const Arcade *arcade, int seconds)
{
    if (snapshot_is_younger(seconds))
        return;
    Problem problem;
    int lock = lock_arcade(arcade, &problem);
    /* When a whole club leaves at once, the first to get the lock takes it for all. */
    if (lock < 0 || (!snapshot_is_younger(seconds) && !write_snapshot(arcade, &problem)))
        arcade_log(arcade, "no snapshot: %s", problem.text);
    unlock_folder(lock);
}

static bool fill_new_database(const Arcade *arcade, ImportMode mode, Problem *problem)
{
    database_begin(arcade->database);
    schema_create(arcade->database);
    import_older_files(arcade, mode, true);
    return database_commit(arcade->database, problem);
}

/* The database appears whole or not at all, so an interrupted upgrade simply starts again. */
static bool create_file(Arcade *arcade, Problem *problem)
{
    Path path = file_named(DATABASE_FILE ".new");
    int lock = lock_arcade(arcade, problem);
    if (lock < 0)
        return false;
    if (has_contents(DATABASE_FILE)) /* another process has just made it */
        return close_keeping_errno(lock, true);
    unlink(file_named(DATABASE_FILE "-wal").text);
    arcade->database = open_new_file(path.text, problem);
    bool written = arcade->database && fill_new_database(arcade, IMPORT_AND_LOG, problem);
    if (written) {
        database_run_script(arcade->database, "PRAGMA journal_mode = WAL");
        written = database_check(arcade->database, problem);
    }
    written = finish_new_file(arcade->database, path.text, DATABASE_FILE, written, problem);
    arcade->database = NULL;
    return close_keeping_errno(lock, written);
}

static bool open_file(Arcade *arcade, Problem *problem)
{
    Path path = file_named(DATABASE_FILE);
    arcade->database = database_open(path.text, DATABASE_EXISTING, problem);
    return arcade->database && has_known_version(arcade->database, path.text, problem);
}

static bool import_changes(const Arcade *arcade, ImportMode mode, Problem *problem)
{
    database_begin(arcade->database);
    import_older_files(arcade, mode, false);
    return database_commit(arcade->database, problem);
}

static bool open_to_write(Arcade *arcade, Problem *problem)
{
    bool is_new = !has_contents(DATABASE_FILE);
    if ((is_new && !create_file(arcade, problem)) || !open_file(arcade, problem))
        return false;
    /* A restored snapshot is not in this mode yet. */
    database_run_script(arcade->database, "PRAGMA journal_mode = WAL");
    database_on_failure(arcade->database, log_failure);
    /* If the import fails, as on a full disk, it is logged and the next process tries again. */
    if (import_is_due(arcade))
        import_changes(arcade, IMPORT_AND_LOG, &(Problem){0});
    if (is_new)
        snapshot_refresh(arcade, 0);
    return database_check(arcade->database, problem);
}

bool arcade_work_in_memory(Arcade *arcade, Problem *problem)
{
    Database *file = arcade->database;
    arcade->database = database_open(file_named(DATABASE_FILE).text, DATABASE_IN_MEMORY, problem);
    bool copied = arcade->database && database_copy(file, arcade->database, problem);
    database_close(file);
    return copied;
}

static bool open_to_read(Arcade *arcade, Problem *problem)
{
    Path path = file_named(DATABASE_FILE);
    if (!has_contents(DATABASE_FILE)) {
        arcade->database = database_open(path.text, DATABASE_IN_MEMORY, problem);
        return arcade->database && fill_new_database(arcade, IMPORT_AND_PRINT, problem);
    }
    if (!open_file(arcade, problem))
        return false;
    database_run_script(arcade->database, "PRAGMA query_only = ON");
    if (!import_is_due(arcade))
        return database_check(arcade->database, problem);
    return arcade_work_in_memory(arcade, problem) &&
           import_changes(arcade, IMPORT_AND_PRINT, problem);
}

bool arcade_open(Arcade *arcade, ArcadeAccess access, Problem *problem)
{
    bool opened;
    /* Starting afresh would hide the loss, and give today a second seed. The snapshot is looked at
     * first because it is made second. */
    if (has_contents(SNAPSHOT_FILE) && !has_contents(DATABASE_FILE))
        opened = problem_set(problem, "the database %s is missing or empty",
                             file_named(DATABASE_FILE).text);
    else if (access == ARCADE_TO_WRITE)
        opened = open_to_write(arcade, problem);
    else
        opened = open_to_read(arcade, problem);
    if (!opened && access == ARCADE_TO_WRITE)
        log_failure(problem);
    if (!opened)
        arcade_close(arcade);
    return opened;
}

void arcade_close(Arcade *arcade)
{
    database_close(arcade->database);
    arcade->database = NULL;
}
