/* Writes a WAV file with one channel of 16-bit samples, low byte first. */
#include "export/wav.h"

static void put_number(FILE *file, uint32_t number, int bytes)
{
    for (; bytes > 0; bytes--, number >>= 8)
        putc((int)(number & 0xff), file);
}

void wav_write_header(FILE *file, uint32_t ticks)
{
    enum { REST_OF_HEADER = 36, FORMAT_SIZE = 16, PCM = 1, CHANNELS = 1, SAMPLE_BYTES = 2 };
    uint32_t size = ticks * SAMPLES_A_TICK * SAMPLE_BYTES;
    fputs("RIFF", file);
    put_number(file, REST_OF_HEADER + size, 4);
    fputs("WAVEfmt ", file);
    put_number(file, FORMAT_SIZE, 4);
    put_number(file, PCM, 2);
    put_number(file, CHANNELS, 2);
    put_number(file, SAMPLE_RATE, 4);
    put_number(file, SAMPLE_RATE * SAMPLE_BYTES, 4);
    put_number(file, SAMPLE_BYTES, 2);
    put_number(file, 8 * SAMPLE_BYTES, 2);
    fputs("data", file);
    put_number(file, size, 4);
}

void wav_write_tick(FILE *file, const int16_t samples[static SAMPLES_A_TICK])
{
    for (int i = 0; i < SAMPLES_A_TICK; i++)
        put_number(file, (uint16_t)samples[i], 2);
}
