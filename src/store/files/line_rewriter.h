/* Copies a file that a person has typed, line by line, so that some lines can be changed. Lines
 * that are kept keep their bytes. New lines get the file's encoding and its kind of line end. */
#ifndef PROSPECTOR_STORE_LINE_REWRITER_H
#define PROSPECTOR_STORE_LINE_REWRITER_H

#include "base/lines.h"

typedef struct {
    const Text *file;
    Text *out;
    Lines lines;
    Encoding encoding;
    const char *newline;
    size_t start, end; /* The current line's bytes in the file, with its line end. */
    bool line_is_open; /* The last line copied had no line end. */
} LineRewriter;

/* Copies the byte order mark, if there is one. Both texts must outlast the rewriter. */
void line_rewriter_open(LineRewriter *rewriter, const Text *file, Text *out);
/* Moves to the next line, and gives it as lines_next does. A line is dropped unless it is kept. */
LineStatus line_rewriter_next(LineRewriter *rewriter, char **line, Problem *problem);
void line_rewriter_keep(LineRewriter *rewriter);
/* Writes a new line, which is given in UTF-8 with no line end. */
void line_rewriter_add(LineRewriter *rewriter, const char *line);
void line_rewriter_close(LineRewriter *rewriter);

#endif
