/* Reruns a stored replay, and writes the verdict into a table. */
#include "cli/commands/verify.h"

#include "cli/io/open_file.h"
#include "cli/io/progress_line.h"
#include "replay/attempt_tracker.h"
#include "store/files/files.h"

#include <unistd.h>

static bool track_stages(Script *script)
{
    run_track(&script->run, script->context);
    return true;
}

bool verify_replay(const char *path, ResultCheck check, const void *stored, Problem *problem)
{
    int fd = open_input(&path, problem);
    if (fd < 0)
        return false;
    Script *script = script_create(path, NULL);
    AttemptTracker tracker = {0};
    ProgressLine progress;
    progress_line_start(&progress, "verifying");
    script->on_progress = &progress.on_progress;
    script->context = &tracker;
    script->hooks.begin = track_stages;
    script_read(script, fd);
    bool good = script_finish(script) == STATUS_OK;
    progress_line_clear(&progress);
    *problem = script->problem;
    if (good)
        good = check(&script->run, &tracker.last.report, stored, problem);
    script_destroy(script);
    tracker_free(&tracker);
    close(fd);
    return good;
}

void write_replay_cells(const TableWriter *writer, const char *path, const bool *verified)
{
    Path printable = path_of("%s", path ? path : "");
    make_printable(printable.text);
    const char *shown = path ? printable.text : NULL;
    table_string(writer, (TableColumn){"replay", .json_only = true}, shown);
    if (verified)
        table_bool(writer, (TableColumn){"verified", .before = "  "}, *verified,
                   *verified ? "verified" : "WRONG");
    table_string(writer, (TableColumn){.before = "  "}, shown);
}
