/* The core's whole library is linked with this and libc alone, and must play a game of each kind.
 */
#include "replay/script.h"

#include <stdlib.h>

int main(void)
{
    for (int i = 0; games[i]; i++) {
        Text replay = {0};
        Script *script = script_create("core", NULL);
        text_printf(&replay, "game %s\nright 3\nexpect frame 3\n", games[i]->name);
        lines_feed(&script->lines, replay.data, replay.length);
        Status status = script_finish(script);
        script_destroy(script);
        text_free(&replay);
        if (status != STATUS_OK)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
