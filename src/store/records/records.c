/* The rules for a player's records: bests, medals and the history. */
#include "store/records/records.h"

#include "base/memory.h"

#include <string.h>

const char *const best_names[] = {[BEST_TIME] = "time",
                                  [BEST_SCORE] = "score",
                                  [BEST_MEDAL] = "medal",
                                  [BEST_GAME] = "top",
                                  [BEST_EXTRA_RESULT] = "feat",
                                  [BEST_PUZZLE] = "puzzle",
                                  NULL};
const char *const played_names[] = {[PLAYED_GAME] = "game",
                                    [PLAYED_DAILY] = "daily",
                                    [PLAYED_PRACTICE] = "practice",
                                    [PLAYED_SINGLE_STAGE] = "trial",
                                    NULL};
const char *const medal_names[] = {[MEDAL_NONE] = "none",
                                   [MEDAL_BRONZE] = "bronze",
                                   [MEDAL_SILVER] = "silver",
                                   [MEDAL_GOLD] = "gold",
                                   NULL};

uint64_t medal_frames(Medal medal, uint64_t bot_frames)
{
    static const uint64_t percent[MEDALS] = {
        [MEDAL_BRONZE] = 220, [MEDAL_SILVER] = 160, [MEDAL_GOLD] = 125};
    return bot_frames * percent[medal] / 100;
}

Medal medal_for(uint64_t frames, uint64_t bot_frames)
{
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && bot_frames > 0 && frames > medal_frames(medal, bot_frames))
        medal--;
    return medal;
}

const Best *records_best(const Records *records, BestKind kind, int speed, int level)
{
    for (size_t i = 0; i < records->best_count; i++) {
        const Best *best = &records->bests[i];
        if (best->kind == kind && best->speed == (uint64_t)speed && best->level == (uint64_t)level)
            return best;
    }
    return NULL;
}

const PlayedGame *records_played(const Records *records, const char *id)
{
    for (size_t i = 0; i < records->history_count; i++)
        if (strcmp(records->history[i].source.replay, id) == 0)
            return &records->history[i];
    return NULL;
}

/* Mines differ, so the best medal goes to the least time relative to the bot's, which need not be
 * the least time. */
static bool beats(const Best *best, const Best *old)
{
    if (best->kind == BEST_MEDAL)
        return old->bot_frames > 0 && (best->bot_frames == 0 || best->frames * old->bot_frames <
                                                                    old->frames * best->bot_frames);
    return best->kind == BEST_TIME || best->kind == BEST_PUZZLE ? best->frames < old->frames
                                                                : best->score > old->score;
}

static bool replay_is_missing(const Records *records, const Best *best)
{
    return recording_is_missing(recording_path(records->folder.text, best->source.replay).text);
}

const Best *records_best_with_replay(const Records *records, const Best *best)
{
    if (!best_is_per_level(best->kind) || !replay_is_missing(records, best))
        return best;
    const Best *found = NULL;
    for (BestKind kind = 0; kind < BEST_KINDS; kind++) {
        if (!best_is_per_level(kind))
            continue;
        const Best *other = records_best(records, kind, (int)best->speed, (int)best->level);
        if (!other || replay_is_missing(records, other))
            continue;
        Best candidate = *other;
        candidate.kind = best->kind;
        if (!found || beats(&candidate, found))
            found = other;
    }
    return found ? found : best;
}

void records_offer_best(Records *records, Best best)
{
    const Best *old = records_best(records, best.kind, (int)best.speed, (int)best.level);
    if (!old) {
        records->bests = grow_array(records->bests, records->best_count, sizeof best);
        records->bests[records->best_count++] = best;
    } else if (beats(&best, old) ||
               (best_is_per_level(old->kind) && replay_is_missing(records, old))) {
        records->bests[old - records->bests] = best;
    }
}

void records_add_played(Records *records, const PlayedGame *played)
{
    if (records_played(records, played->source.replay))
        return;
    size_t kept = records->history_count - (records->history_count >= HISTORY_LENGTH);
    records->history = grow_array(records->history, kept, sizeof *played);
    memmove(records->history + 1, records->history, kept * sizeof *played);
    records->history[0] = *played;
    records->history_count = kept + 1;
    records->games++;
    records->frames += played->frames;
    records->score += played->score;
    records->cleared += played->tally.cleared;
    records->deaths += played->tally.deaths;
    records->found += played->tally.found;
}
