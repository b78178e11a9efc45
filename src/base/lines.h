/* Turns the bytes of a typed file into tidy UTF-8 lines, as they arrive and in bounded memory.
 * A zeroed Lines is ready for use. */
#ifndef PROSPECTOR_BASE_LINES_H
#define PROSPECTOR_BASE_LINES_H

#include "base/problem.h"

#include <sys/types.h>

enum { LINE_LIMIT = 64 * 1024 };

typedef enum { ENCODING_UNSEEN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;
typedef enum { LINE_READY, LINE_NEEDS_INPUT, LINE_REFUSED } LineStatus;

typedef struct {
    Text input;
    size_t taken; /* bytes of input already decoded */
    Text line;
    Text expanded; /* the line with its tabs expanded; empty if it has none */
    Encoding encoding;
    uint16_t high_surrogate;
    bool after_return, delivered;
    bool may_end_in_zeros; /* Accept the zeros that a power cut leaves, and drop their line. */
    bool in_zeros;
    uint64_t number;      /* The line last returned or refused, counted from 1. */
    uint64_t dropped;     /* How many bytes have been dropped from the front of `input`. */
    uint64_t whole_bytes; /* bytes up to the end of the last whole line */
} Lines;

/* Tells a file's encoding from its first two bytes. */
Encoding encoding_of(const char *start);

void lines_feed(Lines *lines, const char *bytes, size_t length);

/* Calls read() once, feeds what it got, and returns its result. */
ssize_t lines_read(Lines *lines, int fd);

/* Gives the next whole line, which the caller may cut up and which lasts until the next call. */
LineStatus lines_next(Lines *lines, char **line, Problem *problem);

/* Says whether a line has been begun and not ended. */
bool lines_unfinished(const Lines *lines);

/* Ends an unfinished line, as at the end of a file with no last newline. */
void lines_finish(Lines *lines);

/* Use this in place of lines_next when all of a file has been fed. Its last line needs no
 * newline. */
LineStatus lines_next_of_whole(Lines *lines, char **line, Problem *problem);

/* Returns the last line as an editor shows it, with each tab expanded to the next multiple of eight
 * columns. Use it for drawings, because lines_next turns a tab into one space. Call it before
 * cutting that line up. */
const char *lines_as_shown(const Lines *lines);

void lines_free(Lines *lines);

/* Cuts the next statement off a line: the text up to ';' or a comment, trimmed. NULL if none. */
char *statement_next(char **cursor);

/* Cuts `KEY VALUE`, `KEY=VALUE` or `KEY: VALUE` after the key, and returns the value. */
char *statement_value(char *statement);

#endif
