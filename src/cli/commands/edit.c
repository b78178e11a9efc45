/* prospector edit: opens a mine's file in the editor. */
#include "cli/app_setup.h"
#include "cli/command_list.h"
#include "cli/io/print.h"
#include "platform/loop.h"
#include "store/maps/map_folder.h"
#include "ui/screens/editor/editor.h"

static Status run(const Arguments *arguments)
{
    Problem problem;
    MapFile file = {0};
    Text unsaved_rows = {0};
    Status status = STATUS_REFUSED;
    App *app = prepare_app(arguments, &problem);
    if (app && map_file_open(&file, game_with_editor(), arguments->operands[0], &problem) &&
        loop_open(app, false, &problem)) {
        editor_open_file(app, &file);
        loop_run(app, 0);
        status = map_file_save(&file, &problem) == MAP_NOT_SAVED ? STATUS_FAILED : STATUS_OK;
    }
    if (status == STATUS_FAILED) {
        problem_set(&problem, "%s; its rows follow, to be copied", problem.text);
        map_document_write_rows(&file.document, &unsaved_rows);
    }
    finish_command(app, status, &problem);
    print_text(&unsaved_rows);
    text_free(&unsaved_rows);
    map_file_close(&file);
    return status;
}

const Subcommand edit_command = {
    "edit",
    "FILE",
    "Draws a mine in a file, and lets you or the bot try it",
    "prospector edit my.mine",
    .least = 1,
    .most = 1,
    .takes = TAKES_DISPLAY | TAKES_PLAY,
    .run = run,
};
