/* The whole core is linked with this and libc alone, and must play a game of each kind.
 *
 * It also runs any replays that are named, and prints their summaries, which end with a hash. That
 * is how the rules are compared between machines. */
#include "replay/report.h"
#include "replay/script.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool print_summary(Script *script)
{
    Text summary = {0};
    report_summary(&script->run, &summary);
    fputs(summary.data, stdout);
    text_free(&summary);
    return true;
}

static bool finish(Script *script)
{
    script->hooks.finish = print_summary;
    bool passed = script_finish(script) == STATUS_OK;
    if (!passed)
        puts(script->problem.text);
    script_destroy(script);
    return passed;
}

int main(int argc, char **argv)
{
    bool passed = true;
    for (int i = 0; games[i]; i++) {
        Text replay = {0};
        Script *script = script_create("core", NULL);
        text_printf(&replay, "game %s\nright 3\nexpect frame 3\n", games[i]->name);
        lines_feed(&script->lines, replay.data, replay.length);
        passed &= finish(script);
        text_free(&replay);
    }
    for (int i = 1; i < argc; i++) {
        int fd = open(argv[i], O_RDONLY);
        Script *script = script_create(argv[i], NULL);
        script_read(script, fd);
        passed &= finish(script);
        close(fd);
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
