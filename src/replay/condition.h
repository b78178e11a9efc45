/* What `expect` and `until` test: a key or a path into one, a comparison, and a value. */
#ifndef PROSPECTOR_REPLAY_CONDITION_H
#define PROSPECTOR_REPLAY_CONDITION_H

#include "base/problem.h"

typedef enum { IS_SAME, IS_OTHER, IS_AT_MOST, IS_AT_LEAST, IS_LESS, IS_MORE } Comparison;

typedef struct {
    const char *path, *value; /* point into the statement */
    Comparison comparison;
} Condition;

/* Parses the text in place, and so changes it. */
bool condition_parse(char *text, Condition *condition, Problem *problem);
/* Sets *holds. Returns false if the comparison needs whole numbers and is given something else. */
bool condition_test(const Condition *condition, const char *json, bool *holds, Problem *problem);
/* Returns the sign to put between the path and the value in a message. */
const char *comparison_sign(Comparison comparison);

#endif
