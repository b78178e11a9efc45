/* Restores a backup. It is unpacked and checked beside the real folders, and only then takes their
 * place. What it replaces is renamed and not deleted. So a restore that fails changes nothing, and
 * one that is interrupted can be run again. */
#include "arcade/admin/backup.h"
#include "arcade/db/logs.h"
#include "arcade/db/open.h"
#include "arcade/db/visitor_slots.h"
#include "arcade/run_program.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool exists(Path path)
{
    return access(path.text, F_OK) == 0;
}

static bool is_sound(const char *path, const char *name, Problem *problem)
{
    Database *database = database_open(path, DATABASE_EXISTING, problem);
    bool sound = database && database_is_sound(database, name, problem);
    database_close(database);
    return sound;
}

static bool copy_database(const char *from, const char *to, Problem *problem)
{
    unlink(to);
    int fd = open(to, O_WRONLY | O_CREAT, 0600);
    if (fd < 0)
        return problem_set(problem, "cannot create %s: %s", to, strerror(errno));
    close(fd);
    Database *source = database_open(from, DATABASE_EXISTING, problem);
    Database *copy = source ? database_open(to, DATABASE_EXISTING, problem) : NULL;
    bool copied = copy && database_copy(source, copy, problem);
    database_close(copy);
    database_close(source);
    if (!copied)
        unlink(to);
    return copied;
}

/* Puts `fresh` in the place of `path`, and keeps what was there under another name. */
static bool swap_in(const char *fresh, const char *path, Text *out, Problem *problem)
{
    Path kept;
    if (access(path, F_OK) == 0) {
        if (!find_unused_name(path, "before-restore", &kept) || rename(path, kept.text) != 0)
            return problem_set(problem, "cannot rename %s: %s", path, strerror(errno));
        text_printf(out, "what was in %s is now in %s\n", path, kept.text);
        /* A database's latest changes are in this file. */
        rename(path_of("%s-wal", path).text, path_of("%s-wal", kept.text).text);
    }
    unlink(path_of("%s-wal", path).text);
    unlink(path_of("%s-shm", path).text);
    return rename(fresh, path) == 0 ||
           problem_set(problem, "cannot rename %s: %s", fresh, strerror(errno));
}

static bool restore_database(AdminCommand *command, const char *snapshot, Problem *problem)
{
    const char *folder = command->arcade->folder.text;
    Path path = path_of("%s/" DATABASE_FILE, folder), fresh = path_of("%s.restoring", path.text);
    if (!is_sound(snapshot, snapshot, problem))
        return false;
    if (!make_folders(folder))
        return problem_set(problem, "cannot create %s: %s", folder, strerror(errno));
    return copy_database(snapshot, fresh.text, problem) &&
           swap_in(fresh.text, path.text, &command->out, problem);
}

typedef struct {
    char *member, *strip;
    Path real, fresh;
} Part;

static bool unpack(char *archive, Part *part, const char *folder, Problem *problem)
{
    if (!follow_links(folder, &part->real))
        return problem_set(problem, "%s: %s", folder, strerror(errno));
    part->fresh = path_of("%s.restoring", part->real.text);
    remove_tree(part->fresh.text);
    if (!make_folders(part->fresh.text))
        return problem_set(problem, "cannot create %s: %s", part->fresh.text, strerror(errno));
    Text said = {0};
    char *words[] = {"tar",       "-xof",       archive, "-C", part->fresh.text,
                     part->strip, part->member, NULL};
    bool unpacked = run_program(words, "", -1, &said) == 0;
    if (!unpacked)
        problem_set(problem, "cannot unpack %s: %.*s", archive,
                    (int)strcspn(text_string(&said), "\n"), text_string(&said));
    text_free(&said);
    return unpacked;
}

/* tar may have copied the database while it was changing. The snapshot is always whole. */
static bool choose_database(const char *data, const char *archive, Text *out, Problem *problem)
{
    Path database = path_of("%s/arcade/" DATABASE_FILE, data);
    Path snapshot = path_of("%s/arcade/" SNAPSHOT_FILE, data);
    Path name = path_of("in %s", archive);
    bool has_database = exists(database);
    unlink(path_of("%s-shm", database.text).text);
    if (has_database && is_sound(database.text, name.text, problem))
        return true;
    if (!exists(snapshot) && !has_database) /* an older release made the backup */
        return exists(path_of("%s/arcade", data)) ||
               problem_set(problem, "%s has no arcade in it", archive);
    if (!exists(snapshot) || !is_sound(snapshot.text, name.text, problem))
        return false;
    if (has_database)
        text_add_string(out, "the backup's database is not whole, so its snapshot is used\n");
    unlink(path_of("%s-wal", database.text).text);
    return copy_database(snapshot.text, database.text, problem);
}

static bool restore_archive(AdminCommand *command, char *archive, Problem *problem)
{
    Part data = {ARCHIVED_DATA, .strip = "--strip-components=3"};
    Part config = {ARCHIVED_CONFIG, .strip = "--strip-components=2"};
    bool done = unpack(archive, &data, data_folder().text, problem);
    if (done)
        done = unpack(archive, &config, config_folder().text, problem);
    if (done)
        done = choose_database(data.fresh.text, archive, &command->out, problem);
    if (done)
        done = swap_in(config.fresh.text, config.real.text, &command->out, problem);
    if (done)
        done = swap_in(data.fresh.text, data.real.text, &command->out, problem);
    remove_tree(data.fresh.text);
    remove_tree(config.fresh.text);
    return done;
}

static bool is_a_database(const char *path)
{
    static const char mark[] = "SQLite format 3";
    char head[sizeof mark] = "";
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    return fd >= 0 && close_keeping_errno(fd, read(fd, head, sizeof head) == sizeof head &&
                                                  memcmp(head, mark, sizeof mark) == 0);
}

bool admin_restore(AdminCommand *command, Problem *problem)
{
    Path path; /* tar would take a relative name with a colon for a file on another host */
    if (!realpath(command->words[1], path.text) || access(path.text, R_OK) != 0)
        return problem_set(problem, "%s: %s", command->words[1], strerror(errno));
    size_t visitors;
    free(connected_visitors(command->arcade, &visitors));
    if (visitors > 0)
        return problem_set(problem, "visitors are connected; 'who' lists them, and 'kick' "
                                    "disconnects one");
    bool done = is_a_database(path.text) ? restore_database(command, path.text, problem)
                                         : restore_archive(command, path.text, problem);
    if (done)
        arcade_log(command->arcade, "restored from %s", path.text);
    return done;
}
