/* Reads the campaign's stages. Their files are part of the program, and the tests read them all. */
#include "replay/campaign.h"

#include "base/data_files.h"
#include "replay/extract.h"
#include "replay/single_stage.h"

#include <stdlib.h>
#include <string.h>

const Campaign *campaign_of(const Game *game)
{
    return game->stages ? game->stages->campaign : NULL;
}

int campaign_count(const Game *game, StageKind kind)
{
    const Campaign *campaign = campaign_of(game);
    int count = 0;
    for (int i = 0; campaign && i < campaign->stage_count; i++)
        count += campaign->stages[i].kind == kind;
    return count;
}

const CampaignStage *campaign_find(const Game *game, StageKind kind, int number)
{
    const Campaign *campaign = campaign_of(game);
    for (int i = 0; campaign && i < campaign->stage_count; i++)
        if (campaign->stages[i].kind == kind && campaign->stages[i].number == number)
            return &campaign->stages[i];
    return NULL;
}

int campaign_position(const Game *game, const CampaignStage *stage)
{
    return (int)(stage - campaign_of(game)->stages);
}

static Script *open_stage(const CampaignStage *stage, const Presets *presets)
{
    const char *text = data_file_text(stage->file);
    Script *script = script_create(stage->file, presets);
    lines_feed(&script->lines, text, strlen(text));
    return script;
}

static void close_stage(Script *script)
{
    if (script->status != STATUS_OK) {
        print_message("%s", script->problem.text);
        abort();
    }
    script_destroy(script);
}

static MetaStage read_stage(const Game *game, const CampaignStage *stage, Settings *settings)
{
    Presets presets = {.game = game};
    Script *script = open_stage(stage, &presets);
    extract_settings(script, -1, settings);
    MetaStage meta = script->run.meta.stage;
    close_stage(script);
    return meta;
}

MetaStage campaign_stage_meta(const Game *game, const CampaignStage *stage)
{
    Settings unused;
    return read_stage(game, stage, &unused);
}

void set_up_campaign_stage(const Game *game, const CampaignStage *stage, Run *new_run)
{
    Settings settings;
    MetaStage meta = read_stage(game, stage, &settings);
    set_up_single_stage(&settings, new_run);
    new_run->meta.stage = meta;
    if (stage->kind == STAGE_LESSON)
        new_run->meta.kind.lesson = stage->number;
    else
        new_run->meta.kind.puzzle = stage->number;
}

bool campaign_stage_has_settings(const CampaignStage *stage, const Settings *settings)
{
    Settings own;
    read_stage(settings->game, stage, &own);
    return settings_equal(&own, settings);
}

const CampaignStage *campaign_stage_played(const Run *run)
{
    const MetaKind *kind = &run->meta.kind;
    const CampaignStage *stage = kind->lesson
                                     ? campaign_find(run->game, STAGE_LESSON, kind->lesson)
                                     : campaign_find(run->game, STAGE_PUZZLE, kind->puzzle);
    return stage && campaign_stage_has_settings(stage, &run->settings) ? stage : NULL;
}

void campaign_write_solution(const Game *game, const CampaignStage *stage, Text *out)
{
    Presets presets = {.game = game};
    AttemptList list = {0};
    Script *script = open_stage(stage, &presets);
    extract_attempts(script, -1, &list);
    close_stage(script);

    Run new_run;
    set_up_campaign_stage(game, stage, &new_run);
    new_run.meta.date[0] = '\0'; /* the solution is the same bytes on any day */
    attempt_write(&list.attempts[0], &new_run.meta, out);
    run_free(&new_run);
    attempt_list_free(&list);
}
