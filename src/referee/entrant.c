/* Asks an entrant's program for its controls, and reads its answers without trusting it. */
#include "referee/entrant.h"

#include "base/await.h"
#include "replay/statement.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

#define LONGEST_SILENCE (10 * SECOND)
#define TIME_TO_EXIT SECOND

/* `text` is the line to blame, which may be followed by others. */
static void forfeit_for(Entrant *entrant, const char *reason, const char *text)
{
    entrant->forfeit = reason;
    copy_string(entrant->bad_answer, sizeof entrant->bad_answer, text);
    entrant->bad_answer[strcspn(entrant->bad_answer, "\r\n")] = '\0';
}

static void take_answer(Entrant *entrant, char *end)
{
    Held held;
    bool has_more = end + 1 < entrant->answer + entrant->length;
    while (end > entrant->answer && strchr(" \t\r", end[-1]))
        end--;
    *end = '\0';
    if (has_more || !entrant->owes_answer)
        forfeit_for(entrant, "flooded", entrant->answer);
    else if (!held_parse(entrant->answer + strspn(entrant->answer, " \t"), &held, &(Problem){0}))
        forfeit_for(entrant, "answered with no controls", entrant->answer);
    else if (entrant->frames_behind <= entrant->lateness_allowed)
        entrant->held = held;
    entrant->owes_answer = false;
    entrant->length = 0;
}

static void exchange(Entrant *entrant)
{
    text_write(&entrant->unsent, entrant->process.to);
    ssize_t count = read(entrant->process.from, entrant->answer + entrant->length,
                         LONGEST_ANSWER - entrant->length);
    entrant->length += count > 0 ? (size_t)count : 0;
    entrant->answer[entrant->length] = '\0';
    char *end = memchr(entrant->answer, '\n', entrant->length);
    if (end)
        take_answer(entrant, end);
    else if (entrant->length == LONGEST_ANSWER)
        forfeit_for(entrant, "flooded", entrant->answer);
    else if (count == 0)
        entrant->forfeit = "crashed";
    /* An answer that comes before the whole question was sent is a flood, and would make `unsent`
     * grow without limit. */
    if (!entrant->owes_answer && entrant->unsent.length > 0)
        forfeit_for(entrant, "flooded", entrant->answer);
}

void entrant_ask(Entrant *entrant, const Text *question)
{
    if (entrant->forfeit)
        return;
    entrant->held = 0;
    entrant->frames_behind++;
    exchange(entrant);
    if (entrant->owes_answer || entrant->forfeit)
        return;
    text_add(&entrant->unsent, question->data, question->length);
    entrant->owes_answer = true;
    entrant->frames_behind = 0;
    entrant->asked_at = clock_now();
    text_write(&entrant->unsent, entrant->process.to);
}

static bool is_awaited(const Entrant *entrant)
{
    return entrant->owes_answer && !entrant->forfeit;
}

void entrants_wait(Entrant *entrants, int count, Nanos deadline)
{
    for (bool in_time = true; in_time;) {
        struct pollfd watched[2 * MAX_SEATS];
        nfds_t awaited = 0;
        for (const Entrant *entrant = entrants; entrant < entrants + count; entrant++)
            if (is_awaited(entrant)) {
                watched[awaited++] = (struct pollfd){entrant->process.from, POLLIN, 0};
                watched[awaited++] =
                    (struct pollfd){entrant->unsent.length ? entrant->process.to : -1, POLLOUT, 0};
            }
        in_time = awaited > 0 && poll(watched, awaited, clock_timeout(deadline)) != 0 &&
                  clock_now() < deadline;
        for (Entrant *entrant = entrants; entrant < entrants + count; entrant++)
            if (is_awaited(entrant))
                exchange(entrant);
    }
    for (Entrant *entrant = entrants; entrant < entrants + count; entrant++) {
        if (!entrant->forfeit)
            entrant->late_frames += entrant->frames_behind > 0 || entrant->owes_answer;
        if (is_awaited(entrant) && clock_now() - entrant->asked_at > LONGEST_SILENCE)
            entrant->forfeit = "fell silent";
    }
}

void entrant_send_last_line(Entrant *entrant, const Text *line)
{
    EntrantProcess *process = &entrant->process;
    Nanos deadline = clock_now() + TIME_TO_EXIT;
    text_add(&entrant->unsent, line->data, line->length);
    text_write(&entrant->unsent, process->to);
    close(process->to);
    process->to = -1;

    char ignored[LONGEST_ANSWER];
    while (clock_now() < deadline && await_readable(&process->from, 1, deadline))
        if (read(process->from, ignored, sizeof ignored) == 0)
            break;
}

void entrant_stop(Entrant *entrant)
{
    entrant_process_stop(&entrant->process);
    text_free(&entrant->unsent);
}
