/* Parses a condition, and tests a value of the state against it. */
#include "replay/condition.h"

#include "base/lines.h"
#include "base/numbers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *const signs[] = {[IS_SAME] = "== ",     [IS_OTHER] = "!= ", [IS_AT_MOST] = "<= ",
                                    [IS_AT_LEAST] = ">= ", [IS_LESS] = "< ",   [IS_MORE] = "> "};

const char *comparison_sign(Comparison comparison)
{
    return comparison == IS_SAME ? "" : signs[comparison];
}

bool condition_parse(char *text, Condition *condition, Problem *problem)
{
    char *path_end = text + strcspn(text, " =:<>!"), *sign = path_end + strspn(path_end, " ");
    *condition = (Condition){.path = text};
    for (int i = 0; i < COUNT_OF(signs) && !condition->value; i++) {
        size_t length = strlen(signs[i]) - 1;
        if (strncmp(sign, signs[i], length) == 0) {
            condition->comparison = (Comparison)i;
            condition->value = sign + length + strspn(sign + length, " ");
            *path_end = '\0';
        }
    }
    if (!condition->value)
        condition->value = statement_value(text);
    return (*condition->path && *condition->value) ||
           problem_set(
               problem,
               "expect needs a key and a value, as in 'expect score 0' or 'expect score > 5'");
}

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

static void strip(const char *value, Text *out)
{
    static const char punctuation[] = "[]{},:";
    for (; *value; value++) {
        bool spare_space = *value == ' ' &&
                           (out->length == 0 || value[1] == ' ' || strchr(punctuation, value[1]) ||
                            strchr(punctuation, out->data[out->length - 1]));
        if (!is_quote(*value) && !spare_space)
            *text_extend(out, 1) = (char)tolower((unsigned char)*value);
    }
}

/* The comparison ignores quotes, letter case and spaces round punctuation. */
static bool value_matches(const char *json, const char *typed)
{
    Text actual = {0}, wanted = {0};
    strip(json, &actual);
    strip(typed, &wanted);
    bool same = strcmp(text_string(&actual), text_string(&wanted)) == 0;
    text_free(&actual);
    text_free(&wanted);
    return same;
}

static bool is_whole_number(const char *text, long long *number)
{
    char *end;
    *number = strtoll(text, &end, 10);
    return end != text && !*end;
}

bool condition_test(const Condition *condition, const char *json, bool *holds, Problem *problem)
{
    Comparison comparison = condition->comparison;
    long long actual, wanted;
    if (comparison == IS_SAME || comparison == IS_OTHER) {
        *holds = value_matches(json, condition->value) == (comparison == IS_SAME);
        return true;
    }
    if (!is_whole_number(json, &actual) || !is_whole_number(condition->value, &wanted))
        return problem_set(problem, "'%s' compares whole numbers, not %.60s with %.60s",
                           signs[comparison], json, condition->value);
    *holds = comparison == IS_AT_MOST    ? actual <= wanted
             : comparison == IS_AT_LEAST ? actual >= wanted
             : comparison == IS_LESS     ? actual < wanted
                                         : actual > wanted;
    return true;
}
