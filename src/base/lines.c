/* Decodes input, splits it into lines, and splits lines into statements. */
#include "base/lines.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { TAB_WIDTH = 8 };
enum { READ_SIZE = 16 * 1024, BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0 };

void lines_feed(Lines *lines, const char *bytes, size_t length)
{
    text_drop_front(&lines->input, lines->taken);
    lines->dropped += lines->taken;
    lines->taken = 0;
    text_add(&lines->input, bytes, length);
}

ssize_t lines_read(Lines *lines, int fd)
{
    char bytes[READ_SIZE];
    ssize_t length;
    do
        length = read(fd, bytes, sizeof bytes);
    while (length < 0 && errno == EINTR);
    if (length > 0)
        lines_feed(lines, bytes, (size_t)length);
    return length;
}

Encoding encoding_of(const char *start)
{
    if (memcmp(start, "\xff\xfe", 2) == 0 || (start[0] && !start[1]))
        return ENCODING_UTF16_LE;
    if (memcmp(start, "\xfe\xff", 2) == 0 || (!start[0] && start[1]))
        return ENCODING_UTF16_BE;
    return ENCODING_UTF8;
}

static bool is_space(uint32_t c)
{
    return c == '\t' || c == '\f' || c == NO_BREAK_SPACE || (c >= 0x2000 && c <= 0x200a) ||
           c == 0x202f || c == 0x3000;
}

/* Undoes what editors do to spaces and quotes. */
static void tidy(char *line)
{
    const char *from = line;
    while ((signed char)*from >= ' ')
        from++;
    char *to = line + (from - line);
    while (*from) {
        const char *start = from;
        uint32_t c = utf8_next(&from);
        if (is_space(c) || (unsigned char)*start == NO_BREAK_SPACE) /* as Latin-1 has it */
            *to++ = ' ';
        else if (c == U'“' || c == U'”')
            *to++ = '"';
        else if (c != BYTE_ORDER_MARK && c != 0x200b)
            while (start < from)
                *to++ = *start++;
    }
    *to = '\0';
}

/* Each of these two moves characters into the line up to one of NUL, CR and LF, which it returns,
 * or to the end of the input, where it returns -1. */
static int take_utf8(Lines *lines)
{
    const char *start = lines->input.data + lines->taken;
    size_t length = strcspn(start, "\r\n");
    text_add(&lines->line, start, length);
    lines->taken += length;
    return lines->taken < lines->input.length ? (uint8_t)lines->input.data[lines->taken++] : -1;
}

static int take_utf16(Lines *lines)
{
    int high = lines->encoding == ENCODING_UTF16_LE;
    while (lines->taken + 2 <= lines->input.length) {
        const uint8_t *bytes = (const uint8_t *)lines->input.data + lines->taken;
        uint32_t unit = (uint32_t)bytes[high] << 8 | bytes[!high];
        lines->taken += 2;
        if (unit == '\0' || unit == '\r' || unit == '\n')
            return (int)unit;
        if ((unit & 0xfc00) == 0xd800)
            lines->high_surrogate = unit & 0x3ff;
        else if ((unit & 0xfc00) == 0xdc00)
            text_add_character(&lines->line,
                               0x10000 + (lines->high_surrogate << 10) + (unit & 0x3ff));
        else
            text_add_character(&lines->line, unit);
    }
    return -1;
}

/* Skips zero bytes, and says whether they reach the end of the input so far. */
static bool take_zeros(Lines *lines)
{
    while (lines->taken < lines->input.length && lines->input.data[lines->taken] == '\0')
        lines->taken++;
    lines->in_zeros = true;
    return lines->taken == lines->input.length;
}

/* Adds a tidied copy of a line to `out`, in which spaces fill the columns that each tab skips. */
static void expand_tabs(const char *line, Text *out)
{
    for (int column = 0;; line++) {
        size_t start = out->length, length = strcspn(line, "\t");
        text_add(out, line, length);
        tidy(out->data + start);
        text_cut(out, start + strlen(out->data + start));
        line += length;
        if (!*line)
            return;
        column += utf8_length(out->data + start);
        int spaces = TAB_WIDTH - column % TAB_WIDTH;
        text_printf(out, "%*s", spaces, "");
        column += spaces;
    }
}

LineStatus lines_next(Lines *lines, char **line, Problem *problem)
{
    if (lines->encoding == ENCODING_UNSEEN) {
        if (lines->input.length < 2)
            return LINE_NEEDS_INPUT;
        lines->encoding = encoding_of(lines->input.data);
    }
    if (lines->delivered)
        text_cut(&lines->line, 0);
    lines->delivered = false;

    for (;;) {
        int stop = lines->in_zeros                    ? '\0'
                   : lines->encoding == ENCODING_UTF8 ? take_utf8(lines)
                                                      : take_utf16(lines);
        if (stop == '\0' && lines->may_end_in_zeros && take_zeros(lines))
            return LINE_NEEDS_INPUT;
        if (lines->line.length > LINE_LIMIT || stop == '\0') {
            lines->number++;
            problem_set(problem, stop ? "the line is longer than the limit of 64 KiB"
                                      : "this is not text: the line holds a zero byte");
            return LINE_REFUSED;
        }
        if (stop < 0)
            return LINE_NEEDS_INPUT;
        bool rest_of_crlf = stop == '\n' && lines->after_return && lines->line.length == 0;
        lines->after_return = stop == '\r';
        lines->whole_bytes = lines->dropped + lines->taken;
        if (!rest_of_crlf)
            break;
    }
    text_extend(&lines->line, 0);
    *line = lines->line.data;
    text_cut(&lines->expanded, 0);
    if (strchr(*line, '\t'))
        expand_tabs(*line, &lines->expanded);
    tidy(*line);
    lines->number++;
    lines->delivered = true;
    return LINE_READY;
}

bool lines_unfinished(const Lines *lines)
{
    return lines->dropped + lines->input.length > lines->whole_bytes;
}

void lines_finish(Lines *lines)
{
    if (!lines_unfinished(lines) || lines->in_zeros)
        return;
    if (lines->encoding == ENCODING_UTF16_LE || lines->encoding == ENCODING_UTF16_BE) {
        text_cut(&lines->input, lines->taken); /* half a character would swallow the newline */
        lines_feed(lines, lines->encoding == ENCODING_UTF16_LE ? "\n\0" : "\0\n", 2);
    } else {
        lines_feed(lines, "\n", 1);
    }
}

LineStatus lines_next_of_whole(Lines *lines, char **line, Problem *problem)
{
    LineStatus status = lines_next(lines, line, problem);
    if (status != LINE_NEEDS_INPUT)
        return status;
    lines_finish(lines);
    return lines_next(lines, line, problem);
}

const char *lines_as_shown(const Lines *lines)
{
    return text_string(lines->expanded.length > 0 ? &lines->expanded : &lines->line);
}

void lines_free(Lines *lines)
{
    text_free(&lines->expanded);
    text_free(&lines->input);
    text_free(&lines->line);
    *lines = (Lines){0};
}

char *statement_next(char **cursor)
{
    char *start = *cursor;
    while (*start == ' ' || *start == ';')
        start++;
    if (*start == '\0' || *start == '#')
        return NULL;

    char *end = start;
    for (; *end && *end != ';' && *end != '#'; end++) {
        char *closing = *end == '"' ? strchr(end + 1, '"') : NULL;
        if (closing)
            end = closing;
    }
    *cursor = *end == ';' ? end + 1 : end;
    *end = '\0';
    while (end[-1] == ' ')
        *--end = '\0';
    return start;
}

char *statement_value(char *statement)
{
    char *key_end = statement + strcspn(statement, " =:");
    char *value = key_end + strspn(key_end, " ");
    if (*value == '=' || *value == ':')
        value += 1 + strspn(value + 1, " ");
    *key_end = '\0';
    return value;
}
