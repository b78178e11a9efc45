/* Steps that several commands take. */
#include "cli/commands.h"
#include "net/protocol.h"
#include "prefs/settings_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Status refuse(const Problem *problem)
{
    print_message("%s", problem->text);
    return STATUS_REFUSED;
}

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

Status conclude(App *app, Status status, const Problem *problem)
{
    if (app)
        app_destroy(app);
    if (status != STATUS_OK && *problem->text)
        print_message("%s", problem->text);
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
    int fd = open(path, O_WRONLY | O_CREAT, 0666);
    if (fd < 0)
        problem_set(problem, "cannot record to %s: %s", path, strerror(errno));
    return fd;
}

void print_text(Text *text)
{
    fwrite(text_string(text), 1, text->length, stdout);
    text_cut(text, 0);
}

/* It reads no further than that line, as the file may be a pipe that stays open. */
static bool read_first_line(const char *path, Lines *lines, char **line, Problem *problem)
{
    int fd = open(path, O_RDONLY);
    LineStatus status = LINE_NEEDS_INPUT;
    ssize_t length = fd < 0 ? -1 : 1;
    while (status == LINE_NEEDS_INPUT && length > 0) {
        if ((length = lines_read(lines, fd)) == 0)
            lines_finish(lines);
        status = length < 0 ? LINE_REFUSED : lines_next(lines, line, problem);
    }
    if (length < 0)
        problem_set(problem, "%s: %s", path, strerror(errno));
    if (fd >= 0)
        close(fd);
    return length >= 0;
}

bool read_password(const Arguments *arguments, Text *password, Problem *problem)
{
    const char *path = option_text(arguments, "password-file"),
               *variable = getenv(PASSWORD_VARIABLE);
    Lines lines = {0};
    char *line = NULL;
    bool good = !path || read_first_line(path, &lines, &line, problem);
    if (!path && variable) {
        lines_feed(&lines, variable, strlen(variable));
        lines_finish(&lines);
        lines_next(&lines, &line, problem);
    }
    text_add_string(password, line ? line : "");
    if (good && ((path && password->length == 0) || password->length > PASSWORD_LIMIT))
        good = problem_set(problem, "a password is one line of 1 to %d bytes", PASSWORD_LIMIT);
    lines_free(&lines);
    return good;
}
