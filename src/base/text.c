/* Grows strings, and encodes and decodes UTF-8. */
#include "base/text.h"

#include "base/memory.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char *text_extend(Text *text, size_t length)
{
    size_t end = text->length + length;
    if (!text->data || end >= text->capacity) {
        text->capacity = 2 * end + 64;
        text->data = reallocate(text->data, text->capacity);
    }
    text->length = end;
    text->data[end] = '\0';
    return text->data + end - length;
}

void text_add(Text *text, const char *bytes, size_t length)
{
    memcpy(text_extend(text, length), bytes, length);
}

void text_add_string(Text *text, const char *string)
{
    text_add(text, string, strlen(string));
}

void text_add_character(Text *text, uint32_t character)
{
    static const uint8_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    size_t extra = (character > 0x7f) + (character > 0x7ff) + (character > 0xffff);
    char *bytes = text_extend(text, extra + 1);
    for (size_t i = extra; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(lead[extra] | character);
}

/* A state holds hundreds of numbers, and printf would take most of the time of a `show`. */
void text_add_number(Text *text, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    size_t at = sizeof digits;
    uint64_t size = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        digits[--at] = (char)('0' + size % 10);
    while (size /= 10);
    if (number < 0)
        digits[--at] = '-';
    text_add(text, digits + at, sizeof digits - at);
}

void text_add_base64(Text *text, const uint8_t *bytes, size_t count)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    for (size_t at = 0; at < count; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < count ? bytes[i] : 0);
        char *to = text_extend(text, 4);
        for (size_t i = 0; i < 4; i++)
            to[i] = digits[at + i <= count ? group >> (18 - 6 * i) & 63 : 64];
    }
}

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length >= 0)
        vsnprintf(text_extend(text, (size_t)length), (size_t)length + 1, format, arguments);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text)
{
    return text->data ? text->data : "";
}

void text_cut(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

void text_drop_front(Text *text, size_t length)
{
    if (length > 0) {
        memmove(text->data, text->data + length, text->length - length);
        text_cut(text, text->length - length);
    }
}

void text_free(Text *text)
{
    free(text->data);
    *text = (Text){0};
}

size_t write_all(int fd, const char *bytes, size_t length)
{
    size_t done = 0;
    while (done < length) {
        ssize_t written = write(fd, bytes + done, length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            break;
    }
    return done;
}

bool text_write(Text *text, int fd)
{
    text_drop_front(text, write_all(fd, text->data, text->length));
    return text->length == 0;
}

uint32_t utf8_next(const char **cursor)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    int extra = (bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return BAD_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (extra == 0 || bytes[0] > 0xf4 || character < least[extra] || surrogate)
        return BAD_CHARACTER;
    *cursor += extra;
    return character;
}

int utf8_length(const char *string)
{
    int length = 0;
    for (; *string; length++)
        utf8_next(&string);
    return length;
}

int utf8_padded(const char *string, int characters)
{
    return characters + (int)strlen(string) - utf8_length(string);
}

void make_printable(char *string)
{
    while (*string) {
        const char *next = string;
        uint32_t c = utf8_next(&next);
        bool control = c < ' ' || (c >= 0x7f && c < 0xa0);
        bool reorders = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
        size_t length = (size_t)(next - string);
        if (control || reorders || c == BAD_CHARACTER)
            memset(string, '?', length);
        string += length;
    }
}

void copy_string(char *to, size_t size, const char *from)
{
    size_t length = strnlen(from, size - 1);
    memmove(to, from, length);
    to[length] = '\0';
}

Phrase phrase_of(const char *format, ...)
{
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}
