/* Finds each line's bytes in a file, and encodes new lines to match them. */
#include "store/files/line_rewriter.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, END_OF_FILE = -1 };

static size_t unit_size(const LineRewriter *rewriter)
{
    return rewriter->encoding == ENCODING_UTF16_LE || rewriter->encoding == ENCODING_UTF16_BE ? 2
                                                                                              : 1;
}

/* Returns the byte, or the UTF-16 code unit, at an offset in the file. */
static int unit_at(const LineRewriter *rewriter, size_t offset)
{
    if (offset + unit_size(rewriter) > rewriter->file->length)
        return END_OF_FILE;
    const uint8_t *bytes = (const uint8_t *)rewriter->file->data + offset;
    if (rewriter->encoding == ENCODING_UTF16_LE)
        return bytes[1] << 8 | bytes[0];
    return rewriter->encoding == ENCODING_UTF16_BE ? bytes[0] << 8 | bytes[1] : bytes[0];
}

/* Moves the offset past one line, and returns the line end that it had, or "". */
static const char *skip_line(const LineRewriter *rewriter, size_t *offset)
{
    for (int unit; (unit = unit_at(rewriter, *offset)) != END_OF_FILE;) {
        *offset += unit_size(rewriter);
        if (unit == '\r' && unit_at(rewriter, *offset) == '\n') {
            *offset += unit_size(rewriter);
            return "\r\n";
        }
        if (unit == '\r' || unit == '\n')
            return unit == '\r' ? "\r" : "\n";
    }
    return "";
}

static void add_utf16_unit(LineRewriter *rewriter, uint32_t unit)
{
    char *bytes = text_extend(rewriter->out, 2);
    int high = rewriter->encoding == ENCODING_UTF16_LE;
    bytes[high] = (char)(unit >> 8);
    bytes[!high] = (char)(unit & 0xff);
}

static void add_encoded(LineRewriter *rewriter, const char *string)
{
    if (unit_size(rewriter) == 1) {
        text_add_string(rewriter->out, string);
        return;
    }
    while (*string) {
        uint32_t character = utf8_next(&string);
        if (character > 0xffff) {
            add_utf16_unit(rewriter, 0xd800 | (character - 0x10000) >> 10);
            character = 0xdc00 | (character & 0x3ff);
        }
        add_utf16_unit(rewriter, character);
    }
}

void line_rewriter_open(LineRewriter *rewriter, const Text *file, Text *out)
{
    static const char utf8_mark[] = "\xef\xbb\xbf";
    const char *bytes = text_string(file);
    *rewriter = (LineRewriter){.file = file, .out = out};
    rewriter->encoding = file->length < 2 ? ENCODING_UTF8 : encoding_of(bytes);
    lines_feed(&rewriter->lines, bytes, file->length);
    if (unit_at(rewriter, 0) == BYTE_ORDER_MARK)
        rewriter->end = unit_size(rewriter);
    else if (strncmp(bytes, utf8_mark, strlen(utf8_mark)) == 0)
        rewriter->end = strlen(utf8_mark);
    text_add(out, bytes, rewriter->end);
    const char *first_line_end = skip_line(rewriter, &(size_t){0});
    rewriter->newline = *first_line_end ? first_line_end : "\n";
}

LineStatus line_rewriter_next(LineRewriter *rewriter, char **line, Problem *problem)
{
    rewriter->start = rewriter->end;
    skip_line(rewriter, &rewriter->end);
    return lines_next_of_whole(&rewriter->lines, line, problem);
}

void line_rewriter_keep(LineRewriter *rewriter)
{
    size_t offset = rewriter->start;
    if (rewriter->end == offset)
        return;
    text_add(rewriter->out, rewriter->file->data + offset, rewriter->end - offset);
    rewriter->line_is_open = !*skip_line(rewriter, &offset);
}

void line_rewriter_add(LineRewriter *rewriter, const char *line)
{
    if (rewriter->line_is_open)
        add_encoded(rewriter, rewriter->newline);
    rewriter->line_is_open = false;
    add_encoded(rewriter, line);
    add_encoded(rewriter, rewriter->newline);
}

void line_rewriter_close(LineRewriter *rewriter)
{
    lines_free(&rewriter->lines);
}
