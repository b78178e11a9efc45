/* Looks through the stored games for the best whole game, or the best solution of a puzzle. */
#include "store/records/best_replay.h"

#include "replay/campaign.h"
#include "replay/extract.h"
#include "replay/summary.h"
#include "store/records/campaign_progress.h"

#include <fcntl.h>
#include <unistd.h>

typedef struct {
    const PlayerStore *store;
    const Game *game;
    const Best *best;
    Path path;       /* of the best game so far */
    uint64_t result; /* its score, extra result or time; 0 until a game has been found */
    bool is_stopped; /* by the store's on_progress */
} Search;

typedef enum { READ_SKIM, READ_RUN } Reading;

/* Returns NULL if the file cannot be read as a game. The caller destroys the script. */
static Script *read_game(Search *search, Path path, Reading reading)
{
    int fd = search->is_stopped ? -1 : open(path.text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return NULL;
    Script *script = script_create("the replay", NULL);
    script->on_progress = search->store->on_progress;
    script->skimming = reading == READ_SKIM;
    bool is_read = recording_run(fd, script) && script->frames > 0;
    search->is_stopped = script->interrupted;
    close(fd);
    if (is_read && script->run.settings.game == search->game)
        return script;
    script_destroy(script);
    return NULL;
}

/* The history has neither a game's extra result nor whether it was the variant, so the replay is
 * read. */
static uint64_t result_of_game(Search *search, const PlayedGame *played, Path path)
{
    bool wants_extra_result = search->best->kind == BEST_EXTRA_RESULT;
    Script *script = read_game(search, path, wants_extra_result ? READ_RUN : READ_SKIM);
    if (!script)
        return 0;
    uint64_t result = 0;
    if (wants_extra_result)
        result = run_summary(&script->run, 0).extra_result;
    else if (is_variant(&script->run.settings) == (search->best->of_variant == 1))
        result = played->score;
    script_destroy(script);
    return result;
}

static void search_history(Search *search, const Records *records)
{
    for (size_t i = 0; i < records->history_count; i++) {
        const PlayedGame *played = &records->history[i];
        if (!played_sets_game_bests(played->kind) || played->speed != search->best->speed)
            continue;
        Path path = recording_path(records->folder.text, played->source.replay);
        uint64_t result = result_of_game(search, played, path);
        if (result > search->result) {
            search->result = result;
            search->path = path;
        }
    }
}

/* Returns 0 if the replay does not solve its puzzle in a way that has its time kept. */
static uint64_t frames_to_solve(Path path, const Meta *meta)
{
    int fd = open(path.text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return 0;
    Script *script = script_create("the replay", NULL);
    AttemptList list = {0};
    uint64_t frames = 0;
    if (extract_attempts(script, fd, &list) && list.count > 0) {
        const StageReport *report = &list.attempts[0].report;
        if (report->cleared && puzzle_time_counts(meta, report))
            frames = report->frames;
    }
    attempt_list_free(&list);
    script_destroy(script);
    close(fd);
    return frames;
}

/* Skimming is quick, so only the attempts at this puzzle are run. */
static uint64_t result_of_puzzle(Search *search, Path path)
{
    Script *script = read_game(search, path, READ_SKIM);
    if (!script)
        return 0;
    const Meta *meta = &script->run.meta;

    bool is_same_puzzle = (uint64_t)meta->kind.puzzle == search->best->puzzle &&
                          (uint64_t)meta_speed(meta) == search->best->speed &&
                          campaign_stage_played(&script->run);
    uint64_t frames = is_same_puzzle ? frames_to_solve(path, meta) : 0;
    script_destroy(script);
    return frames;
}

/* Puzzles are not in the history, so other attempts can only be among the saved games. */
static void search_saved_games(Search *search)
{
    const char *folder = search->store->games.text;
    Listing listing = list_folder(folder, RECORDING_SUFFIX);
    for (size_t i = 0; i < listing.count; i++) {
        Path path = recording_path(folder, listing.names[i]);
        uint64_t frames = result_of_puzzle(search, path);
        if (frames > 0 && (search->result == 0 || frames < search->result)) {
            search->result = frames;
            search->path = path;
        }
    }
    listing_free(&listing);
}

Path best_replay_path(const PlayerStore *store, const Records *records, const Best *best)
{
    const char *id = records_best_with_replay(records, best)->source.replay;
    Search search = {store, records->game, best, .path = recording_path(records->folder.text, id)};
    if (best_is_per_level(best->kind) || !recording_is_missing(search.path.text))
        return search.path;
    if (best->kind == BEST_PUZZLE)
        search_saved_games(&search);
    else
        search_history(&search, records);
    return search.path;
}
