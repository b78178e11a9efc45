/* Writes a line for each run of the same controls, and a `check` every five seconds. */
#include "replay/recorder.h"

#include "replay/statement.h"

#include <inttypes.h>

#define CHECK_INTERVAL (5 * SECOND)

static void plan_check(Recorder *recorder)
{
    recorder->until_check = CHECK_INTERVAL / recorder->game->frame_time;
}

void recorder_attach(Recorder *recorder, const Game *game, int seats)
{
    *recorder = (Recorder){.out = recorder->out, .game = game, .seats = seats};
    plan_check(recorder);
}

void recorder_header(Recorder *recorder, const Settings *settings, const Meta *meta)
{
    settings_write(settings, &recorder->out);
    meta_write(meta, &recorder->out);
}

void recorder_flush(Recorder *recorder)
{
    if (recorder->held_frames == 0)
        return;
    controls_format(recorder->held, recorder->seats, &recorder->out);
    if (recorder->held_frames > 1) {
        text_add_character(&recorder->out, ' ');
        text_add_number(&recorder->out, (int64_t)recorder->held_frames);
    }
    text_add_character(&recorder->out, '\n');
    recorder->held_frames = 0;
}

void recorder_check(Recorder *recorder, const void *state)
{
    if (recorder->checked)
        return;
    recorder->checked = true;
    recorder_flush(recorder);
    text_printf(&recorder->out, "check %016" PRIx64 "\n", recorder->game->hash(state));
    plan_check(recorder);
}

void recorder_frame(Recorder *recorder, Controls controls, const void *state)
{
    if (controls != recorder->held)
        recorder_flush(recorder);
    recorder->held = controls;
    recorder->held_frames++;
    recorder->has_frames = true;
    recorder->checked = false;
    if (--recorder->until_check == 0)
        recorder_check(recorder, state);
}

void recorder_meta(Recorder *recorder, const char *key, const char *text)
{
    recorder_flush(recorder);
    text_printf(&recorder->out, "meta %s %s\n", key, text);
}

void recorder_end(Recorder *recorder, const void *state)
{
    recorder_check(recorder, state);
    text_add_string(&recorder->out, "end\n");
}
