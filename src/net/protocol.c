/* Parses the lines that a client sends to a match server. */
#include "net/protocol.h"

#include "base/words.h"
#include "replay/statement.h"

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

static bool is_hold(const char *line)
{
    return line[0] >= '1' && line[0] < '1' + MAX_SEATS && line[1] == ':';
}

static bool parse_hold(char *line, Request *request, Problem *problem)
{
    request->kind = REQUEST_HOLD;
    request->seat = line[0] - '1';
    return is_hold(line) ? held_parse(line + 2, &request->held, problem)
                         : problem_set(problem, "'at' takes a frame and a seat's controls");
}

bool request_parse(char *line, Request *request, Problem *problem)
{
    static const char *const words[] = {[REQUEST_GREETING] = PROTOCOL_GREETING,
                                        [REQUEST_NAME] = "name",
                                        [REQUEST_TOKEN] = "token",
                                        [REQUEST_PASSWORD] = "password",
                                        [REQUEST_PLAY] = "play",
                                        [REQUEST_WATCH] = "watch",
                                        [REQUEST_READY] = "ready",
                                        [REQUEST_UNREADY] = "unready",
                                        [REQUEST_PING] = "ping",
                                        [REQUEST_BYE] = "bye",
                                        [REQUEST_DELAY] = "delay",
                                        [REQUEST_AT] = "at",
                                        NULL};
    *request = (Request){.text = ""};
    if (is_hold(line))
        return parse_hold(line, request, problem);

    const char *word = word_next(&line);
    int kind = word ? word_index(word, words) : -1;
    if (kind < 0)
        return problem_set(problem, "that is not Prospector's protocol");
    request->kind = (RequestKind)kind;
    request->text = line;
    if (kind >= REQUEST_DELAY &&
        (!(word = word_next(&line)) || !parse_number(word, &request->number)))
        return problem_set(problem, "'%s' needs a number", words[kind]);
    if (kind == REQUEST_AT)
        return parse_hold(line, request, problem);
    if (kind == REQUEST_NAME && !is_player_name(line))
        return problem_set(problem, "a name is 1 to %d letters, digits, '-', '_' or '.'",
                           NAME_SIZE - 1);
    if (kind == REQUEST_TOKEN && strlen(line) >= TOKEN_SIZE)
        return problem_set(problem, "a token has at most %d characters", TOKEN_SIZE - 1);
    return kind <= REQUEST_PASSWORD || !*line ||
           problem_set(problem, "unexpected words after '%s'", words[kind]);
}
