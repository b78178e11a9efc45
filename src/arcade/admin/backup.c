/* Makes a backup. The database may change at any moment, so a new snapshot goes in its place. The
 * snapshot is taken first, so that the archive has the replays that it names. */
#include "arcade/admin/backup.h"

#include "arcade/db/logs.h"
#include "arcade/db/open.h"
#include "arcade/run_program.h"
#include "store/files/replacement.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TAR_SAW_CHANGES = 1 };

/* The real folders may be anywhere, so tar is given links to them that have the archive's names. */
static bool link_folder(const char *top, const char *name, const char *real)
{
    Path link = path_of("%s/%s", top, name);
    if (!make_folders(folder_of(link.text).text))
        return false;
    return access(real, F_OK) == 0 ? symlink(real, link.text) == 0 : make_folders(link.text);
}

static bool write_archive(char *top, int fd, Problem *problem)
{
    if (!link_folder(top, ARCHIVED_CONFIG, config_folder().text) ||
        !link_folder(top, ARCHIVED_DATA, data_folder().text))
        return problem_set(problem, "cannot write in %s: %s", top, strerror(errno));
    char live_database[] = "--exclude=*/arcade/" DATABASE_FILE "*";
    char partial_snapshot[] = "--exclude=*/arcade/" SNAPSHOT_FILE ".new";
    char *words[] = {"tar",
                     "-chzf",
                     "-",
                     "--exclude=*.socket",
                     live_database,
                     partial_snapshot,
                     "--exclude=*/arcade/booths",
                     "--exclude=*/arcade/guests",
                     "--exclude=*/arcade/races",
                     "-C",
                     top,
                     ARCHIVED_CONFIG,
                     ARCHIVED_DATA,
                     NULL};
    Text said = {0};
    int status = run_program(words, "", fd, &said);
    /* A game that is being played grows while it is read, and any beginning of it is valid. */
    bool written = status == 0 || status == TAR_SAW_CHANGES;
    if (!written)
        problem_set(problem, "tar failed: %.*s", (int)strcspn(text_string(&said), "\n"),
                    text_string(&said));
    text_free(&said);
    return written;
}

static bool is_inside(const char *path, const char *folder)
{
    Path real_path, real_folder;
    return realpath(folder_of(path).text, real_path.text) && realpath(folder, real_folder.text) &&
           strstr(path_of("%s/", real_path.text).text, path_of("%s/", real_folder.text).text);
}

static bool write_backup(const char *path, int fd, Problem *problem)
{
    const char *temporary = getenv("TMPDIR");
    Path top = path_of("%s/prospector-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(top.text))
        return problem_set(problem, "cannot make a temporary folder for %s: %s", path,
                           strerror(errno));
    bool written = write_archive(top.text, fd, problem);
    remove_tree(top.text);
    return written;
}

bool admin_backup(AdminCommand *command, Problem *problem)
{
    const char *path = command->words[1];
    if (is_inside(path, data_folder().text) || is_inside(path, config_folder().text))
        return problem_set(problem, "%s is inside a folder that is being backed up", path);
    if (!snapshot_take(command->arcade, problem))
        return false;
    Replacement backup;
    mode_t mask = umask(077); /* a backup has the days' seeds */
    bool started = replacement_start(&backup, path);
    umask(mask);
    if (started && !write_backup(path, backup.fd, problem)) {
        replacement_cancel(&backup);
        return false;
    }
    if (!started || !replacement_commit(&backup))
        return problem_set(problem, "cannot write %s: %s", path, strerror(errno));
    arcade_log(command->arcade, "backed up to %s", path);
    return true;
}
