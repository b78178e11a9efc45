/* Formats error messages, and puts a place or an option's name before them. */
#include "base/problem.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool problem_set(Problem *problem, const char *format, ...)
{
    Problem fresh; /* An argument may be the old text. */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    make_printable(fresh.text);
    *problem = fresh;
    return false;
}

bool problem_locate(Problem *problem, const char *file, uint64_t line)
{
    return problem_set(problem, "%.400s:%" PRIu64 ": %s", file, line, problem->text);
}

bool problem_name_option(Problem *problem, const char *name)
{
    if (strncmp(problem->text, name, strlen(name)) == 0)
        return problem_set(problem, "--%s", problem->text);
    return problem_set(problem, "--%s: %s", name, problem->text);
}

void print_message(const char *format, ...)
{
    Problem message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    make_printable(message.text);
    fprintf(stderr, "prospector: %s\n", message.text);
}
