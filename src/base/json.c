/* JSON values and their escapes. */
#include "base/json.h"

#include <string.h>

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

void json_string(Text *out, const char *string)
{
    if (!string) {
        separate(out);
        text_add_string(out, "null");
        return;
    }
    json_open(out, '"');
    while (*string) {
        size_t plain = 0;
        while ((unsigned char)string[plain] >= ' ' && string[plain] != '"' && string[plain] != '\\')
            plain++;
        text_add(out, string, plain);
        string += plain;
        if (*string == '"' || *string == '\\')
            text_printf(out, "\\%c", *string++);
        else if (*string)
            text_printf(out, "\\u%04x", (unsigned)*string++);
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
