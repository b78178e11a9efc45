/* Keeps the bytes that were read until the decoder has taken them. */
#include "platform/term/terminal_input.h"

#include "platform/term/modes.h"

#include <errno.h>
#include <unistd.h>

void input_read(TerminalInput *input)
{
    ssize_t count = read(input->fd, input->bytes, sizeof input->bytes);
    input->bytes_taken = 0;
    input->byte_count = count > 0 ? (size_t)count : 0;
    input->read_at = clock_now();
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        input->has_ended = true;
}

Decoded input_next(TerminalInput *input)
{
    while (input->bytes_taken < input->byte_count) {
        Decoded decoded = decoder_feed(&input->decoder, input->bytes[input->bytes_taken]);
        input->bytes_taken += !decoded.again;
        if (decoded.sent != SENT_NOTHING)
            return decoded;
    }
    return (Decoded){0};
}

Nanos input_deadline(const TerminalInput *input)
{
    Nanos timeout = decoder_patience(&input->decoder);
    /* Where the Esc key sends a whole sequence, a lone escape byte is never a key. */
    bool is_no_key =
        input->decoder.sequence.state == IN_ESCAPE && modes_abilities().escape_is_sequence;
    return timeout == NEVER || is_no_key ? NEVER : input->read_at + timeout;
}
