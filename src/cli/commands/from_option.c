/* Runs the replay that --from names, and keeps its settings and its controls. */
#include "cli/commands/from_option.h"

#include "cli/io/open_file.h"
#include "play/game_setup.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const Game *game;
    const Preferences *preferences;
    bool keeps_bots; /* the replay's bots keep their strengths */
    Run *new_run;
    ControlHistory *opening;
} Reading;

static bool approve_game(Script *script)
{
    const Reading *reading = script->context;
    const Game *game = script->run.settings.game;
    if (reading->new_run->state)
        problem_set(&script->problem, "%s has more than one game, and --from takes only one",
                    script->name);
    else if (game != reading->game)
        problem_set(&script->problem, "%s is a replay of %s, not of %s", script->name, game->name,
                    reading->game->name);
    else
        return true;
    return script_abort(script, STATUS_REFUSED);
}

static bool add_frame(Script *script, Controls controls)
{
    control_history_add(((Reading *)script->context)->opening, controls);
    return true;
}

static bool set_up_same_game(Script *script)
{
    const Reading *reading = script->context;
    const Meta *meta = &script->run.meta;
    Run *new_run = reading->new_run;
    if (run_is_over(&script->run)) {
        problem_set(&script->problem, "%s: the game is over, so there is nothing to carry on",
                    script->name);
        return script_abort(script, STATUS_REFUSED);
    }
    /* A replay that leaves these out has played with their defaults, unlike a new game. */
    Settings settings = script->run.settings;
    settings_put(&settings, SETTING_SEED, settings.values[SETTING_SEED]);
    settings_put(&settings, SETTING_FORMAT, settings.values[SETTING_FORMAT]);
    if (!set_up_with_settings(reading->preferences, &settings, new_run, &script->problem))
        return script_abort(script, STATUS_REFUSED);
    new_run->meta.stage = meta->stage;
    memcpy(new_run->meta.kind.daily, meta->kind.daily, DATE_SIZE);
    for (int seat = 0; seat < new_run->seats && reading->keeps_bots; seat++)
        if (meta->players.bots[seat] != SKILL_NONE)
            new_run->meta.players.bots[seat] = meta->players.bots[seat];
    return true;
}

bool option_from(const Arguments *arguments, const Game *game, const Preferences *preferences,
                 Run *new_run, ControlHistory *opening, Problem *problem)
{
    const char *name = option_text(arguments, "from");
    int fd = open_input(&name, problem);
    if (fd < 0)
        return false;
    Reading reading = {game, preferences, !option_text(arguments, "bots"), new_run, opening};
    Presets presets = {.game = game};
    Script *script = script_create(name, &presets);
    script->context = &reading;
    script->hooks =
        (ScriptHooks){.approve = approve_game, .frame = add_frame, .finish = set_up_same_game};
    if (script_read(script, fd))
        script_finish(script);
    bool is_read = script->status == STATUS_OK;
    *problem = script->problem;
    script_destroy(script);
    close(fd);
    return is_read;
}
