/* Reads and writes the list. After its first line, each line is a hash and a name. A name may come
 * again with another hash, if `publish` was stopped. Release 2.0 wrote only names. */
#include "arcade/site/file_list.h"

#include "base/hash.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIRST_LINE "prospector-site 1\n"
#define FIRST_LINE_OF_RELEASE_2 "\n"

enum { LARGEST_FILE = 1024 * 1024 * 1024 };

uint64_t hash_of_contents(const Text *contents)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < contents->length; i++)
        hash_byte(&hash, (uint8_t)contents->data[i]);
    return hash;
}

static Path list_path(const FileList *list)
{
    return path_of("%s/.published", list->folder);
}

static int compare_names(const void *left, const void *right)
{
    const ListedFile *a = left, *b = right;
    return strcmp(a->name, b->name);
}

ListedFile *file_list_find(const FileList *list, const char *name)
{
    ListedFile key;
    copy_string(key.name, sizeof key.name, name);
    ListedFile **found = tfind(&key, &list->by_name, compare_names);
    return found ? *found : NULL;
}

ListedFile *file_list_set(FileList *list, const char *name, uint64_t hash)
{
    ListedFile *file = file_list_find(list, name);
    if (!file) {
        file = allocate(sizeof *file);
        copy_string(file->name, sizeof file->name, name);
        list->files = grow_array(list->files, list->count, sizeof(ListedFile *));
        list->files[list->count++] = file;
        if (!tsearch(file, &list->by_name, compare_names))
            abort();
    }
    file->hash = hash;
    return file;
}

/* Returns false for a link, and for a name that leads out of the site's folder. */
static bool read_listed_file(const FileList *list, const char *name, Text *contents)
{
    Path path = path_of("%s/%s", list->folder, name);
    struct stat status;
    if (strstr(name, "..") || strlen(name) >= LISTED_NAME_SIZE)
        return false;
    return lstat(path.text, &status) == 0 && S_ISREG(status.st_mode) &&
           read_file(path.text, LARGEST_FILE, contents);
}

/* With no hash to go by, a page or a style sheet must at least look like that release's. */
static bool looks_like_release_2(const char *name, const Text *contents)
{
    if (strstr(name, ".html"))
        return strstr(text_string(contents), "\">PROSPECTOR ARCADE</a></header>");
    if (strstr(name, ".css"))
        return strstr(text_string(contents), ":root { color-scheme: dark; }");
    return true;
}

static void take_line(FileList *list, char *line)
{
    line[strcspn(line, "\r\n")] = '\0';
    const char *space = strchr(line, ' '), *name = space ? space + 1 : line;
    if (strncmp(name, "./", 2) == 0)
        name += 2;
    Text contents = {0};
    if (read_listed_file(list, name, &contents)) {
        uint64_t hash = hash_of_contents(&contents);
        if (space ? hash == strtoull(line, NULL, 16) : looks_like_release_2(name, &contents))
            file_list_set(list, name, hash);
    }
    text_free(&contents);
}

/* The list is read a line at a time, so it may have any length. */
static bool take_lines(FileList *list, FILE *file)
{
    char *line = NULL;
    size_t size = 0;
    bool is_a_list = getline(&line, &size, file) < 0 || strcmp(line, FIRST_LINE) == 0 ||
                     strcmp(line, FIRST_LINE_OF_RELEASE_2) == 0;
    while (is_a_list && getline(&line, &size, file) >= 0)
        take_line(list, line);
    free(line);
    return is_a_list;
}

bool file_list_read(FileList *list, const char *folder, Problem *problem)
{
    *list = (FileList){.folder = folder, .fd = -1};
    Path path = list_path(list);
    struct stat status;
    if (lstat(path.text, &status) != 0)
        return errno == ENOENT ||
               problem_set(problem, "cannot write %s: %s", folder, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return problem_set(problem, "%s is not the list that publish keeps", path.text);
    FILE *file = fopen(path.text, "r");
    if (!file)
        return problem_set(problem, "cannot read %s: %s", path.text, strerror(errno));
    bool good = take_lines(list, file) ||
                problem_set(problem, "%s is not the list that publish keeps", path.text);
    if (ferror(file))
        good = problem_set(problem, "cannot read %s: %s", path.text, strerror(errno));
    fclose(file);
    return good;
}

static void add_line(Text *out, const char *name, uint64_t hash)
{
    text_printf(out, "%0*" PRIx64 " %s\n", HASH_DIGITS, hash, name);
}

static bool replace_list(const FileList *list, bool only_wanted)
{
    Text lines = {0};
    text_add_string(&lines, FIRST_LINE);
    for (size_t i = 0; i < list->count; i++)
        if (list->files[i]->is_wanted || !only_wanted)
            add_line(&lines, list->files[i]->name, list->files[i]->hash);
    bool replaced = replace_file(list_path(list).text, &lines);
    text_free(&lines);
    return replaced;
}

static bool cannot_write(const FileList *list, Problem *problem)
{
    return problem_set(problem, "cannot write %s: %s", list_path(list).text, strerror(errno));
}

bool file_list_announce(FileList *list, const char *name, uint64_t hash, Problem *problem)
{
    /* The list is first written afresh, as its last line may have been cut short. */
    if (list->fd < 0 && replace_list(list, false))
        list->fd = open(list_path(list).text, O_WRONLY | O_APPEND | O_CLOEXEC);
    Text line = {0};
    add_line(&line, name, hash);
    bool added = list->fd >= 0 && text_write(&line, list->fd);
    if (!added)
        cannot_write(list, problem);
    text_free(&line);
    return added;
}

bool file_list_save(const FileList *list, Problem *problem)
{
    return replace_list(list, true) || cannot_write(list, problem);
}

void file_list_free(FileList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        tdelete(list->files[i], &list->by_name, compare_names);
        free(list->files[i]);
    }
    free(list->files);
    if (list->fd >= 0)
        close(list->fd);
}
