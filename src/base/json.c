/* Writes JSON values, and finds a value in JSON that this program wrote. */
#include "base/json.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Adds a comma, unless the next value is the first of its line, array or object, or follows a key.
 */
static void separate(Text *out)
{
    if (out->length == 0)
        return;
    char last = out->data[out->length - 1];
    if (last != '[' && last != '{' && last != ':' && last != '\n')
        *text_extend(out, 1) = ',';
}

void json_open(Text *out, char bracket)
{
    separate(out);
    *text_extend(out, 1) = bracket;
}

void json_close(Text *out, char bracket)
{
    *text_extend(out, 1) = bracket;
}

char *json_plain(Text *out, size_t length)
{
    separate(out);
    char *quoted = text_extend(out, length + 2);
    quoted[0] = quoted[length + 1] = '"';
    return quoted + 1;
}

void json_key(Text *out, const char *key)
{
    size_t length = strlen(key);
    memcpy(json_plain(out, length), key, length);
    *text_extend(out, 1) = ':';
}

/* An asciicast is full of escapes, and printf would take a quarter of the time of writing one. */
static void add_control_character(Text *out, uint32_t character)
{
    static const char digits[] = "0123456789abcdef";
    char escape[] = {'\\', 'u', '0', '0', digits[character / 16], digits[character % 16]};
    text_add(out, escape, sizeof escape);
}

/* Returns how many bytes at the start of a string are ASCII that needs no escape. */
static size_t plain_length(const char *string)
{
    const char *end = string;
    while (*end >= ' ' && *end <= '~' && *end != '"' && *end != '\\')
        end++;
    return (size_t)(end - string);
}

/* Adds one character, escaped if it must be, and returns the rest of the string. */
static const char *add_character(Text *out, const char *string)
{
    uint32_t character = utf8_next(&string);
    if (character < ' ') {
        add_control_character(out, character);
        return string;
    }
    if (character == '"' || character == '\\')
        text_add_character(out, '\\');
    text_add_character(out, character);
    return string;
}

void json_string(Text *out, const char *string)
{
    if (!string) {
        separate(out);
        text_add_string(out, "null");
        return;
    }
    json_open(out, '"');
    while (*string) {
        size_t length = plain_length(string);
        text_add(out, string, length);
        string += length;
        if (*string)
            string = add_character(out, string);
    }
    json_close(out, '"');
}

void json_number(Text *out, int64_t number)
{
    separate(out);
    text_add_number(out, number);
}

void json_bool(Text *out, bool value)
{
    separate(out);
    text_add_string(out, value ? "true" : "false");
}

void json_pair(Text *out, int first, int second)
{
    json_open(out, '[');
    json_number(out, first);
    json_number(out, second);
    json_close(out, ']');
}

void json_string_field(Text *out, const char *key, const char *string)
{
    json_key(out, key);
    json_string(out, string);
}

void json_number_field(Text *out, const char *key, int64_t number)
{
    json_key(out, key);
    json_number(out, number);
}

void json_pair_field(Text *out, const char *key, int first, int second)
{
    json_key(out, key);
    json_pair(out, first, second);
}

/* Returns the comma or bracket after a value, or the end. */
static const char *skip_value(const char *at)
{
    for (int depth = 0, in_string = false; *at; at++) {
        if (in_string && *at == '\\')
            at++;
        else if (*at == '"')
            in_string = !in_string;
        else if (!in_string && depth == 0 && strchr(",]}", *at))
            break;
        else if (!in_string)
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

static const char *find_member(const char *json, const char *name, size_t length)
{
    bool is_index = length > 0 && length < 6 && strspn(name, "0123456789") == length;
    if (*json != (is_index ? '[' : '{') || json[1] == ']' || json[1] == '}')
        return NULL;
    long index = is_index ? strtol(name, NULL, 10) : -1;
    do {
        json++;
        if (is_index ? index-- == 0
                     : strncasecmp(json + 1, name, length) == 0 &&
                           strncmp(json + 1 + length, "\":", 2) == 0)
            return is_index ? json : json + length + 3;
        json = skip_value(json);
    } while (*json == ',');
    return NULL;
}

const char *json_find(const char *json, const char *path, size_t *length)
{
    for (; json && *path == '.'; path += 1 + strcspn(path + 1, "."))
        json = find_member(json, path + 1, strcspn(path + 1, "."));
    *length = json ? (size_t)(skip_value(json) - json) : 0;
    return json;
}
