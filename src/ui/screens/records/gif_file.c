/* Finds an unused name for a GIF, and exports a replay to it. */
#include "ui/screens/records/gif_file.h"

#include "base/date.h"
#include "export/export.h"
#include "ui/task.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NAMES_TRIED = 10000 };

static Path folder_for_gifs(void)
{
    Path folder;
    if (getcwd(folder.text, sizeof folder.text) && access(folder.text, W_OK) == 0)
        return folder;
    return data_folder();
}

static FILE *create_gif(Path *gif)
{
    Path folder = folder_for_gifs();
    char today[DATE_SIZE];
    today_in_utc(today);
    for (int number = 1; number <= MOST_NAMES_TRIED; number++) {
        *gif = path_of("%s/prospector-%s-%d.gif", folder.text, today, number);
        FILE *file = fopen(gif->text, "wbx");
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

/* Reads the replay without playing it, and goes back to its start. */
static uint64_t count_frames(int fd)
{
    Script *script = script_create("the replay", NULL);
    script->skimming = true;
    script_read(script, fd);
    uint64_t frames = script->frames;
    script_destroy(script);
    lseek(fd, 0, SEEK_SET);
    return frames;
}

static bool write_gif(ExportOptions options, int fd, Path *gif, Problem *problem)
{
    options.on_progress = &task_progress;
    options.expected_frames = count_frames(fd);
    if (options.expected_frames == 0)
        return problem_set(problem, "the replay is empty or damaged");
    FILE *file = create_gif(gif);
    if (!file)
        return problem_set(problem, "cannot write %s: %s", gif->text, strerror(errno));

    ExportResult result = export_replay(&options, "the replay", fd, file);
    *problem = result.problem;
    bool is_written = !ferror(file);
    is_written &= fclose(file) == 0;
    if (!is_written)
        problem_set(problem, "cannot write %s: %s", gif->text, strerror(errno));
    bool was_stopped = !progress_report(&task_progress, 1, 1);
    bool is_kept = is_written && result.has_output && !was_stopped;
    if (!is_kept)
        unlink(gif->text);
    return is_kept;
}

bool gif_file_save(const char *replay_path, bool is_calm, Path *gif, Problem *problem)
{
    ExportOptions options = export_defaults(format_for(".gif"));
    options.display.calm = is_calm;
    if (!library_is_built_in(options.format->library, problem))
        return false;
    int fd = open(replay_path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return problem_set(problem, "the replay cannot be opened: %s", strerror(errno));
    bool is_saved = write_gif(options, fd, gif, problem);
    close(fd);
    return is_saved;
}
