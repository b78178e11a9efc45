/* Finds an attempt at the present stage to race against. */
#include "play/ghost_choice.h"

#include "store/records/best_replay.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define OWN_NAME "your best"

bool ghost_choice_from_file(GhostChoice *choice, int fd, const char *name,
                            const ProgressCallback *on_progress, Problem *problem)
{
    Script *script = script_create(name, NULL);
    script->on_progress = on_progress;
    bool read = extract_attempts(script, fd, &choice->replay);
    *problem = script->problem;
    choice->name = "the ghost";
    script_destroy(script);
    close(fd);
    return read &&
           (choice->replay.count > 0 || problem_set(problem, "%s: nothing is played in it", name));
}

static bool read_record(GhostChoice *choice, const PlayerStore *store, Path path, Problem *problem)
{
    int fd = open(path.text, O_RDONLY);
    if (fd < 0)
        return problem_set(problem, "%s: %s", path.text, strerror(errno));
    return ghost_choice_from_file(choice, fd, path.text, store->on_progress, problem);
}

/* Takes from one replay any try that clears the level sooner than the one that `choice` has. */
static void take_quicker_try(GhostChoice *choice, const PlayerStore *store, const ReplayRef *source,
                             uint64_t level)
{
    GhostChoice other = {0};
    Path path = recording_path(store->records.text, source->replay);
    bool read = read_record(&other, store, path, &(Problem){0});
    for (size_t i = 0; read && i < other.replay.count; i++) {
        const Attempt *attempt = &other.replay.attempts[i];
        if (!attempt->report.cleared || (uint64_t)attempt->report.level != level)
            continue;
        if (choice->replay.count > 0 &&
            choice->replay.attempts[0].report.frames <= attempt->report.frames)
            continue;
        ghost_choice_free(choice);
        attempt_list_add(&choice->replay, attempt);
        choice->replay.settings = attempt->settings;
    }
    ghost_choice_free(&other);
}

/* If the replay of a stage's best is missing or damaged, this looks through the other replays of
 * the records for the quickest try at that level and speed. */
bool ghost_choice_from_best(GhostChoice *choice, const PlayerStore *store, const Records *records,
                            const Best *best, Problem *problem)
{
    if (!best_is_per_level(best->kind)) {
        bool is_read = read_record(choice, store, best_replay_path(store, records, best), problem);
        choice->name = OWN_NAME;
        return is_read;
    }
    bool read = read_record(choice, store, recording_path(store->records.text, best->source.replay),
                            problem);
    if (!read || !choice->replay.attempts[0].report.cleared) {
        if (read)
            problem_set(problem, "the replay %s is cut short", best->source.replay);
        ghost_choice_free(choice);
        for (size_t i = 0; i < records->best_count; i++) {
            const Best *other = &records->bests[i];
            bool may_have_level = best_is_per_level(other->kind) ? other->level == best->level
                                                                 : other->kind == BEST_GAME;
            if (may_have_level && other->speed == best->speed)
                take_quicker_try(choice, store, &other->source, best->level);
        }
        for (size_t i = 0; i < records->history_count; i++) {
            const PlayedGame *played = &records->history[i];
            if (played->kind != PLAYED_PRACTICE && played->speed == best->speed &&
                played->tally.cleared > 0)
                take_quicker_try(choice, store, &played->source, best->level);
        }
    }
    choice->name = OWN_NAME;
    return choice->replay.count > 0;
}

void ghost_choice_learn(GhostChoice *choice, const Attempt *attempt)
{
    const Attempt *known = attempt_list_find(&choice->replay, &attempt->settings);
    if (!attempt->report.cleared || (known && known->report.frames <= attempt->report.frames))
        return;
    ghost_choice_free(choice); /* only the last stage can be played again */
    attempt_list_add(&choice->replay, attempt);
    choice->name = OWN_NAME;
}

/* Returns NULL if the bot was stopped, or makes no move. */
static const Attempt *bot_attempt_at(GhostChoice *choice, const Settings *stage,
                                     const ProgressCallback *on_progress)
{
    Attempt *bot = &choice->bot_attempt;
    if (bot->inputs.length == 0 || !settings_equal(&bot->settings, stage)) {
        attempt_free(bot);
        if (!attempt_by_bot(bot, stage, on_progress))
            attempt_free(bot);
    }
    return bot->inputs.length > 0 ? bot : NULL;
}

bool ghost_choice_apply(GhostChoice *choice, Session *session)
{
    const Settings *stage = &session->record_keeper.tracker.now.settings;
    const Attempt *bot = choice->races_bot
                             ? bot_attempt_at(choice, stage, session->context->store.on_progress)
                             : NULL;
    const Attempt *attempt = bot ? bot : attempt_list_find(&choice->replay, stage);
    presenter_race(&session->presenter, attempt, bot ? "the bot" : choice->name,
                   session->run.state);
    return attempt != NULL;
}

void ghost_choice_free(GhostChoice *choice)
{
    attempt_free(&choice->bot_attempt);
    attempt_list_free(&choice->replay);
    *choice = (GhostChoice){0};
}
