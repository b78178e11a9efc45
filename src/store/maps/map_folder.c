/* Lists, creates, renames and deletes the files of the player's own mines. */
#include "store/maps/map_folder.h"

#include "base/memory.h"
#include "replay/extract.h"
#include "replay/fingerprint.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUFFIX ".mine"

const Game *game_with_editor(void)
{
    const Game *const *game = games;
    while (game[1] && !((*game)->stages && (*game)->stages->editor_info))
        game++;
    return *game;
}

Path map_folder(void)
{
    return path_of("%s/mines", data_folder().text);
}

Path map_folder_path(const char *file_name)
{
    return path_of("%s/%s", map_folder().text, file_name);
}

/* Anything but a regular file is refused unopened, because opening a pipe would wait for ever. */
static bool read_bytes(const char *path, Text *bytes, Problem *problem)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return problem_set(problem, "it is not an ordinary file");
    if (read_file(path, MAP_FILE_SIZE_LIMIT, bytes))
        return true;
    if (errno == EFBIG)
        return problem_set(problem, "it is larger than the limit of %d KiB",
                           MAP_FILE_SIZE_LIMIT / 1024);
    return problem_set(problem, "it cannot be read: %s", strerror(errno));
}

/* The file is read just as it would be for play. The script has no name, so its error begins with
 * ":LINE: ", and the first colon is skipped. */
static bool read_for_play(const Text *bytes, MapEntry *entry, Settings *settings)
{
    Presets presets = {.game = game_with_editor()};
    Script *script = script_create("", &presets);
    lines_feed(&script->lines, text_string(bytes), bytes->length);
    bool is_read = extract_settings(script, -1, settings);
    entry->stage = script->run.meta.stage;
    if (is_read)
        drop_outdated_par(&entry->stage, settings);
    else
        problem_set(&entry->fault, "line %s", script->problem.text + 1);
    script_destroy(script);
    return is_read;
}

static MapCondition find_condition(const Text *bytes, MapEntry *entry, Settings *settings)
{
    MapDocument document;
    MapCondition condition = MAP_UNREADABLE;
    bool is_read = read_for_play(bytes, entry, settings);
    if (map_document_read(&document, game_with_editor(), "it", bytes,
                          is_read ? &entry->fault : &(Problem){0})) {
        Settings drawn;
        int faulty_row;
        bool is_valid = map_document_settings(&document, &drawn, &faulty_row, &(Problem){0});
        bool is_empty = !is_valid && faulty_row == 0 && map_document_is_empty(&document);
        condition = is_empty ? MAP_EMPTY : MAP_FAULTY;
        if (is_read && is_valid)
            condition = MAP_PLAYABLE;
        if (is_empty)
            problem_set(&entry->fault, "%s", document.editor_info->needed_advice);
        memcpy(entry->cells, document.cells, sizeof entry->cells);
    }
    map_document_free(&document);
    return condition;
}

void map_folder_read(const char *file_name, MapEntry *entry, Settings *settings)
{
    Text bytes = {0};
    MapEntry read = {.condition = MAP_UNREADABLE};
    copy_string(read.file_name, sizeof read.file_name, file_name);
    if (read_bytes(map_folder_path(file_name).text, &bytes, &read.fault))
        read.condition = find_condition(&bytes, &read, settings);
    if (!*read.stage.title) {
        int length = (int)(strlen(file_name) - strlen(SUFFIX));
        copy_string(read.stage.title, sizeof read.stage.title,
                    phrase_of("%.*s", length, file_name).text);
        make_printable(read.stage.title);
    }
    *entry = read;
    text_free(&bytes);
}

static bool is_map_name(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return name[0] != '.' && suffix && strcasecmp(suffix, SUFFIX) == 0;
}

static int compare_entries(const void *a, const void *b)
{
    const MapEntry *first = a, *second = b;
    int order = strcasecmp(first->stage.title, second->stage.title);
    return order ? order : strcmp(first->file_name, second->file_name);
}

MapList map_folder_list(const ProgressCallback *on_progress)
{
    MapList list = {0};
    Settings settings;
    DIR *folder = opendir(map_folder().text);
    if (!folder)
        return list;
    for (const struct dirent *file;
         progress_report(on_progress, list.count, 0) && (file = readdir(folder));) {
        if (!is_map_name(file->d_name))
            continue;
        list.entries = grow_array(list.entries, list.count, sizeof *list.entries);
        map_folder_read(file->d_name, &list.entries[list.count++], &settings);
    }
    closedir(folder);
    if (list.count > 1)
        qsort(list.entries, list.count, sizeof *list.entries, compare_entries);
    return list;
}

/* Keeps the ASCII letters and digits, in lower case, with a '-' for each gap between them. */
static Phrase plain_name_for(const char *title)
{
    Text name = {0};
    bool is_after_gap = false;
    for (; *title; title++) {
        int lower = *title >= 'A' && *title <= 'Z' ? *title - 'A' + 'a' : *title;
        bool is_plain = (lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9');
        if (is_plain)
            text_printf(&name, "%s%c", is_after_gap && name.length > 0 ? "-" : "", lower);
        is_after_gap = !is_plain;
    }
    Phrase plain = phrase_of("%.*s", TITLE_SIZE, name.length > 0 ? name.data : "mine");
    text_free(&name);
    return plain;
}

/* Creates an empty file with the first name that is free, or stops at `own_name` if that is one. */
static bool reserve_name(const char *title, const char *own_name, Path *name, Problem *problem)
{
    Phrase plain = plain_name_for(title);
    for (int number = 1; make_folders(map_folder().text); number++) {
        *name = number == 1 ? path_of("%s" SUFFIX, plain.text)
                            : path_of("%s-%d" SUFFIX, plain.text, number);
        if (strcmp(name->text, own_name) == 0)
            return true;
        int fd = open(map_folder_path(name->text).text, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (fd >= 0)
            return close_keeping_errno(fd, true);
        if (errno != EEXIST)
            break;
    }
    return problem_set(problem, "cannot write in %s: %s", map_folder().text, strerror(errno));
}

static bool set_title(const char *file_name, const char *title, Problem *problem)
{
    MapFile file;
    Path path = map_folder_path(file_name);
    bool is_set = map_file_open(&file, game_with_editor(), path.text, problem) &&
                  map_file_set_meta(&file, "title", title, problem);
    map_file_close(&file);
    return is_set;
}

bool map_folder_create(const char *title, Path *new_name, Problem *problem)
{
    if (!reserve_name(title, "", new_name, problem))
        return false;
    if (set_title(new_name->text, title, problem))
        return true;
    unlink(map_folder_path(new_name->text).text);
    return false;
}

bool map_folder_rename(const char *file_name, const char *title, Path *new_name, Problem *problem)
{
    if (!set_title(file_name, title, problem) || !reserve_name(title, file_name, new_name, problem))
        return false;
    Path new_path = map_folder_path(new_name->text);
    if (strcmp(file_name, new_name->text) == 0 ||
        rename(map_folder_path(file_name).text, new_path.text) == 0)
        return true;
    problem_set(problem, "cannot rename the file: %s", strerror(errno));
    unlink(new_path.text);
    return false;
}

bool map_folder_delete(const char *file_name, Problem *problem)
{
    return unlink(map_folder_path(file_name).text) == 0 || errno == ENOENT ||
           problem_set(problem, "cannot delete %s: %s", file_name, strerror(errno));
}
