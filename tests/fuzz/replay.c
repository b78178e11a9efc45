/* libFuzzer target for the replay reader. */
#include "replay/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Big maps are sound but slow, and would leave no time for anything else. */
static bool approve(Script *script)
{
    const Settings *settings = &script->run.settings;
    for (int i = 0; setting_at(settings->game, i); i++)
        if (setting_at(settings->game, i)->kind == KIND_SIZE &&
            WIDTH_OF(settings->values[i]) * HEIGHT_OF(settings->values[i]) > 1024 * 512)
            return script_abort(script, STATUS_REFUSED);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Script *script = script_create("fuzz", NULL);
    script->max_frames = 2000;
    script->hooks.approve = approve;
    size_t split = size ? data[size - 1] % size : 0; /* input may arrive in pieces */
    lines_feed(&script->lines, (const char *)data, split);
    script_advance(script);
    lines_feed(&script->lines, (const char *)data + split, size - split);
    script_advance(script);
    script_finish(script);
    script_destroy(script);
    return 0;
}
