/* Reads --mine. */
#include "cli/commands/mine_option.h"

#include "cli/io/open_file.h"
#include "replay/extract.h"

#include <unistd.h>

bool option_mine(const Arguments *arguments, const Game *game, Settings *settings, MetaStage *words,
                 Problem *problem)
{
    const char *name = option_text(arguments, "mine");
    int fd = open_input(&name, problem);
    if (fd < 0)
        return false;
    Presets presets = {game, arguments->settings.items, arguments->settings.count};
    Script *script = script_create(name, &presets);
    bool read = extract_settings(script, fd, settings);
    /* The editor plays with seed 0, and a time to beat holds only for the seed that it was set on.
     */
    if (read && script->run.meta.stage.par && !settings->given[SETTING_SEED])
        settings_put(settings, SETTING_SEED, 0);
    if (words)
        *words = script->run.meta.stage;
    *problem = script->problem;
    script_destroy(script);
    close(fd);
    return read &&
           (settings->text_map.row_count > 0 || settings->place_count > 0 ||
            problem_set(problem, "%s: no mine is drawn here: each row begins with the wall, '='",
                        name));
}
