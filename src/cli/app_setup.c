/* Applies the settings file and the options to an App, and closes it afterwards. */
#include "cli/app_setup.h"

#include "platform/loop.h"
#include "prefs/settings_file.h"

#include <string.h>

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

bool option_daily_date(const Arguments *arguments, char date[static DATE_SIZE], Problem *problem)
{
    const char *asked = option_text(arguments, "date");
    const char *option = asked ? "date" : "daily";
    *date = '\0';
    if (!option_text(arguments, option))
        return true;
    if (arguments->settings.count > 0 || option_text(arguments, "mine"))
        return problem_set(
            problem, "--%s is the same game for everyone, so it cannot take --%s", option,
            arguments->settings.count > 0 ? arguments->settings.items[0].name : "mine");
    today_in_utc(date);
    if (!asked)
        return true;
    if (!is_real_date(asked))
        return problem_set(problem, "--date: '%.40s' is not a date; write one like %s", asked,
                           date);
    if (strcmp(asked, date) > 0)
        return problem_set(problem,
                           "--date: the game of %s is still to come; the newest is that of %s",
                           asked, date);
    copy_string(date, DATE_SIZE, asked);
    return true;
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
