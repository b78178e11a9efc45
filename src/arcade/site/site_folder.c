/* Replaces each file whole, because a web server may be reading it. */
#include "arcade/site/site_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_BY_OTHERS = 0044, ENTERED_BY_OTHERS = 0055, WRITTEN_BY_OTHERS = 0022 };

void site_folder_stop(SiteFolder *folder, const Problem *reason)
{
    if (!folder->has_stopped)
        folder->problem = *reason;
    folder->has_stopped = true;
}

static bool cannot_write(SiteFolder *folder, const char *path)
{
    Problem reason;
    problem_set(&reason, "cannot write %s: %s", path, strerror(errno));
    site_folder_stop(folder, &reason);
    return false;
}

static Path path_in(const SiteFolder *folder, const char *name)
{
    return path_of("%s/%s", folder->path, name);
}

static bool may_write(SiteFolder *folder, const char *name)
{
    Path path = path_in(folder, name);
    struct stat status;
    if (file_list_find(&folder->list, name) || lstat(path.text, &status) != 0)
        return true;
    if (!*folder->problem.text)
        problem_set(&folder->problem,
                    "%s was not written by publish, or has been changed since, so it is left "
                    "alone; move it away, or publish in another folder",
                    path.text);
    return false;
}

static bool is_private(const char *path, struct stat *status)
{
    return stat(path, status) == 0 && !(status->st_mode & READ_BY_OTHERS);
}

/* Release 2.0 followed the umask, which could leave its files closed to a web server. */
static void open_to_others(const char *path)
{
    struct stat status;
    if (is_private(path, &status))
        chmod(path, (status.st_mode & ~(mode_t)S_IFMT) |
                        (S_ISDIR(status.st_mode) ? ENTERED_BY_OTHERS : READ_BY_OTHERS));
}

static void mark_as_wanted(const SiteFolder *folder, ListedFile *file)
{
    Path path = path_in(folder, file->name);
    file->is_wanted = true;
    open_to_others(path.text);
    if (strchr(file->name, '/'))
        open_to_others(folder_of(path.text).text);
}

void site_folder_open(SiteFolder *folder, const char *path)
{
    *folder = (SiteFolder){.path = path, .earlier_umask = umask(0)};
    umask(folder->earlier_umask & WRITTEN_BY_OTHERS);
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        cannot_write(folder, path);
    /* Some network file systems cannot lock a folder. The site is still written there. */
    folder->lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->lock >= 0)
        flock(folder->lock, LOCK_EX);
    Problem reason;
    if (!file_list_read(&folder->list, path, &reason))
        site_folder_stop(folder, &reason);
    else if (!may_write(folder, "index.html"))
        folder->has_stopped = true;
}

static bool write_file(SiteFolder *folder, const char *name, const Text *contents, uint64_t hash)
{
    Path path = path_in(folder, name), parent = folder_of(path.text);
    Problem reason;
    if (!file_list_announce(&folder->list, name, hash, &reason)) {
        site_folder_stop(folder, &reason);
        return false;
    }
    if (mkdir(parent.text, 0777) != 0 && errno != EEXIST)
        return cannot_write(folder, parent.text);
    return replace_file(path.text, contents) || cannot_write(folder, path.text);
}

bool site_folder_put(SiteFolder *folder, const char *name, const Text *contents)
{
    if (folder->has_stopped || !may_write(folder, name))
        return false;
    uint64_t hash = hash_of_contents(contents);
    const ListedFile *old = file_list_find(&folder->list, name);
    bool is_same = old && old->hash == hash;
    if (!is_same && !write_file(folder, name, contents, hash))
        return false;
    mark_as_wanted(folder, file_list_set(&folder->list, name, hash));
    return true;
}

bool site_folder_keep(SiteFolder *folder, const char *name)
{
    ListedFile *file = file_list_find(&folder->list, name);
    if (file)
        mark_as_wanted(folder, file);
    return file != NULL;
}

static void remove_unwanted_files(SiteFolder *folder)
{
    for (size_t i = 0; i < folder->list.count; i++) {
        const ListedFile *file = folder->list.files[i];
        if (file->is_wanted)
            continue;
        Path path = path_in(folder, file->name);
        if (unlink(path.text) != 0 && errno != ENOENT)
            cannot_write(folder, path.text);
    }
}

bool site_folder_close(SiteFolder *folder, Problem *problem)
{
    Problem reason;
    struct stat status;
    /* After a stop, older pages remain, and may link to any of the files. */
    if (!folder->has_stopped)
        remove_unwanted_files(folder);
    if (!folder->has_stopped && !file_list_save(&folder->list, &reason))
        site_folder_stop(folder, &reason);
    if (!folder->has_stopped && is_private(folder->path, &status))
        print_message("only its owner can read the folder %s, so a web server may not be able to",
                      folder->path);
    file_list_free(&folder->list);
    unlock_folder(folder->lock);
    umask(folder->earlier_umask);
    *problem = folder->problem;
    return !*problem->text;
}
