/* prospector auto: lets bots play a game, and prints the replay. */
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/campaign_options.h"
#include "cli/command_list.h"
#include "cli/io/print.h"
#include "cli/io/progress_line.h"
#include "net/protocol.h"
#include "play/daily_game.h"
#include "play/game_setup.h"
#include "replay/campaign.h"
#include "replay/statement.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FRAMES_PER_WRITE = 256 };

typedef struct {
    uint64_t frames, levels;
} Limits;

static void play(Run *run, Limits limits)
{
    Recorder recorder = {0};
    run_seat_bots(run);
    run_record(run, &recorder, true);
    uint64_t cleared = 0;
    struct stat output; /* progress would spoil the screen of a viewer at the end of a pipe */
    bool is_a_file = fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
    ProgressLine progress;
    progress_line_start(&progress, "auto");
    for (uint64_t frame = 0;
         frame < limits.frames && cleared < limits.levels && !run_is_over(run) && !ferror(stdout);
         frame++) {
        Controls controls = 0;
        run_frame(run, &controls);
        cleared += !!(run_outcome(run, 0).events & GAME_EVENT_LEVEL_DONE);
        if (run->game->bot->gives_up && run->game->bot->gives_up(run->bots[0]))
            break;
        if (frame % FRAMES_PER_WRITE == 0) {
            print_text(&recorder.out);
            fflush(stdout);
            if (is_a_file)
                progress_report(&progress.on_progress, frame, 0);
        }
    }
    progress_line_clear(&progress);
    run_end(run);
    print_text(&recorder.out);
    text_free(&recorder.out);
}

static bool prepare(const Arguments *arguments, const Game *game, Preferences *preferences,
                    Run *run, Limits *limits, Problem *problem)
{
    if (!game->bot)
        return problem_set(problem, "%s has no bot", game->name);
    if (option_text(arguments, "mines") && !game->info->bot_levels)
        return problem_set(problem, "--mines: %s has none", game->name);
    *limits = game->info->bot_levels
                  ? (Limits){FRAME_LIMIT, (uint64_t)game->info->bot_levels}
                  : (Limits){(uint64_t)(LONGEST_MATCH / game->frame_time), UINT64_MAX};
    char date[DATE_SIZE];
    Settings settings;
    settings_init(&settings, game);
    preferences->values[PREFER_HUMANS] = 0;
    if (game->variant.name) /* the variant has an end, so the bot's game will finish */
        preferences_take_title_defaults(preferences, game);
    if (!presets_apply(&arguments->settings, &settings, problem) ||
        !option_daily_date(arguments, date, problem) ||
        !apply_options(arguments, preferences, problem) ||
        !option_number(arguments, "frames", 0, FRAME_LIMIT, &limits->frames, problem) ||
        !option_number(arguments, "mines", 1, FRAME_LIMIT, &limits->levels, problem))
        return false;
    bool is_planned = *date ? plan_daily_game(preferences, game, date, run, problem)
                            : plan_game(preferences, game, run, problem);
    run->meta.date[0] = '\0'; /* the same options must give the same bytes on any day */
    return is_planned;
}

static Status play_with_bots(const Arguments *arguments, const Game *game)
{
    Problem problem;
    Run run = {0};
    Limits limits = {0};
    Preferences preferences;
    preferences_init(&preferences);
    bool ready = prepare(arguments, game, &preferences, &run, &limits, &problem);
    preferences_free(&preferences);
    if (!ready)
        return refuse(&problem);
    play(&run, limits);
    run_free(&run);
    return STATUS_OK;
}

static Status print_solution(const Arguments *arguments, const Game *game,
                             const CampaignStage *stage)
{
    if (option_text(arguments, "frames") || option_text(arguments, "mines")) {
        Problem problem;
        problem_set(&problem, "a solution is written whole, so it takes no --frames or --mines");
        return refuse(&problem);
    }
    Text replay = {0};
    campaign_write_solution(game, stage, &replay);
    print_text(&replay);
    text_free(&replay);
    return STATUS_OK;
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    const CampaignStage *stage;
    const Game *game = game_find(arguments->operands[0], &problem);
    if (!game || !option_campaign_stage(arguments, game, &stage, &problem))
        return refuse(&problem);
    return stage ? print_solution(arguments, game, stage) : play_with_bots(arguments, game);
}

const Subcommand auto_command = {
    "auto",
    "GAME",
    "Lets the bots play, and writes their replay to standard output",
    "prospector auto pete --seed 7 --mines 3 > bot.replay",
    .least = 1,
    .most = 1,
    .takes = TAKES_SETTINGS | TAKES_BOTS,
    .options =
        (const Option[]){{"frames", "N", "stop after this many frames"},
                         {"mines", "N", "stop when Pete has cleared this many mines (default 16)"},
                         {"daily", NULL, "play today's daily game (days change at midnight UTC)"},
                         {"lesson", "N", "write the solution of this lesson"},
                         {"puzzle", "N", "write the solution of this puzzle"},
                         {0}},
    .run = run,
};
