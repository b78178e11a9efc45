/* Reads and writes races/ID/. It has `settings`, `start`, and for each runner N.replay and a locked
 * N.lane. `start` is a time on the monotonic clock, which all processes share. */
#include "arcade/db/race.h"

#include "arcade/db/notifications.h"
#include "arcade/db/status_file.h"
#include "base/memory.h"
#include "base/words.h"
#include "replay/extract.h"
#include "store/saves/recordings.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Path file_of(const Race *race, const char *name)
{
    return path_of("%s/%s", race->folder.text, name);
}

static Path lane_file(const Race *race, int lane)
{
    return path_of("%s/%d.lane", race->folder.text, lane + 1);
}

Path race_recording(const Race *race, int lane)
{
    return path_of("%s/%d" RECORDING_SUFFIX, race->folder.text, lane + 1);
}

static Path races_folder(void)
{
    return path_of("%s/races", arcade_folder().text);
}

/* One lock serves all races. Nothing slow is done under it. */
static int lock_races(void)
{
    return lock_folder(races_folder().text);
}

static void read_settings(Race *race)
{
    int fd = open(file_of(race, "settings").text, O_RDONLY);
    if (fd < 0)
        return;
    Script *script = script_create("the race", NULL);
    Settings settings;
    if (extract_settings(script, fd, &settings))
        race->settings = settings;
    script_destroy(script);
    close(fd);
}

static bool write_settings(const Race *race, const Settings *settings)
{
    Settings own = *settings;
    Text text = {0};
    settings_choose_unset(&own);
    settings_write(&own, &text);
    bool written = status_file_write(file_of(race, "settings").text, text.data);
    text_free(&text);
    return written;
}

/* Reads a lane's file, NAME STATUS FOUND MS. Returns whether the runner is still connected. */
static bool read_runner(Race *race, int lane)
{
    Runner *runner = &race->runners[lane];
    Path path = lane_file(race, lane);
    char line[128], *cursor = line;
    bool is_here = recording_is_live(path.text);
    uint64_t status = 0;
    if (status_file_read(path.text, line, sizeof line)) {
        const char *name = word_next(&cursor);
        if (take_number_word(&cursor, &status) && status <= RUNNER_LEFT &&
            take_number_word(&cursor, &runner->found) && take_number_word(&cursor, &runner->ms)) {
            copy_string(runner->name, NAME_SIZE, name);
            runner->status = (RunnerStatus)status;
        }
    }
    if (!is_here && !race->starts_at)
        *runner = (Runner){0};
    else if (!is_here && runner->status == RUNNER_DIGGING)
        runner->status = RUNNER_LEFT;
    return is_here;
}

/* Returns whether anybody is still here. */
static bool read_race(Race *race)
{
    char start[32];
    bool any = false;
    if (!race->starts_at) {
        read_settings(race);
        status_file_read(file_of(race, "start").text, start, sizeof start);
        race->starts_at = strtoll(start, NULL, 10);
    }
    for (int lane = 0; lane < MAX_SEATS; lane++)
        any |= read_runner(race, lane);
    return any && race->settings.game;
}

static Race empty_race(uint64_t id)
{
    return (Race){id, path_of("%s/%" PRIu64, races_folder().text, id), .lane = NO_LANE, .fd = -1};
}

bool race_peek(Race *race, uint64_t id)
{
    *race = empty_race(id);
    return read_race(race);
}

/* Reads a race, and returns whether anybody is in it. If nobody is, its folder is removed. */
static bool find_race(Race *race, uint64_t id)
{
    if (race_peek(race, id))
        return true;
    remove_tree(race->folder.text);
    *race = empty_race(id);
    return false;
}

Race *races_read(size_t *count)
{
    int lock = lock_races();
    Listing ids = list_folder(races_folder().text, "");
    Race *races = allocate(ids.count * sizeof *races);
    *count = 0;
    for (size_t i = 0; i < ids.count; i++) {
        uint64_t id;
        *count += parse_number(ids.names[i], &id) && find_race(&races[*count], id);
    }
    listing_free(&ids);
    unlock_folder(lock);
    return races;
}

void race_report(Race *race, RunnerStatus status, uint64_t found, uint64_t ms)
{
    Runner *own = &race->runners[race->lane];
    own->status = status;
    own->found = found;
    own->ms = ms;
    status_file_update(race->fd, "%s %d %" PRIu64 " %" PRIu64, own->name, (int)status, found, ms);
}

static bool take_lane(Race *race, const char *name, Problem *problem)
{
    if (race->starts_at)
        return problem_set(problem, "That race has begun without you.");
    for (int lane = MAX_SEATS - 1; lane >= 0; lane--) {
        if (strcmp(race->runners[lane].name, name) == 0)
            return problem_set(problem, "You are in that race already, in another window.");
        race->lane = *race->runners[lane].name ? race->lane : lane;
    }
    if (race->lane == NO_LANE)
        return problem_set(problem, "That race is full.");
    if ((race->fd = status_file_lock(lane_file(race, race->lane).text)) < 0)
        return problem_set(problem, "The race cannot be joined: %s", strerror(errno));
    copy_string(race->runners[race->lane].name, NAME_SIZE, name);
    race_report(race, RUNNER_DIGGING, 0, 0);
    return true;
}

bool race_join(Race *race, uint64_t id, const Settings *settings, const char *name,
               Problem *problem)
{
    int lock = lock_races();
    bool is_open = find_race(race, id) ||
                   (make_folders(race->folder.text) && write_settings(race, settings)) ||
                   problem_set(problem, "The race cannot be opened: %s", strerror(errno));
    read_settings(race);
    bool joined = is_open && take_lane(race, name, problem);
    unlock_folder(lock);
    notify_lobbies(CHANGE_OF_ROOM);
    return joined;
}

void race_leave(Race *race)
{
    int lock = lock_races();
    close(race->fd);
    find_race(race, race->id);
    unlock_folder(lock);
    notify_lobbies(CHANGE_OF_ROOM);
}

void race_refresh(Race *race)
{
    int lock = lock_races();
    read_race(race);
    unlock_folder(lock);
}

void race_change_settings(Race *race, const Settings *settings)
{
    int lock = lock_races();
    read_race(race);
    if (!race->starts_at)
        write_settings(race, settings);
    read_race(race);
    unlock_folder(lock);
    notify_lobbies(CHANGE_OF_ROOM);
}

void race_start(Race *race, Nanos at)
{
    int lock = lock_races();
    read_race(race);
    if (!race->starts_at && race_count(race) >= FEWEST_RUNNERS) {
        for (int lane = 0; lane < MAX_SEATS; lane++)
            if (!*race->runners[lane].name)
                unlink(lane_file(race, lane).text);
        status_file_write(file_of(race, "start").text, path_of("%" PRId64, at).text);
    }
    read_race(race);
    unlock_folder(lock);
    notify_lobbies(CHANGE_OF_ROOM);
}

int race_count(const Race *race)
{
    int count = 0;
    for (int lane = 0; lane < MAX_SEATS; lane++)
        count += !!*race->runners[lane].name;
    return count;
}

bool race_is_unfinished(const Race *race)
{
    for (const Runner *runner = race->runners; runner < race->runners + MAX_SEATS; runner++)
        if (*runner->name && runner->status == RUNNER_DIGGING)
            return true;
    return false;
}

bool race_has_digger(const Race *race, const char *name)
{
    for (const Runner *runner = race->runners; runner < race->runners + MAX_SEATS; runner++)
        if (strcmp(runner->name, name) == 0)
            return race->starts_at && runner->status == RUNNER_DIGGING;
    return false;
}

/* Runners who are home rank by time. The rest rank by how much they found, and then how soon. */
static bool is_ahead(const Runner *a, const Runner *b)
{
    if ((a->status == RUNNER_HOME) != (b->status == RUNNER_HOME))
        return a->status == RUNNER_HOME;
    return a->status != RUNNER_HOME && a->found != b->found ? a->found > b->found : a->ms < b->ms;
}

int race_place(const Race *race, int lane)
{
    int place = 1;
    for (const Runner *other = race->runners; other < race->runners + MAX_SEATS; other++)
        place += *other->name && is_ahead(other, &race->runners[lane]);
    return place;
}

int race_order(const Race *race, int lanes[static MAX_SEATS])
{
    int count = 0;
    for (int place = 1; place <= MAX_SEATS; place++)
        for (int lane = 0; lane < MAX_SEATS; lane++)
            if (*race->runners[lane].name && race_place(race, lane) == place)
                lanes[count++] = lane;
    return count;
}

/* The badge is the runner's initial, or the lane's number if that would be ambiguous. */
char race_badge(const Race *race, int lane)
{
    char initial = *race->runners[lane].name;
    for (int other = 0; other < MAX_SEATS; other++)
        if (initial < 'a' || (other != lane && *race->runners[other].name == initial))
            return (char)('1' + lane);
    return (char)(initial - 'a' + 'A');
}
