/* Writes a clip as an asciicast, a GIF, a PNG or a WAV. */
#include "export/writer.h"

#include "base/json.h"
#include "export/picture_bitmap.h"
#include "export/png.h"
#include "export/wav.h"

#include <string.h>
#include <strings.h>

static void write_text(ExportWriter *writer, Text *text)
{
    fwrite(text_string(text), 1, text->length, writer->file);
    text_cut(text, 0);
}

static void write_event(ExportWriter *writer, Nanos time)
{
    if (writer->bytes.length == 0)
        return;
    text_printf(&writer->event, "[%.3f, \"o\"", (double)time / SECOND);
    json_string(&writer->event, writer->bytes.data);
    text_add_string(&writer->event, "]\n");
    write_text(writer, &writer->event);
    text_cut(&writer->bytes, 0);
}

static void cast_picture(ExportWriter *writer, const Canvas *canvas, Nanos time)
{
    if (!writer->ansi.shown.cells) {
        fprintf(writer->file,
                "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": \"%s\", \"env\": "
                "{\"TERM\": \"xterm-256color\"}}\n",
                canvas->width, canvas->height, writer->title);
        text_add_string(&writer->bytes, "\033[?25l\033[2J");
    }
    ansi_update(&writer->ansi, canvas, &writer->bytes);
    text_add_string(&writer->bytes, bell_rings(&writer->bell, time) ? "\a" : "");
    write_event(writer, time);
}

static void cast_hear(ExportWriter *writer, SoundCue cue, Nanos time)
{
    if (time >= 0)
        bell_hear(&writer->bell, cue.sound, SOUND_EVENTS, time);
}

static void cast_finish(ExportWriter *writer, Nanos time)
{
    text_printf(&writer->bytes, "\033[m\033[%d;1H\033[?25h", writer->ansi.shown.height);
    write_event(writer, time + SECOND);
}

static void gif_picture(ExportWriter *writer, const Canvas *canvas, Nanos time)
{
    writer->gif = writer->gif ? writer->gif : gif_create(writer->file, writer->scale);
    picture_to_bitmap(canvas, &writer->bitmap);
    gif_add(writer->gif, &writer->bitmap, time);
}

static void gif_end(ExportWriter *writer, Nanos time)
{
    gif_finish(writer->gif, &writer->bitmap, time);
}

static void png_picture(ExportWriter *writer, const Canvas *canvas, Nanos time)
{
    (void)time;
    picture_to_bitmap(canvas, &writer->bitmap);
    png_encode(&writer->bitmap, writer->scale * ZOOM_STEPS, &writer->bytes);
    write_text(writer, &writer->bytes);
}

static void play_until(ExportWriter *writer, Nanos time)
{
    int16_t samples[SAMPLES_A_TICK];
    for (; writer->ticks * TICK + TICK <= time && !writer->is_full; writer->ticks++) {
        if (writer->ticks == 0)
            wav_write_header(writer->file, MOST_WAV_TICKS);
        effect_player_tick(&writer->effect_player);
        effect_player_render(&writer->effect_player, 100, samples);
        wav_write_tick(writer->file, samples);
        writer->is_full = writer->ticks + 1 == MOST_WAV_TICKS;
    }
}

/* Sounds from before the clip are played but not written, as they leave state in the sound chip. */
static void wav_hear(ExportWriter *writer, SoundCue cue, Nanos time)
{
    play_until(writer, time);
    effect_player_hear(&writer->effect_player, cue);
    if (time < 0)
        effect_player_tick(&writer->effect_player);
}

/* A sound effect that began in the replay's last frames is played to its end. */
static void wav_finish(ExportWriter *writer, Nanos time)
{
    const EffectPlayer *effect_player = &writer->effect_player;
    play_until(writer, time);
    if (writer->plays_out && effect_player->tune && (int)effect_player->effect < ONE_SHOT_EFFECTS)
        play_until(writer,
                   (writer->ticks + (Nanos)effect_player->ends_at - effect_player->tick) * TICK);
    if (writer->ticks == 0 || fseek(writer->file, 0, SEEK_SET) == 0)
        wav_write_header(writer->file, writer->ticks);
}

static const ExportFormat formats[] = {
    {".cast", .picture = cast_picture, .hear = cast_hear, .finish = cast_finish},
    {".gif", LIBRARY_GIF, .in_pixels = true, .picture = gif_picture, .finish = gif_end},
    {".png", LIBRARY_PNG, .in_pixels = true, .is_still = true, .picture = png_picture},
    {".wav", .hear = wav_hear, .finish = wav_finish},
};

const ExportFormat *const cast_format = &formats[0];

const ExportFormat *format_for(const char *name)
{
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < COUNT_OF(formats); i++)
        if (strcasecmp(ending, formats[i].ending) == 0)
            return &formats[i];
    return NULL;
}

void export_writer_free(ExportWriter *writer)
{
    ansi_forget(&writer->ansi);
    text_free(&writer->bytes);
    text_free(&writer->event);
    bitmap_free(&writer->bitmap);
}
