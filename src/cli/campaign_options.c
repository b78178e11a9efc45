/* Reads --lesson and --puzzle. */
#include "cli/campaign_options.h"

#include "base/numbers.h"
#include "replay/campaign.h"

static bool has_other_choice(const Arguments *arguments)
{
    static const char *const choices[] = {"daily", "date", "mine", "ghost"};
    for (int i = 0; i < COUNT_OF(choices); i++)
        if (option_text(arguments, choices[i]))
            return true;
    return arguments->settings.count > 0;
}

bool option_campaign_stage(const Arguments *arguments, const Game *game,
                           const CampaignStage **stage, Problem *problem)
{
    static const char *const names[] = {[STAGE_LESSON] = "lesson", [STAGE_PUZZLE] = "puzzle"};
    *stage = NULL;
    for (StageKind kind = STAGE_LESSON; kind <= STAGE_PUZZLE; kind++) {
        uint64_t number = 0, count = (uint64_t)campaign_count(game, kind);
        if (!option_text(arguments, names[kind]))
            continue;
        if (count == 0)
            return problem_set(problem, "--%s: %s has none", names[kind], game->name);
        if (!option_number(arguments, names[kind], 1, count, &number, problem))
            return false;
        if (*stage || has_other_choice(arguments))
            return problem_set(problem, "a %s is fixed, and takes no other choice of game",
                               names[kind]);
        *stage = campaign_find(game, kind, (int)number);
    }
    return true;
}
