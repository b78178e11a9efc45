/* Matches words against lists, suggests the nearest one, and parses numbers. */
#include "base/words.h"

#include "base/numbers.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 24, MOST_CHOICES_LISTED = 20 };

char *word_next(char **cursor)
{
    char *word = *cursor;
    while (*word == ' ')
        word++;
    char *end = word;
    while (*end && *end != ' ')
        end++;
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

int word_index(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

/* Counts the edits that turn one word into the other. Swapping two neighbours is one edit. */
static int edit_distance(const char *typed, const char *word)
{
    int rows = (int)strnlen(typed, LONGEST_WORD);
    int columns = (int)strnlen(word, LONGEST_WORD);
    int edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            int letter = tolower((unsigned char)typed[i - 1]);
            int best = min_int(edits[i - 1][j], edits[i][j - 1]) + 1;
            best = min_int(best, edits[i - 1][j - 1] + (letter != word[j - 1]));
            if (i > 1 && j > 1 && letter == word[j - 2] &&
                tolower((unsigned char)typed[i - 2]) == word[j - 1])
                best = min_int(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return edits[rows][columns];
}

const char *word_nearest(const char *word, const char *const *words)
{
    const char *nearest = NULL;
    int fewest = strlen(word) > 3 ? 3 : 2;
    for (; *words; words++) {
        int edits = edit_distance(word, *words);
        if (edits < fewest) {
            fewest = edits;
            nearest = *words;
        }
    }
    return nearest;
}

int word_choose(const char *word, const char *const *words, const char *what, Problem *problem)
{
    int index = word_index(word, words);
    if (index >= 0)
        return index;

    int count = 0;
    while (words[count])
        count++;
    Text advice = {0};
    const char *nearest = word_nearest(word, words);
    if (nearest)
        text_printf(&advice, "; did you mean '%s'?", nearest);
    else if (count <= MOST_CHOICES_LISTED)
        for (int i = 0; i < count; i++)
            text_printf(&advice, "%s%s",
                        i == 0          ? "; use "
                        : i + 1 < count ? ", "
                                        : " or ",
                        words[i]);
    problem_set(problem, "unknown %s '%.40s'%s", what, word, text_string(&advice));
    text_free(&advice);
    return -1;
}

bool parse_number(const char *word, uint64_t *number)
{
    uint64_t value = 0;
    const char *at = word;
    for (; *at >= '0' && *at <= '9'; at++) {
        unsigned digit = (unsigned)(*at - '0');
        if (value > (UINT64_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return at != word && *at == '\0';
}

bool take_number_word(char **cursor, uint64_t *number)
{
    const char *word = word_next(cursor);
    return word && parse_number(word, number);
}

bool parse_in_range(const char *word, uint64_t least, uint64_t most, const char *what,
                    uint64_t *number, Problem *problem)
{
    if (parse_number(word, number) && *number >= least && *number <= most)
        return true;
    return problem_set(problem,
                       "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'",
                       what, least, most, word);
}

static bool take_dimension(const char **cursor, int *side)
{
    *cursor += strspn(*cursor, " ");
    if (!isdigit((unsigned char)**cursor))
        return false;
    char *end;
    long value = strtol(*cursor, &end, 10);
    *side = value > INT_MAX ? INT_MAX : (int)value;
    *cursor = end + strspn(end, " ");
    return true;
}

bool parse_size(const char *text, int *width, int *height)
{
    if (!take_dimension(&text, width) || !*text)
        return false;
    uint32_t by = utf8_next(&text);
    return (by == 'x' || by == 'X' || by == U'×') && take_dimension(&text, height) && !*text;
}

static bool same_loosely(const char *a, const char *b)
{
    static const char joiners[] = "-_ ";
    for (;; a++, b++) {
        a += strspn(a, joiners);
        b += strspn(b, joiners);
        if (tolower((unsigned char)*a) != tolower((unsigned char)*b) || !*a)
            return !*a && !*b;
    }
}

int word_index_loosely(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (isalnum((unsigned char)*word) && same_loosely(word, words[i]))
            return i;
    return -1;
}

char *without_quotes(char *text)
{
    size_t length = strlen(text);
    if (length < 2 || (*text != '"' && *text != '\'') || text[length - 1] != *text)
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

char *word_next_listed(char **cursor)
{
    char *start = *cursor + strspn(*cursor, " ");
    bool opens = (*start == '"' || *start == '\'') && start[1];
    char *closing = opens ? strchr(start + 2, *start) : NULL;
    if (closing &&
        (start[1] != ' ' || closing == start + 2)) { /* Otherwise the quote is the word. */
        *closing = '\0';
        *cursor = closing + 1 + (closing[1] == ',');
        return start + 1;
    }
    char *word = word_next(cursor);
    size_t length = word ? strlen(word) : 0;
    if (length > 1 && strchr(",:", word[length - 1]))
        word[length - 1] = '\0';
    return word;
}

Answer word_as_answer(const char *word)
{
    static const char *const noes[] = {"no",    "off",      "false", "none",
                                       "never", "disabled", "0",     NULL};
    static const char *const yeses[] = {"yes", "on", "true", "always", "enabled", "1", NULL};
    return word_index(word, noes) >= 0    ? ANSWER_NO
           : word_index(word, yeses) >= 0 ? ANSWER_YES
                                          : ANSWER_NEITHER;
}
