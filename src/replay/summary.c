/* Adds to a game's own summary what only the run knows, such as which bots played. */
#include "replay/summary.h"

/* A win counts for the weakest bot in the match, if all the others were bots. */
static uint64_t weakest_opponent(const Run *run, int own_seat)
{
    Skill weakest = SKILL_HARD;
    for (int seat = 0; seat < run->seats; seat++)
        weakest = seat != own_seat && run->meta.players.bots[seat] < weakest
                      ? run->meta.players.bots[seat]
                      : weakest;
    return weakest;
}

GameSummary run_summary(const Run *run, int seat)
{
    GameSummary summary = run->game->info->summarize(run->state, seat);
    if (!summary.verdict)
        summary.verdict = run_is_over(run) ? "The day's turns are spent" : "Given up";
    if (run->game->ranking == RANKED_BY_WINNER && summary.cleared)
        summary.extra_result = weakest_opponent(run, seat);
    return summary;
}
