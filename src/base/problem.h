/* A Problem says what went wrong, in words for a person. Users' text in it is made safe to
 * print. */
#ifndef PROSPECTOR_BASE_PROBLEM_H
#define PROSPECTOR_BASE_PROBLEM_H

#include "base/text.h"

typedef struct {
    char text[1024];
} Problem;

/* These return false, so that a failing function can end with `return problem_set(...)`. The second
 * puts "FILE:LINE: " before the message, and the third puts "--NAME". */
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2);
bool problem_locate(Problem *problem, const char *file, uint64_t line);
bool problem_name_option(Problem *problem, const char *name);

/* Prints a message on standard error, after the program's name. */
void print_message(const char *format, ...) PRINTF_LIKE(1);

#endif
