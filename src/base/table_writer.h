/* Writes a table as aligned text or as JSON, from one description of its rows. */
#ifndef PROSPECTOR_BASE_TABLE_WRITER_H
#define PROSPECTOR_BASE_TABLE_WRITER_H

#include "base/text.h"

typedef struct {
    Text *out;
    bool json;
} TableWriter;

/* How one value appears in each form. */
typedef struct {
    const char *key;            /* the JSON key, or NULL for a value that only the text has */
    const char *before, *after; /* optional text on each side of the value */
    int width;                  /* the least number of characters; negative aligns to the left */
    bool json_only;
} TableColumn;

/* These open and close a JSON object ('{') or array ('['), and add nothing to text. `key` is NULL
 * for the outermost object and for an element of an array. */
void table_open(const TableWriter *writer, const char *key, char bracket);
void table_close(const TableWriter *writer, char bracket);
/* Closes the outermost JSON object and ends its line. */
void table_finish(const TableWriter *writer);

/* A row is a line of text, or a JSON object. */
void table_begin_row(const TableWriter *writer);
void table_end_row(const TableWriter *writer);

void table_number(const TableWriter *writer, TableColumn column, int64_t number);
/* A NULL string is null in JSON, and is left out of text with its `before` and `after`. In text,
 * control characters become '?'. */
void table_string(const TableWriter *writer, TableColumn column, const char *string);
/* Text shows `word` in place of the value. */
void table_bool(const TableWriter *writer, TableColumn column, bool value, const char *word);

/* Adds a title, a heading or a note, which JSON does not have. */
void table_text(const TableWriter *writer, const char *format, ...) PRINTF_LIKE(2);

#endif
