/* prospector edit */
#include "cli/commands.h"
#include "store/files.h"
#include "ui/screens/editor.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FILE_LIMIT = 256 * 1024 };

static const Game *game_with_drawings(void)
{
    const Game *const *game = games;
    while (game[1] && !((*game)->stages && (*game)->stages->editor_info))
        game++;
    return *game;
}

/* A link is followed, so that saving does not replace it. */
static bool open_worksheet(const char *name, Path *path, MapDocument *document, Problem *problem)
{
    Text file = {0};
    if (!realpath(name, path->text))
        *path = path_of("%s", name);
    Path folder = *path;
    bool opened = (read_file(path->text, FILE_LIMIT, &file) ? access(path->text, W_OK) == 0
                                                            : errno == ENOENT) &&
                  access(dirname(folder.text), W_OK) == 0;
    opened = opened ? map_document_read(document, game_with_drawings(), name, &file, problem)
                    : problem_set(problem, "cannot edit %s: %s", name, strerror(errno));
    text_free(&file);
    return opened;
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    MapDocument document = {0};
    Path path;
    Text rescued = {0};
    Status status = STATUS_REFUSED;
    App *app = prepare_app(arguments, &problem);
    if (app && open_worksheet(arguments->operands[0], &path, &document, &problem) &&
        app_open(app, false, &problem))
        status = editor_run(app, &document, path.text, &problem) ? STATUS_OK : STATUS_FAILED;
    if (status == STATUS_FAILED) {
        problem_set(&problem, "%s; its rows follow, to be copied", problem.text);
        map_document_write_rows(&document, &rescued);
    }
    conclude(app, status, &problem);
    print_text(&rescued);
    text_free(&rescued);
    map_document_free(&document);
    return status;
}

const Subcommand edit_command = {
    "edit",
    "FILE",
    "Draws a mine with the keyboard, and lets you or the bot try it",
    "prospector edit my.mine",
    .least = 1,
    .most = 1,
    .takes = TAKES_LOOK | TAKES_KEYS,
    .run = run,
};
