/* Applies the settings file and the options to an App, and closes it afterwards. */
#include "cli/app_setup.h"

#include "platform/loop.h"
#include "prefs/settings_file.h"

bool apply_options(const Arguments *arguments, Preferences *preferences, Problem *problem)
{
    const Presets *lists[] = {&arguments->settings, &arguments->shared};
    for (int list = 0; list < 2; list++)
        for (size_t i = 0; i < lists[list]->count; i++) {
            Preset option = lists[list]->items[i];
            if (!preferences_set(preferences, option.name, option.value, true, problem))
                return problem_name_option(problem, option.name);
        }
    return true;
}

bool suits_daily(const Arguments *arguments, Problem *problem)
{
    return !option_text(arguments, "daily") || arguments->settings.count == 0 ||
           problem_set(problem, "--daily is the same game for everyone, so it cannot take --%s",
                       arguments->settings.items[0].name);
}

App *prepare_app(const Arguments *arguments, Problem *problem)
{
    App *app = app_create();
    if (folders_are_usable(problem) &&
        settings_file_read(app->settings_file.text, &app->preferences, problem) &&
        apply_options(arguments, &app->preferences, problem))
        return app;
    app_destroy(app);
    return NULL;
}

Status finish_command(App *app, Status status, const Problem *problem)
{
    loop_close();
    if (app)
        app_destroy(app);
    if (status != STATUS_OK && *problem->text)
        print_message("%s", problem->text);
    return status;
}
