/* What `expect` and `until` test: a key or a path into one, a comparison, and a value. */
#ifndef REPLAY_CONDITION_H
#define REPLAY_CONDITION_H

#include "base/problem.h"

typedef enum { IS_SAME, IS_OTHER, IS_AT_MOST, IS_AT_LEAST, IS_LESS, IS_MORE } Comparison;

typedef struct {
    const char *path, *value; /* point into the statement */
    Comparison comparison;
} Condition;

/* Cuts the text up as it reads it. */
bool condition_parse(char *text, Condition *condition, Problem *problem);
/* False if the two cannot be compared so. */
bool condition_test(const Condition *condition, const char *json, bool *holds, Problem *problem);
/* As it goes between the path and the value in a message. */
const char *comparison_sign(Comparison comparison);

#endif
