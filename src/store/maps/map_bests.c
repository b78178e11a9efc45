/* Reads and writes the replays in the folder "mines" among the player's records. */
#include "store/maps/map_bests.h"

#include "replay/fingerprint.h"
#include "replay/single_stage.h"
#include "store/saves/recordings.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { REPLAY_SIZE_LIMIT = 4 << 20 };

/* The seed is left out, because a map whose file has none is played with a new one each time. */
static Path path_for(const PlayerStore *store, const Settings *stage, int speed)
{
    Settings unseeded = *stage;
    settings_put(&unseeded, SETTING_SEED, 0);
    return path_of("%s/mines/%016" PRIx64 "-%d" RECORDING_SUFFIX, store->records.text,
                   stage_fingerprint(&unseeded), speed);
}

bool map_best_load(const PlayerStore *store, const Settings *stage, int speed, AttemptList *best)
{
    Text replay = {0};
    Presets presets = {.game = stage->game};
    Script *script = script_create("", &presets);
    bool is_found = false;
    if (read_file(path_for(store, stage, speed).text, REPLAY_SIZE_LIMIT, &replay)) {
        lines_feed(&script->lines, text_string(&replay), replay.length);
        is_found =
            extract_attempts(script, -1, best) && best->count > 0 && best->attempts->report.cleared;
    }
    if (!is_found)
        attempt_list_free(best);
    script_destroy(script);
    text_free(&replay);
    return is_found;
}

static bool beats_best(const PlayerStore *store, const Attempt *attempt, int speed)
{
    AttemptList best = {0};
    bool is_quicker = !map_best_load(store, &attempt->settings, speed, &best) ||
                      attempt->report.frames < best.attempts->report.frames;
    attempt_list_free(&best);
    return is_quicker;
}

void map_best_offer(PlayerStore *store, const Attempt *attempt, int speed)
{
    if (!attempt->report.cleared || !beats_best(store, attempt, speed))
        return;
    Meta meta = single_stage_meta(speed);
    Path path = path_for(store, &attempt->settings, speed);
    Text replay = {0};
    attempt_write(attempt, &meta, &replay);
    if (!make_folders(folder_of(path.text).text) || !replace_file(path.text, &replay)) {
        Problem warning;
        problem_set(&warning, "cannot keep your best time in %s: %s", path.text, strerror(errno));
        player_store_warn_of_disk(store, &warning);
    }
    text_free(&replay);
}
