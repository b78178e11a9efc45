/* A growing UTF-8 string. A zeroed Text is empty and ready for use. */
#ifndef PROSPECTOR_BASE_TEXT_H
#define PROSPECTOR_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

enum { BAD_CHARACTER = 0xfffd };

typedef struct {
    char *data;
    size_t length, capacity;
} Text;

/* Lengthens the text and returns the new part, for the caller to fill. */
char *text_extend(Text *text, size_t length);
void text_add(Text *text, const char *bytes, size_t length);
void text_add_string(Text *text, const char *string);
void text_add_character(Text *text, uint32_t character);
void text_add_number(Text *text, int64_t number);
void text_add_base64(Text *text, const uint8_t *bytes, size_t count);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(Text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
const char *text_string(const Text *text);
void text_cut(Text *text, size_t length);
void text_drop_front(Text *text, size_t length);
void text_free(Text *text);

/* Writes all the bytes, even if signals interrupt it. It returns less than `length` only with errno
 * set. It is safe in a signal handler. */
size_t write_all(int fd, const char *bytes, size_t length);

/* Writes the text and empties it. On failure errno says why, and the unwritten part is left. */
bool text_write(Text *text, int fd);

/* Takes one character from a UTF-8 string; a malformed byte gives BAD_CHARACTER. */
uint32_t utf8_next(const char **cursor);
int utf8_length(const char *string);
/* Returns the width for "%-*s" that pads to so many characters, since printf counts bytes. */
int utf8_padded(const char *string, int characters);

/* Replaces whatever a terminal could take for a command with '?'. */
void make_printable(char *string);

/* Copies as much of a string as fits. */
void copy_string(char *to, size_t size, const char *from);

/* A short string that can be returned and passed by value. */
typedef struct {
    char text[256];
} Phrase;
/* Whatever does not fit is left out. */
Phrase phrase_of(const char *format, ...) PRINTF_LIKE(1);

#endif
