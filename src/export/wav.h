/* Writes the sound chip's samples as a WAV file. Use ferror on the file to find failed writes. */
#ifndef PROSPECTOR_EXPORT_WAV_H
#define PROSPECTOR_EXPORT_WAV_H

#include "present/ted.h"

#include <stdio.h>

/* The sizes in the header are 32 bits wide, which is about 13 hours. */
enum { MOST_WAV_TICKS = (UINT32_MAX - 64) / (2 * SAMPLES_A_TICK) };

/* Write the header first with MOST_WAV_TICKS, which suits a pipe, and again with the true length if
 * the file can be rewound. */
void wav_write_header(FILE *file, uint32_t ticks);
void wav_write_tick(FILE *file, const int16_t samples[static SAMPLES_A_TICK]);

#endif
