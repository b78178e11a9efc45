/* The host's limits, its log and its booths. */
#include "arcade/host.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "store/config.h"
#include "store/recordings.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#define BOOTH_SUFFIX ".booth"

enum {
    LOG_LIMIT = 4 * 1024 * 1024,
    MEBIBYTE = 1024 * 1024,
    BLOCK = 512,
    OPEN_FOLDERS = 8,
    MOST_VISITORS = 10000
};

static bool take_limit(void *context, const char *key, char *value, Problem *problem)
{
    enum { NUMBERS = 7, MAP_SIZE = NUMBERS };
    static const char *const keys[] = {
        "visitors",           "idle-seconds",      "disk-mib",        "keep",   "script-frames",
        "script-cpu-seconds", "script-output-kib", "script-map-size", "guests", NULL};
    Arcade *arcade = context;
    uint64_t *const numbers[NUMBERS] = {
        &arcade->visitors,      &arcade->idle_seconds,   &arcade->disk_mib,  &arcade->keep,
        &arcade->script_frames, &arcade->script_seconds, &arcade->script_kib};
    int index = word_choose(key, keys, "limit", problem);
    value = without_quotes(value);
    if (index < 0)
        return false;
    if (index < NUMBERS)
        return parse_in_range(value, 1, index == 0 ? MOST_VISITORS : 1000000000, keys[index],
                              numbers[index], problem);
    if (index == MAP_SIZE)
        return parse_size(value, &arcade->map_width, &arcade->map_height) ||
               problem_set(problem, "script-map-size must be WIDTHxHEIGHT, not '%.40s'", value);
    Answer answer = word_as_answer(value);
    arcade->guests = answer == ANSWER_YES;
    return answer != ANSWER_NEITHER ||
           problem_set(problem, "guests must be yes or no, not '%.40s'", value);
}

bool arcade_load(Arcade *arcade, const char *config, Problem *problem)
{
    *arcade = (Arcade){.folder = path_of("%s/arcade", data_folder().text),
                       .visitors = 100,
                       .idle_seconds = 900,
                       .disk_mib = 500,
                       .keep = 10,
                       .script_frames = 10000000,
                       .script_seconds = 10,
                       .script_kib = 4096,
                       .map_width = 2048,
                       .map_height = 1024,
                       .guests = true};
    Path usual = path_of("%s/arcade", config_folder().text);
    return folders_are_usable(problem) &&
           config_read(config ? config : usual.text, config, take_limit, arcade, problem);
}

static uint64_t bytes_counted; /* nftw takes no context */

static int count_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)path;
    (void)place;
    bytes_counted += kind == FTW_NS ? 0 : (uint64_t)status->st_blocks * BLOCK;
    return 0;
}

bool arcade_has_disk(const Arcade *arcade, Problem *problem)
{
    bytes_counted = 0;
    nftw(data_folder().text, count_file, OPEN_FOLDERS, FTW_PHYS);
    return bytes_counted < arcade->disk_mib * MEBIBYTE ||
           problem_set(problem, "the arcade has used its %" PRIu64 " MiB of disk",
                       arcade->disk_mib);
}

Path arcade_log_path(const Arcade *arcade)
{
    return path_of("%s/log", arcade->folder.text);
}

void arcade_log(const Arcade *arcade, const char *format, ...)
{
    char line[400];
    time_t now = time(NULL);
    struct tm day;
    size_t length = strftime(line, sizeof line, "%Y-%m-%dT%H:%M:%SZ ", gmtime_r(&now, &day));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + length, sizeof line - length, format, arguments);
    va_end(arguments);
    make_printable(line);

    Path path = arcade_log_path(arcade);
    FILE *log = make_folders(arcade->folder.text) ? fopen(path.text, "a") : NULL;
    if (!log)
        return;
    fprintf(log, "%s\n", line);
    if (ftell(log) > LOG_LIMIT)
        rename(path.text, path_of("%s.old", path.text).text);
    fclose(log);
}

static Path booths_folder(const Arcade *arcade)
{
    return path_of("%s/booths", arcade->folder.text);
}

/* Booths are taken and looked at under the folder's lock, so a look never passes for a visitor. */
bool booth_take(const Arcade *arcade, Booth *booth, Problem *problem)
{
    Path folder = booths_folder(arcade);
    int lock = lock_folder(folder.text);
    if (lock < 0)
        return problem_set(problem, "the arcade cannot use its folder: %s", strerror(errno));
    bool taken = false;
    for (booth->number = 0; !taken && (uint64_t)booth->number < arcade->visitors;) {
        booth->fd = open(path_of("%s/%d" BOOTH_SUFFIX, folder.text, ++booth->number).text,
                         O_RDWR | O_CREAT, 0666);
        taken = booth->fd >= 0 && flock(booth->fd, LOCK_EX | LOCK_NB) == 0 &&
                ftruncate(booth->fd, 0) == 0;
        if (!taken && booth->fd >= 0)
            close(booth->fd);
    }
    close(lock);
    return taken || problem_set(problem,
                                "the arcade is full (its limit is %" PRIu64
                                " at once); please come back later",
                                arcade->visitors);
}

void booth_announce(const Arcade *arcade, const Booth *booth, const char *name, const char *game,
                    const char *recording)
{
    Text line = {0};
    text_printf(&line, "%s %s %s\n", name, game ? game : "-",
                recording ? recording + strlen(arcade->folder.text) + 1 : "-");
    if (lseek(booth->fd, 0, SEEK_SET) ==
        0) /* what is left of a longer line comes after the newline */
        text_write(&line, booth->fd);
    text_free(&line);
}

static bool read_presence(const char *path, Presence *presence)
{
    Text line = {0};
    bool good = recording_is_live(path) && read_file(path, sizeof *presence * 2, &line) &&
                sscanf(text_string(&line), "%12s %12s %159s", presence->name, presence->game,
                       presence->recording) == 3 &&
                !strstr(presence->recording, "..");
    text_free(&line);
    return good;
}

Presence *arcade_presences(const Arcade *arcade, const Booth *own, size_t *count)
{
    Path folder = booths_folder(arcade);
    int lock = lock_folder(folder.text);
    Listing booths = list_folder(folder.text, BOOTH_SUFFIX);
    Presence *presences = allocate(booths.count * sizeof *presences);
    *count = 0;
    for (size_t i = 0; i < booths.count; i++)
        if (strtol(booths.names[i], NULL, 10) != own->number)
            *count +=
                read_presence(path_of("%s/%s" BOOTH_SUFFIX, folder.text, booths.names[i]).text,
                              &presences[*count]);
    listing_free(&booths);
    if (lock >= 0)
        close(lock);
    return presences;
}
