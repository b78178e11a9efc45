/* A program that plays a seat over two pipes: a line of JSON to it for a frame, and a line of
 * controls back. Nothing that it does can hold us up for longer than it is allowed. */
#ifndef PROSPECTOR_REFEREE_ENTRANT_H
#define PROSPECTOR_REFEREE_ENTRANT_H

#include "base/clock.h"
#include "games/controls.h"
#include "referee/entrant_process.h"

enum { LONGEST_ANSWER = 64 };

typedef struct {
    EntrantProcess process;
    int lateness_allowed; /* an answer that is at most this many frames late is still used */

    Text unsent;
    char answer[LONGEST_ANSWER + 1];
    size_t length;
    bool owes_answer;
    int frames_behind; /* how many frames have begun since the last question */
    Nanos asked_at;

    Held held; /* the controls for the present frame */
    uint64_t late_frames;
    const char *forfeit;                 /* why the entrant has forfeited, or NULL */
    char bad_answer[LONGEST_ANSWER + 1]; /* what it wrote, if that was the reason */
} Entrant;

/* Sends the question, unless the entrant has still to answer an earlier one. */
void entrant_ask(Entrant *entrant, const Text *question);
/* Waits until all have answered, or until the deadline. One that has not answered holds no
 * controls. */
void entrants_wait(Entrant *entrants, int count, Nanos deadline);

/* Sends a line that needs no answer, closes the entrant's input, and gives it a second to exit. */
void entrant_send_last_line(Entrant *entrant, const Text *line);
void entrant_stop(Entrant *entrant);

#endif
