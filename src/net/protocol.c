/* The words of the protocol. */
#include "net/protocol.h"

#include "base/words.h"
#include "replay/command.h"

#include <string.h>

const char *const seat_states[] = {[SEAT_EMPTY] = "empty",
                                   [SEAT_WAITING] = "waiting",
                                   [SEAT_READY] = "ready",
                                   [SEAT_AWAY] = "away",
                                   NULL};

bool is_player_name(const char *name)
{
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.");
    return length > 0 && length < NAME_SIZE && !name[length];
}

void add_as_hex(Text *out, const char *password)
{
    for (; *password; password++)
        text_printf(out, "%02x", (unsigned)(uint8_t)*password);
}

bool request_parse(char *line, Request *request, Problem *problem)
{
    static const char *const asks[] = {[ASK_GREETING] = PROTOCOL_GREETING,
                                       [ASK_NAME] = "name",
                                       [ASK_TOKEN] = "token",
                                       [ASK_PASSWORD] = "password",
                                       [ASK_PLAY] = "play",
                                       [ASK_WATCH] = "watch",
                                       [ASK_READY] = "ready",
                                       [ASK_UNREADY] = "unready",
                                       [ASK_PING] = "ping",
                                       [ASK_BYE] = "bye",
                                       NULL};
    *request = (Request){.ask = ASK_HOLD, .text = "", .seat = line[0] - '1'};
    if (request->seat >= 0 && request->seat < MAX_SEATS && line[1] == ':')
        return held_parse(line + 2, &request->held, problem);

    const char *word = word_next(&line);
    int ask = word ? word_index(word, asks) : -1;
    if (ask < 0)
        return problem_set(problem, "that is not Prospector's protocol");
    request->ask = (Ask)ask;
    request->text = line;
    if (ask == ASK_NAME && !is_player_name(line))
        return problem_set(problem, "a name is 1 to %d letters, digits, '-', '_' or '.'",
                           NAME_SIZE - 1);
    if (ask == ASK_TOKEN && strlen(line) >= TOKEN_SIZE)
        return problem_set(problem, "a token has at most %d characters", TOKEN_SIZE - 1);
    return ask <= ASK_PASSWORD || !*line ||
           problem_set(problem, "unexpected words after '%s'", asks[ask]);
}
