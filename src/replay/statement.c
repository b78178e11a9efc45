/* Parses statements, and parses and formats controls. */
#include "replay/statement.h"

#include "base/hash.h"
#include "base/lines.h"
#include "base/numbers.h"
#include "base/words.h"
#include "games/game.h"
#include "replay/branches.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* In the order of the HELD_ bits. */
static const char *const control_words[] = {"up", "down", "left", "right", "fire", "wait", NULL};
static const char *const verbs[] = {[DO_SHOW] = "show",       [DO_SCREEN] = "screen",
                                    [DO_EXPECT] = "expect",   [DO_CHECK] = "check",
                                    [DO_META] = "meta",       [DO_END] = "end",
                                    [DO_GAME] = "game",       [DO_SAVE] = "save",
                                    [DO_RESTORE] = "restore", NULL};

enum { WAIT = 5, DEFAULT_UNTIL_FRAMES = 10000 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static const char *skip_spaces(const char *at)
{
    while (*at == ' ')
        at++;
    return at;
}

/* Most lines are controls, so this compares in place instead of cutting out a word first. */
static int take_control(const char **cursor)
{
    for (int control = 0; control_words[control]; control++) {
        const char *word = control_words[control];
        const char *at = *cursor;
        while (*word && (*at | ('a' - 'A')) == *word) {
            at++;
            word++;
        }
        if (!*word && (!*at || *at == ' ' || *at == '+')) {
            *cursor = skip_spaces(at);
            return control;
        }
    }
    return -1;
}

static bool refuse_control(const char *at, Problem *problem)
{
    char word[48];
    copy_string(word, sizeof word, at);
    word[strcspn(word, " +")] = '\0';
    if (!*word)
        return problem_set(problem,
                           "a control is missing: use up, down, left, right, fire or wait");
    word_choose(word, control_words, "control", problem);
    return false;
}

static bool take_held(const char **cursor, Held *held, Problem *problem)
{
    for (*held = 0;; *cursor = skip_spaces(*cursor + 1)) {
        int control = take_control(cursor);
        if (control < 0)
            return refuse_control(*cursor, problem);
        if (control == WAIT && (*held || **cursor == '+'))
            return problem_set(problem, "'wait' holds nothing, so it cannot be joined with '+'");
        if (control != WAIT)
            *held |= 1U << control;
        if (**cursor != '+')
            return true;
    }
}

bool held_parse(const char *text, Held *held, Problem *problem)
{
    if (!take_held(&text, held, problem))
        return false;
    return !*text || problem_set(problem, "unexpected '%.40s' after the controls", text);
}

/* Whether `2:` or the like comes next. */
static bool seat_is_next(const char *at)
{
    if (!is_digit(*at))
        return false;
    while (is_digit(*at))
        at++;
    return *skip_spaces(at) == ':';
}

static bool take_seats(const char **cursor, Statement *statement, Problem *problem)
{
    while (seat_is_next(*cursor)) {
        unsigned long seat = strtoul(*cursor, NULL, 10) - 1;
        if (seat >= MAX_SEATS)
            return problem_set(problem, "seats are numbered from 1 to %d", MAX_SEATS);
        if (statement->seats >> seat & 1)
            return problem_set(problem, "seat %lu is named twice", seat + 1);
        *cursor = skip_spaces(strchr(*cursor, ':') + 1);
        Held held;
        if (!take_held(cursor, &held, problem))
            return false;
        statement->seats |= 1U << seat;
        statement->controls |= controls_for((int)seat, held);
    }
    return true;
}

/* Parses `until` and its condition. A limit on the number of frames may come first. */
static bool take_until(char *at, Statement *statement, Problem *problem)
{
    char *limit = *at >= '0' && *at <= '9' ? word_next(&at) : NULL;
    at += strspn(at, " ");
    word_next(&at);
    statement->frames = DEFAULT_UNTIL_FRAMES;
    if (limit &&
        !parse_in_range(limit, 0, FRAME_LIMIT, "the number of frames", &statement->frames, problem))
        return false;
    return condition_parse(at + strspn(at, " "), &statement->condition, problem) ||
           problem_set(problem, "until needs a key and a value, as in 'right until pete.0 == 60'");
}

static bool take_frames(char *at, Statement *statement, Problem *problem)
{
    statement->frames = 1;
    if (!*at || (parse_number(at, &statement->frames) && statement->frames <= FRAME_LIMIT))
        return true;

    const char *after_number = skip_spaces(at + strspn(at, "0123456789"));
    if (!*after_number)
        return problem_set(problem, "%.40s frames are past the limit of 1,000,000,000 a replay",
                           at);
    if (strncasecmp(after_number, "until", 5) == 0 && (after_number[5] == ' ' || !after_number[5]))
        return take_until(at, statement, problem);
    const char *word = after_number;
    if (take_control(&word) >= 0)
        return problem_set(problem,
                           "unexpected '%.40s': join controls with '+', or part commands with ';'",
                           after_number);
    return problem_set(problem, "the number of frames must be a whole number from 0, not '%.40s'",
                       at);
}

static bool parse_hold(char *source, Statement *statement, Problem *problem)
{
    const char *at = source;
    Held held = 0;
    bool by_seat = seat_is_next(at);
    statement->verb = DO_HOLD;
    if (by_seat ? !take_seats(&at, statement, problem) : !take_held(&at, &held, problem))
        return false;
    statement->controls |= held;
    statement->seats |= !by_seat;
    return take_frames(source + (at - source), statement, problem);
}

static bool parse_hash(char *text, uint64_t *hash, Problem *problem)
{
    size_t length = strlen(text);
    if (length == HASH_DIGITS + 2 && text[0] == '"' && text[length - 1] == '"') {
        text++;
        length -= 2;
    }
    if (length != HASH_DIGITS || strspn(text, "0123456789abcdefABCDEF") != HASH_DIGITS)
        return problem_set(problem, "check needs a hash of 16 hexadecimal digits, not '%.40s'",
                           text);
    *hash = strtoull(text, NULL, 16);
    return true;
}

static bool is_setting(const char *word)
{
    for (int i = 0; games[i]; i++)
        if (setting_find(games[i], word) >= 0)
            return true;
    return false;
}

static bool refuse_word(const char *word, Problem *problem)
{
    const char *known[COUNT_OF(control_words) + COUNT_OF(verbs) + MAX_GAMES * MAX_SETTINGS] = {0};
    int count = 0;
    for (int i = 0; control_words[i]; i++)
        known[count++] = control_words[i];
    for (int i = 0; verbs[i]; i++)
        known[count++] = verbs[i];
    for (int game = 0; games[game]; game++)
        for (int i = 0; setting_at(games[game], i); i++)
            known[count++] = setting_at(games[game], i)->name;

    if (word_index(word, control_words) >= 0)
        return problem_set(problem, "only a setting takes '=' or ':'; write '%s 10'", word);
    if (is_digit(*word))
        return problem_set(
            problem, "a command cannot begin with '%.40s': controls come first, as in 'right 10'",
            word);
    const char *nearest = word_nearest(word, known);
    if (nearest)
        return problem_set(problem, "unknown command '%.40s'; did you mean '%s'?", word, nearest);
    return problem_set(problem, "unknown command '%.40s'; see prospector-replay(5)", word);
}

static bool parse_arguments(Statement *statement, Problem *problem)
{
    switch (statement->verb) {
    case DO_SCREEN:
        statement->seat = 1;
        return !*statement->text ||
               parse_in_range(statement->text, 1, MAX_SEATS, "the seat", &statement->seat, problem);
    case DO_SAVE:
    case DO_RESTORE:
        return (*statement->text && !strchr(statement->text, ' ') &&
                strlen(statement->text) < BRANCH_NAME_SIZE) ||
               problem_set(problem, "%s needs a name: one word of up to %d bytes",
                           verbs[statement->verb], BRANCH_NAME_SIZE - 1);
    case DO_EXPECT:
        return condition_parse(statement->text, &statement->condition, problem);
    case DO_END:
        return !*statement->text || problem_set(problem, "unexpected '%.40s' after %s",
                                                statement->text, verbs[statement->verb]);
    case DO_CHECK:
        return parse_hash(statement->text, &statement->hash, problem);
    case DO_GAME:
        return *statement->text ||
               problem_set(problem, "game needs a name, as in 'game %s'", games[0]->name);
    case DO_META:
        statement->key = statement->text;
        statement->text = statement_value(statement->key);
        return *statement->key || problem_set(problem, "meta needs a key");
    default:
        return true;
    }
}

bool statement_parse(char *source, Statement *statement, Problem *problem)
{
    *statement = (Statement){0};
    const char *probe = source;
    if (take_control(&probe) >= 0 || seat_is_next(source) || source[strcspn(source, " +=:")] == '+')
        return parse_hold(source, statement, problem);

    statement->key = source;
    statement->text = statement_value(source);
    int verb = word_index(statement->key, verbs);
    if (verb < 0 && !is_setting(statement->key))
        return refuse_word(statement->key, problem);
    statement->verb = verb < 0 ? DO_SETTING : (Verb)verb;
    return parse_arguments(statement, problem);
}

void held_format(Held held, Text *out)
{
    if (!held)
        text_add_string(out, control_words[WAIT]);
    for (int control = 0; control < WAIT; control++)
        if (held >> control & 1) {
            text_add_string(out, control_words[control]);
            if (held >> (control + 1))
                text_add_string(out, "+");
        }
}

void controls_format(Controls controls, int seats, Text *out)
{
    if (seats == 1 || !controls) {
        held_format(controls_of(controls, 0), out);
        return;
    }
    const char *gap = "";
    for (int seat = 0; seat < seats; seat++)
        if (controls_of(controls, seat)) {
            text_printf(out, "%s%d:", gap, seat + 1);
            held_format(controls_of(controls, seat), out);
            gap = " ";
        }
}
