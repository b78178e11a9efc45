/* Asciicast, GIF, PNG and WAV. */
#include "export/writer.h"

#include "base/json.h"
#include "export/png.h"
#include "export/wav.h"

#include <string.h>
#include <strings.h>

static void write_text(Reel *reel, Text *text)
{
    fwrite(text_string(text), 1, text->length, reel->file);
    text_cut(text, 0);
}

static void write_event(Reel *reel, Nanos time)
{
    if (reel->bytes.length == 0)
        return;
    text_printf(&reel->event, "[%.3f, \"o\"", (double)time / SECOND);
    json_string(&reel->event, reel->bytes.data);
    text_add_string(&reel->event, "]\n");
    write_text(reel, &reel->event);
    text_cut(&reel->bytes, 0);
}

static void cast_picture(Reel *reel, const Canvas *canvas, Nanos time)
{
    if (!reel->ansi.shown.cells) {
        fprintf(reel->file,
                "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": \"%s\", \"env\": "
                "{\"TERM\": \"xterm-256color\"}}\n",
                canvas->width, canvas->height, reel->title);
        text_add_string(&reel->bytes, "\033[?25l\033[2J");
    }
    ansi_update(&reel->ansi, canvas, &reel->bytes);
    text_add_string(&reel->bytes, bell_rings(&reel->bell, time) ? "\a" : "");
    write_event(reel, time);
}

static void cast_hear(Reel *reel, Cue cue, Nanos time)
{
    if (time >= 0)
        bell_hear(&reel->bell, cue.sound, SOUND_EVENTS, time);
}

static void cast_finish(Reel *reel, Nanos time)
{
    text_printf(&reel->bytes, "\033[m\033[%d;1H\033[?25h", reel->ansi.shown.height);
    write_event(reel, time + SECOND);
}

static void gif_picture(Reel *reel, const Canvas *canvas, Nanos time)
{
    reel->gif = reel->gif ? reel->gif : gif_create(reel->file, reel->scale);
    sprite_layer_flatten(canvas->sprite_layer, &reel->bitmap);
    gif_add(reel->gif, &reel->bitmap, time);
}

static void gif_end(Reel *reel, Nanos time)
{
    gif_finish(reel->gif, &reel->bitmap, time);
}

static void png_picture(Reel *reel, const Canvas *canvas, Nanos time)
{
    (void)time;
    sprite_layer_flatten(canvas->sprite_layer, &reel->bitmap);
    png_encode(&reel->bitmap, reel->scale, &reel->bytes);
    write_text(reel, &reel->bytes);
}

static void play_until(Reel *reel, Nanos time)
{
    int16_t samples[SAMPLES_A_TICK];
    for (; reel->ticks * TICK + TICK <= time && !reel->is_full; reel->ticks++) {
        if (reel->ticks == 0)
            wav_write_header(reel->file, MOST_WAV_TICKS);
        jukebox_tick(&reel->jukebox);
        ted_render(&reel->jukebox.ted, 100, samples);
        wav_write_tick(reel->file, samples);
        reel->is_full = reel->ticks + 1 == MOST_WAV_TICKS;
    }
}

/* What comes before the clip is played unheard, for what it leaves in the chip. */
static void wav_hear(Reel *reel, Cue cue, Nanos time)
{
    play_until(reel, time);
    jukebox_hear(&reel->jukebox, cue);
    if (time < 0)
        jukebox_tick(&reel->jukebox);
}

/* An effect that the replay's last frames began is played out. */
static void wav_finish(Reel *reel, Nanos time)
{
    const Jukebox *jukebox = &reel->jukebox;
    play_until(reel, time);
    if (reel->plays_out && jukebox->tune && (int)jukebox->effect < ONE_SHOT_EFFECTS)
        play_until(reel, (reel->ticks + (Nanos)jukebox->ends_at - jukebox->tick) * TICK);
    if (reel->ticks == 0 || fseek(reel->file, 0, SEEK_SET) == 0)
        wav_write_header(reel->file, reel->ticks);
}

static const Format formats[] = {
    {".cast", .picture = cast_picture, .hear = cast_hear, .finish = cast_finish},
    {".gif", LIBRARY_GIF, .in_pixels = true, .picture = gif_picture, .finish = gif_end},
    {".png", LIBRARY_PNG, .in_pixels = true, .is_still = true, .picture = png_picture},
    {".wav", .hear = wav_hear, .finish = wav_finish},
};

const Format *const cast_format = &formats[0];

const Format *format_for(const char *name)
{
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < COUNT_OF(formats); i++)
        if (strcasecmp(ending, formats[i].ending) == 0)
            return &formats[i];
    return NULL;
}

void reel_free(Reel *reel)
{
    ansi_forget(&reel->ansi);
    text_free(&reel->bytes);
    text_free(&reel->event);
    bitmap_free(&reel->bitmap);
}
