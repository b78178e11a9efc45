/* The formats that `export` writes. Each is given the clip's pictures and sounds in time order. */
#ifndef PROSPECTOR_EXPORT_WRITER_H
#define PROSPECTOR_EXPORT_WRITER_H

#include "base/optional_libraries.h"
#include "export/gif.h"
#include "gfx/ansi.h"
#include "gfx/sprite_layer.h"
#include "present/bell.h"
#include "present/effect_player.h"

typedef struct {
    FILE *file;
    const char *title;
    int scale;
    bool plays_out; /* The last sound may go on past the last frame. */
    bool is_full;   /* The format can hold no more. */

    /* Each format uses some of these. */
    AnsiWriter ansi;
    Bell bell;
    Text bytes, event;
    Bitmap bitmap;
    Gif *gif;
    EffectPlayer effect_player;
    uint32_t ticks;
} ExportWriter;

typedef struct {
    const char *ending;
    Library library;
    bool in_pixels, is_still;
    /* Each of these may be NULL. A sound from before the clip has a negative time. */
    void (*picture)(ExportWriter *writer, const Canvas *canvas, Nanos time);
    void (*hear)(ExportWriter *writer, SoundCue cue, Nanos time);
    void (*finish)(ExportWriter *writer, Nanos time);
} ExportFormat;

/* Returns the format that a file name's ending asks for, or NULL. */
const ExportFormat *format_for(const char *name);
extern const ExportFormat *const cast_format;
void export_writer_free(ExportWriter *writer);

#endif
