/* Steps that several commands take. */
#include "cli/commands.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Status refuse(const Problem *problem)
{
    say("%s", problem->text);
    return STATUS_REFUSED;
}

Status fail(const Problem *problem)
{
    say("%s", problem->text);
    return STATUS_FAILED;
}

bool apply_options(const Arguments *arguments, Preferences *preferences, Problem *problem)
{
    const Presets *lists[] = {&arguments->settings, &arguments->shared};
    for (int list = 0; list < 2; list++)
        for (size_t i = 0; i < lists[list]->count; i++) {
            Preset option = lists[list]->items[i];
            if (!preferences_set(preferences, option.name, option.value, problem))
                return problem_blame_option(problem, option.name);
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
    if (preferences_load(&app->preferences, problem) &&
        apply_options(arguments, &app->preferences, problem))
        return app;
    app_destroy(app);
    return NULL;
}

Status conclude(App *app, Status status, const Problem *problem)
{
    if (app)
        app_destroy(app);
    if (status != STATUS_OK)
        say("%s", problem->text);
    return status;
}

int open_replay(const char **name, Problem *problem)
{
    bool piped = strcmp(*name, "-") == 0;
    int fd = piped ? dup(STDIN_FILENO) : open(*name, O_RDONLY);
    if (piped)
        *name = "<stdin>";
    struct stat status;
    if (fd >= 0 && fstat(fd, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(fd);
        fd = -1;
        errno = EISDIR;
    }
    if (fd < 0)
        problem_set(problem, "%s: %s", *name, strerror(errno));
    return fd;
}

int open_record_file(const char *path, Problem *problem)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (fd < 0)
        problem_set(problem, "cannot record to %s: %s", path, strerror(errno));
    return fd;
}

void print_text(Text *text)
{
    fwrite(text_string(text), 1, text->length, stdout);
    text_cut(text, 0);
}
