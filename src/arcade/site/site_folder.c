/* Writes each of the site's files atomically, because a web server may be reading it. */
#include "arcade/site/site_folder.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LIST_NAME ".published"

enum { LARGEST_FILE = 64 * 1024 * 1024 };

static void note_failure(SiteFolder *folder, const char *path)
{
    if (!folder->has_failed)
        problem_set(&folder->problem, "cannot write %s: %s", path, strerror(errno));
    folder->has_failed = true;
}

/* Unlike the arcade's own folders, these must be readable by other users. */
static void make_public_folder(SiteFolder *folder, const char *path)
{
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        note_failure(folder, path);
}

static void put(SiteFolder *folder, const char *path, const Text *contents)
{
    Text old = {0};
    bool is_same = read_file(path, LARGEST_FILE, &old) && old.length == contents->length &&
                   memcmp(text_string(&old), text_string(contents), old.length) == 0;
    if (!is_same && !replace_file(path, contents))
        note_failure(folder, path);
    text_free(&old);
}

void site_folder_put(SiteFolder *folder, const char *part, const char *name, const char *suffix,
                     const Text *contents)
{
    Path file = path_of("%s/%s%s", part, name, suffix);
    make_public_folder(folder, folder->path);
    make_public_folder(folder, path_of("%s/%s", folder->path, part).text);
    put(folder, path_of("%s/%s", folder->path, file.text).text, contents);
    text_printf(&folder->written, "\n%s\n", file.text);
}

bool site_folder_close(SiteFolder *folder, Problem *problem)
{
    Path list = path_of("%s/" LIST_NAME, folder->path);
    Text before = {0};
    read_file(list.text, LARGEST_FILE, &before);
    for (char *cursor = before.data, *file; (file = strsep(&cursor, "\n"));) {
        Path line = path_of("\n%s\n", file);
        if (!*file || strstr(file, "..") || strstr(text_string(&folder->written), line.text))
            continue;
        if (folder->has_failed) /* older pages may still point to it */
            text_add_string(&folder->written, line.text);
        else
            unlink(path_of("%s/%s", folder->path, file).text);
    }
    put(folder, list.text, &folder->written);
    text_free(&before);
    text_free(&folder->written);
    *problem = folder->problem;
    return !folder->has_failed;
}
