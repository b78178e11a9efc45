/* Reads --from, --to and --speed. */
#include "cli/commands/clip_options.h"

#include "base/words.h"
#include "cli/arguments.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SLOWEST = 10, FASTEST = 3200, LARGEST_FACTOR = 32, LATEST_SECOND = 1000000 };

/* Reads digits, perhaps with a fraction. Returns what follows them, or NULL if there are none. */
static const char *take_decimal(const char *text, double *number)
{
    size_t length = strspn(text, "0123456789.");
    char *end;
    *number = strtod(text, &end);
    return length > 0 && end == text + length ? end : NULL;
}

static bool parse_time(const char *text, uint64_t *time)
{
    double seconds = 0, part;
    while ((text = take_decimal(text, &part)) &&
           (*text == ':' || (tolower(*text) == 'm' && text[1]))) {
        seconds = 60 * (seconds + part);
        text++;
    }
    if (!text || (*text && strcasecmp(text, "s") != 0 && strcasecmp(text, "m") != 0))
        return false;
    seconds += tolower(*text) == 'm' ? 60 * part : part;
    *time = seconds <= LATEST_SECOND ? (uint64_t)(seconds * SECOND + 0.5) : 0;
    return seconds <= LATEST_SECOND;
}

static const char *after_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 ? text + length + strspn(text + length, " :=-")
                                                : NULL;
}

static bool parse_bound(const Arguments *arguments, const char *name, ClipBound *bound,
                        Problem *problem)
{
    const char *text = option_text(arguments, name);
    if (!text)
        return true;
    const char *stage = after_word(text, "mine"), *frame = after_word(text, "frame");
    if (stage && parse_number(stage, &bound->value) && bound->value > 0)
        bound->kind = BOUND_STAGE;
    else if (parse_number(frame ? frame : text, &bound->value))
        bound->kind = BOUND_FRAME;
    else if (parse_time(text, &bound->value))
        bound->kind = BOUND_TIME;
    else
        return problem_set(
            problem,
            "--%s takes a frame (1500), a time (30s or 1:05) or a mine (mine2), not '%.40s'", name,
            text);
    return true;
}

static bool parse_speed(const char *text, int *percent, Problem *problem)
{
    double number;
    const char *unit = take_decimal(text, &number);
    bool is_factor = unit && (strcasecmp(unit, "x") == 0 || (!*unit && number <= LARGEST_FACTOR));
    number *= is_factor ? FULL_SPEED : 1;
    if (!unit || (!is_factor && *unit && strcmp(unit, "%") != 0) || number < SLOWEST ||
        number > FASTEST)
        return problem_set(
            problem, "--speed must be from 0.1x to 32x, or 10%% to 3200%%, not '%.40s'", text);
    *percent = (int)(number + 0.5);
    return true;
}

bool clip_from_options(Clip *clip, const Arguments *arguments, Problem *problem)
{
    const char *speed = option_text(arguments, "speed");
    *clip = (Clip){.percent = FULL_SPEED};
    return parse_bound(arguments, "from", &clip->from, problem) &&
           parse_bound(arguments, "to", &clip->to, problem) &&
           (!speed || parse_speed(speed, &clip->percent, problem)) &&
           (clip->from.kind != clip->to.kind || clip->from.value <= clip->to.value ||
            problem_set(problem, "--to comes before --from"));
}
