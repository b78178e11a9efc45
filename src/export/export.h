/* Turns a replay into a GIF, a PNG, a WAV or an asciicast. */
#ifndef PROSPECTOR_EXPORT_EXPORT_H
#define PROSPECTOR_EXPORT_EXPORT_H

#include "export/clip.h"
#include "export/writer.h"
#include "replay/extract.h"

typedef struct {
    const ExportFormat *format; /* its library must be built in */
    Clip clip;
    int seat;          /* whose view is shown, from 1 */
    int scale;         /* how many times the picture is enlarged */
    int width, height; /* of the terminal that is imitated */
    bool whole_mine;
    DisplayMode display;
    const AttemptList *ghost; /* optional: another replay, whose attempts are shown as ghosts */
    const ProgressCallback *on_progress; /* optional; is told how many frames have run */
    uint64_t expected_frames;            /* the total for on_progress, if known */
} ExportOptions;

/* The whole replay at its own speed, as the first player saw it in an 80x24 colour terminal. */
ExportOptions export_defaults(const ExportFormat *format);

typedef struct {
    Status status;
    bool has_output; /* the file is worth keeping, as it is even if the replay's checks fail */
    Problem problem; /* the reason, unless the status is STATUS_OK */
} ExportResult;

/* Reads the replay from `fd`, and writes to `file`. It closes neither. `name` is for messages. */
ExportResult export_replay(const ExportOptions *options, const char *name, int fd, FILE *file);

#endif
