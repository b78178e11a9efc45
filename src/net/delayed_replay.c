/* The queue of replay lines that are not yet to be seen. */
#include "net/delayed_replay.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void delayed_replay_add(DelayedReplay *replay, const char *lines, ReplayPiece piece)
{
    text_add(&replay->waiting, lines, piece.length);
    replay->pieces = reallocate(replay->pieces, (replay->piece_count + 1) * sizeof piece);
    replay->pieces[replay->piece_count++] = piece;
}

void delayed_replay_advance(DelayedReplay *replay, Nanos now)
{
    while (replay->piece_count > 0 && replay->pieces[0].due <= now) {
        ReplayPiece piece = replay->pieces[0];
        memmove(replay->pieces, replay->pieces + 1, --replay->piece_count * sizeof piece);
        if (piece.match_number != replay->match_number)
            text_cut(&replay->text, 0);
        replay->match_number = piece.match_number;
        replay->is_running = !piece.is_last;
        text_add(&replay->text, replay->waiting.data, piece.length);
        text_drop_front(&replay->waiting, piece.length);
    }
}

Nanos delayed_replay_due(const DelayedReplay *replay)
{
    return replay->piece_count > 0 ? replay->pieces[0].due : NEVER;
}

void delayed_replay_free(DelayedReplay *replay)
{
    text_free(&replay->text);
    text_free(&replay->waiting);
    free(replay->pieces);
}
