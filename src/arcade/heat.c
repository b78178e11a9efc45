/* races/ID/ has `settings`, `start`, and for each runner N.lane, which they hold, and N.replay.
 * `start` is a time on the monotonic clock, which all processes share. */
#include "arcade/heat.h"

#include "arcade/notes.h"
#include "base/memory.h"
#include "base/words.h"
#include "replay/excerpt.h"
#include "store/recordings.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Path file_of(const Heat *heat, const char *name)
{
    return path_of("%s/%s", heat->folder.text, name);
}

static Path lane_file(const Heat *heat, int lane)
{
    return path_of("%s/%d.lane", heat->folder.text, lane + 1);
}

Path heat_recording(const Heat *heat, int lane)
{
    return path_of("%s/%d" RECORDING_SUFFIX, heat->folder.text, lane + 1);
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

static void unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

static void read_settings(Heat *heat)
{
    int fd = open(file_of(heat, "settings").text, O_RDONLY);
    if (fd < 0)
        return;
    Script *script = script_create("the race", NULL);
    Settings settings;
    if (excerpt_settings(script, fd, &settings))
        heat->settings = settings;
    script_destroy(script);
    close(fd);
}

static bool write_settings(const Heat *heat, const Settings *settings)
{
    Settings own = *settings;
    Text text = {0};
    settings_choose_unset(&own);
    settings_write(&own, &text);
    bool written = note_write(file_of(heat, "settings").text, text.data);
    text_free(&text);
    return written;
}

/* NAME FATE FOUND MS. Returns whether the runner is still here. */
static bool read_runner(Heat *heat, int lane)
{
    Runner *runner = &heat->runners[lane];
    Path path = lane_file(heat, lane);
    char line[128], *cursor = line;
    bool is_here = recording_is_live(path.text);
    uint64_t fate = 0;
    if (note_read(path.text, line, sizeof line)) {
        const char *name = word_next(&cursor);
        if (take_number_word(&cursor, &fate) && fate <= FATE_LEFT &&
            take_number_word(&cursor, &runner->found) && take_number_word(&cursor, &runner->ms)) {
            copy_string(runner->name, NAME_SIZE, name);
            runner->fate = (Fate)fate;
        }
    }
    if (!is_here && !heat->starts_at)
        *runner = (Runner){0};
    else if (!is_here && runner->fate == FATE_DIGGING)
        runner->fate = FATE_LEFT;
    return is_here;
}

/* Returns whether anybody is still here. */
static bool read_heat(Heat *heat)
{
    char start[32];
    bool any = false;
    if (!heat->starts_at) {
        read_settings(heat);
        note_read(file_of(heat, "start").text, start, sizeof start);
        heat->starts_at = strtoll(start, NULL, 10);
    }
    for (int lane = 0; lane < MAX_SEATS; lane++)
        any |= read_runner(heat, lane);
    return any && heat->settings.game;
}

/* What is left of a race that all have gone from is removed. Returns whether it is still on. */
static bool find_heat(Heat *heat, uint64_t id)
{
    Path folder = path_of("%s/%" PRIu64, races_folder().text, id);
    *heat = (Heat){id, folder, .lane = NO_LANE, .fd = -1};
    if (read_heat(heat))
        return true;
    remove_tree(folder.text);
    *heat = (Heat){id, folder, .lane = NO_LANE, .fd = -1};
    return false;
}

Heat *heats_read(size_t *count)
{
    int lock = lock_races();
    Listing ids = list_folder(races_folder().text, "");
    Heat *heats = allocate(ids.count * sizeof *heats);
    *count = 0;
    for (size_t i = 0; i < ids.count; i++) {
        uint64_t id;
        *count += parse_number(ids.names[i], &id) && find_heat(&heats[*count], id);
    }
    listing_free(&ids);
    unlock(lock);
    return heats;
}

void heat_report(Heat *heat, Fate fate, uint64_t found, uint64_t ms)
{
    Runner *own = &heat->runners[heat->lane];
    own->fate = fate;
    own->found = found;
    own->ms = ms;
    note_change(heat->fd, "%s %d %" PRIu64 " %" PRIu64, own->name, (int)fate, found, ms);
}

static bool take_lane(Heat *heat, const char *name, Problem *problem)
{
    if (heat->starts_at)
        return problem_set(problem, "That race has begun without you.");
    for (int lane = MAX_SEATS - 1; lane >= 0; lane--) {
        if (strcmp(heat->runners[lane].name, name) == 0)
            return problem_set(problem, "You are in that race already, in another window.");
        heat->lane = *heat->runners[lane].name ? heat->lane : lane;
    }
    if (heat->lane == NO_LANE)
        return problem_set(problem, "That race is full.");
    if ((heat->fd = note_hold(lane_file(heat, heat->lane).text)) < 0)
        return problem_set(problem, "The race cannot be joined: %s", strerror(errno));
    copy_string(heat->runners[heat->lane].name, NAME_SIZE, name);
    heat_report(heat, FATE_DIGGING, 0, 0);
    return true;
}

bool heat_join(Heat *heat, uint64_t id, const Settings *settings, const char *name,
               Problem *problem)
{
    int lock = lock_races();
    bool is_open = find_heat(heat, id) ||
                   (make_folders(heat->folder.text) && write_settings(heat, settings)) ||
                   problem_set(problem, "The race cannot be opened: %s", strerror(errno));
    read_settings(heat);
    bool joined = is_open && take_lane(heat, name, problem);
    unlock(lock);
    return joined;
}

void heat_leave(Heat *heat)
{
    int lock = lock_races();
    close(heat->fd);
    find_heat(heat, heat->id);
    unlock(lock);
}

void heat_refresh(Heat *heat)
{
    int lock = lock_races();
    read_heat(heat);
    unlock(lock);
}

void heat_change_settings(Heat *heat, const Settings *settings)
{
    int lock = lock_races();
    read_heat(heat);
    if (!heat->starts_at)
        write_settings(heat, settings);
    read_heat(heat);
    unlock(lock);
}

void heat_start(Heat *heat, Nanos at)
{
    int lock = lock_races();
    read_heat(heat);
    if (!heat->starts_at && heat_count(heat) >= FEWEST_RUNNERS) {
        for (int lane = 0; lane < MAX_SEATS; lane++)
            if (!*heat->runners[lane].name)
                unlink(lane_file(heat, lane).text);
        note_write(file_of(heat, "start").text, path_of("%" PRId64, at).text);
    }
    read_heat(heat);
    unlock(lock);
}

int heat_count(const Heat *heat)
{
    int count = 0;
    for (int lane = 0; lane < MAX_SEATS; lane++)
        count += !!*heat->runners[lane].name;
    return count;
}

bool heat_is_on(const Heat *heat)
{
    for (const Runner *runner = heat->runners; runner < heat->runners + MAX_SEATS; runner++)
        if (*runner->name && runner->fate == FATE_DIGGING)
            return true;
    return false;
}

/* Those who are home go by their times; the rest by what they have found, and how soon. */
static bool is_ahead(const Runner *a, const Runner *b)
{
    if ((a->fate == FATE_HOME) != (b->fate == FATE_HOME))
        return a->fate == FATE_HOME;
    return a->fate != FATE_HOME && a->found != b->found ? a->found > b->found : a->ms < b->ms;
}

int heat_place(const Heat *heat, int lane)
{
    int place = 1;
    for (const Runner *other = heat->runners; other < heat->runners + MAX_SEATS; other++)
        place += *other->name && is_ahead(other, &heat->runners[lane]);
    return place;
}

int heat_order(const Heat *heat, int lanes[static MAX_SEATS])
{
    int count = 0;
    for (int place = 1; place <= MAX_SEATS; place++)
        for (int lane = 0; lane < MAX_SEATS; lane++)
            if (*heat->runners[lane].name && heat_place(heat, lane) == place)
                lanes[count++] = lane;
    return count;
}

/* An initial, unless two would share it. */
char heat_badge(const Heat *heat, int lane)
{
    char initial = *heat->runners[lane].name;
    for (int other = 0; other < MAX_SEATS; other++)
        if (initial < 'a' || (other != lane && *heat->runners[other].name == initial))
            return (char)('1' + lane);
    return (char)(initial - 'a' + 'A');
}
