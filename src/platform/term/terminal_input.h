/* Reads the terminal's bytes, and hands them out one key, click or reply at a time. */
#ifndef PROSPECTOR_PLATFORM_TERM_TERMINAL_INPUT_H
#define PROSPECTOR_PLATFORM_TERM_TERMINAL_INPUT_H

#include "platform/term/decoder.h"

/* Start with it zeroed, apart from `fd`. */
typedef struct {
    int fd;
    bool has_ended; /* the terminal has hung up */
    Nanos read_at;  /* when the latest bytes were read */
    Decoder decoder;
    uint8_t bytes[512];
    size_t byte_count, bytes_taken;
} TerminalInput;

/* Call this when `fd` is readable, and input_next has nothing left. */
void input_read(TerminalInput *input);
/* Returns the next thing that the terminal has sent, or SENT_NOTHING. */
Decoded input_next(TerminalInput *input);
/* Returns when to stop waiting for the rest of a sequence, or NEVER. Then call decoder_time_out. */
Nanos input_deadline(const TerminalInput *input);

#endif
