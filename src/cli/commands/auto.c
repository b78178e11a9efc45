/* prospector auto: lets bots play a game, and prints the replay. */
#include "base/memory.h"
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/campaign_options.h"
#include "cli/command_list.h"
#include "cli/commands/from_option.h"
#include "cli/commands/mine_option.h"
#include "cli/io/print.h"
#include "cli/io/progress_line.h"
#include "net/protocol.h"
#include "play/daily_game.h"
#include "play/game_setup.h"
#include "replay/campaign.h"
#include "replay/statement.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FRAMES_PER_WRITE = 256, MOST_EFFORT = 1000000 };

/* What the bots are asked to do. */
typedef struct {
    Run run;
    ControlHistory opening;  /* the frames that --from gives, which come before the bots' */
    uint64_t frames, levels; /* the most that the bots play */
    uint64_t effort;
} Job;

static void improve_stage(const Job *job, uint64_t levels_cleared, bool shows_progress)
{
    const Run *run = &job->run;
    char label[32];
    snprintf(label, sizeof label, "improving %s %" PRIu64, run->game->stages->noun,
             levels_cleared + 1);
    ProgressLine progress;
    progress_line_start(&progress, label);
    progress.is_a_bar = true;
    run->game->bot->improve(run->bots[0], run->state, job->effort,
                            shows_progress ? &progress.on_progress : NULL);
    progress_line_clear(&progress);
}

static void play(Job *job)
{
    Run *run = &job->run;
    Recorder recorder = {0};
    run_record(run, &recorder, true);
    for (uint64_t frame = 1; frame <= job->opening.length; frame++)
        run_repeat_frame(run, control_history_controls(&job->opening, frame));
    run_seat_bots(run);
    uint64_t cleared = 0;
    struct stat output; /* progress would spoil the screen of a viewer at the end of a pipe */
    bool is_known = fstat(STDOUT_FILENO, &output) == 0;
    bool is_a_pipe = !is_known || S_ISFIFO(output.st_mode) || S_ISSOCK(output.st_mode);
    bool shows_frames = is_known && S_ISREG(output.st_mode) && job->effort == 0;
    ProgressLine progress;
    progress_line_start(&progress, "auto");
    for (uint64_t frame = 0;
         frame < job->frames && cleared < job->levels && !run_is_over(run) && !ferror(stdout);
         frame++) {
        if (job->effort && (frame == 0 || (run_outcome(run, 0).events & GAME_EVENT_FRESH_START)))
            improve_stage(job, cleared, !is_a_pipe);
        Controls controls = 0;
        run_frame(run, &controls);
        cleared += !!(run_outcome(run, 0).events & GAME_EVENT_LEVEL_DONE);
        if (run->game->bot->gives_up && run->game->bot->gives_up(run->bots[0]))
            break;
        if (frame % FRAMES_PER_WRITE == 0) {
            print_text(&recorder.out);
            fflush(stdout);
            if (shows_frames)
                progress_report(&progress.on_progress, frame, 0);
        }
    }
    progress_line_clear(&progress);
    run_end(run);
    print_text(&recorder.out);
    text_free(&recorder.out);
}

static bool set_up_run(const Arguments *arguments, const Game *game, Preferences *preferences,
                       Job *job, Problem *problem)
{
    char date[DATE_SIZE] = "";
    Settings settings;
    settings_init(&settings, game);
    preferences->values[PREFER_HUMANS] = 0;
    if (game->variant.name) /* the variant has an end, so the bot's game will finish */
        preferences_take_title_defaults(preferences, game);
    if (!presets_apply(&arguments->settings, &settings, problem) ||
        !option_daily_date(arguments, date, problem) ||
        !apply_options(arguments, preferences, problem))
        return false;
    if (option_text(arguments, "from"))
        return option_from(arguments, game, preferences, &job->run, &job->opening, problem);
    if (option_text(arguments, "mine"))
        return option_mine(arguments, game, &settings, NULL, problem) &&
               set_up_with_settings(preferences, &settings, &job->run, problem);
    if (*date)
        return set_up_daily_game(preferences, game, date, &job->run, problem);
    return set_up_game(preferences, game, &job->run, problem);
}

static bool check_options(const Arguments *arguments, const Game *game, Problem *problem)
{
    if (!game->bot)
        return problem_set(problem, "%s has no bot", game->name);
    if (option_text(arguments, "mines") && !game->info->bot_levels)
        return problem_set(problem, "--mines: %s has none", game->name);
    if (option_text(arguments, "mine") && !game->stages)
        return problem_set(problem, "--mine: %s has no drawn mines", game->name);
    if (option_text(arguments, "improve") && !game->bot->improve)
        return problem_set(problem, "--improve: the bot of %s has no routes to improve",
                           game->name);
    if (option_text(arguments, "from") &&
        (arguments->settings.count > 0 || option_text(arguments, "mine") ||
         option_text(arguments, "daily")))
        return problem_set(problem, "--from takes its game from the replay, so it takes no "
                                    "settings, --mine or --daily");
    return true;
}

static bool read_limits(const Arguments *arguments, Job *job, Problem *problem)
{
    const Game *game = job->run.game;
    job->frames = (uint64_t)(LONGEST_MATCH / game->frame_time);
    job->levels = UINT64_MAX;
    if (game->info->bot_levels) {
        bool is_drawn = job->run.settings.text_map.row_count > 0 || option_text(arguments, "mine");
        job->frames = FRAME_LIMIT - job->opening.length;
        job->levels = is_drawn ? 1 : (uint64_t)game->info->bot_levels;
    }
    return option_number(arguments, "frames", 0, FRAME_LIMIT, &job->frames, problem) &&
           option_number(arguments, "mines", 1, FRAME_LIMIT, &job->levels, problem) &&
           option_number(arguments, "improve", 0, MOST_EFFORT, &job->effort, problem);
}

static Status play_with_bots(const Arguments *arguments, const Game *game)
{
    Problem problem;
    Job job = {0};
    Preferences preferences;
    preferences_init(&preferences);
    bool ready = check_options(arguments, game, &problem) &&
                 set_up_run(arguments, game, &preferences, &job, &problem) &&
                 read_limits(arguments, &job, &problem);
    preferences_free(&preferences);
    job.run.meta.date[0] = '\0'; /* the same options must give the same bytes on any day */
    if (ready)
        play(&job);
    run_free(&job.run);
    control_history_free(&job.opening);
    return ready ? STATUS_OK : refuse(&problem);
}

static Status print_solution(const Arguments *arguments, const Game *game,
                             const CampaignStage *stage)
{
    if (option_text(arguments, "frames") || option_text(arguments, "mines") ||
        option_text(arguments, "from") || option_text(arguments, "improve")) {
        Problem problem;
        problem_set(
            &problem,
            "a solution is written whole, so it takes no --frames, --mines, --from or --improve");
        return refuse(&problem);
    }
    Text replay = {0};
    campaign_write_solution(game, stage, &replay);
    print_text(&replay);
    text_free(&replay);
    return STATUS_OK;
}

static Status play_or_print_solution(const Arguments *arguments)
{
    Problem problem;
    const CampaignStage *stage;
    const Game *game = game_find(arguments->operands[0], &problem);
    if (!game || !option_campaign_stage(arguments, game, &stage, &problem))
        return refuse(&problem);
    return stage ? print_solution(arguments, game, stage) : play_with_bots(arguments, game);
}

static bool is_all_digits(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0';
}

/* Releases 1.0 and 2.0 took `--mine 3` as short for `--mines 3`, so a number still means that. */
static Status run(const Arguments *given)
{
    Arguments arguments = *given;
    arguments.own.items = allocate((given->own.count + 1) * sizeof(Preset));
    for (size_t i = 0; i < given->own.count; i++) {
        Preset option = given->own.items[i];
        if (strcmp(option.name, "mine") == 0 && is_all_digits(option.value))
            option.name = "mines";
        arguments.own.items[i] = option;
    }
    Status status = play_or_print_solution(&arguments);
    free(arguments.own.items);
    return status;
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
        (const Option[]){
            {"frames", "N", "stop after this many frames"},
            {"mines", "N", "stop when Pete has cleared this many mines (default 16)"},
            {"mine", "FILE", "play the mine that is drawn in this file"},
            {"from", "FILE", "carry on from the end of this replay"},
            {"improve", "N", "search for faster routes, with this much effort (try 100)"},
            {"daily", NULL, "play today's daily game (days change at midnight UTC)"},
            {"lesson", "N", "write the solution of this lesson"},
            {"puzzle", "N", "write the solution of this puzzle"},
            {0}},
    .run = run,
};
