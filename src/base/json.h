/* Writes JSON into a Text. Each function adds the comma that its value needs. */
#ifndef PROSPECTOR_BASE_JSON_H
#define PROSPECTOR_BASE_JSON_H

#include "base/text.h"

/* `bracket` is the character to write: one of { [ to open, and one of } ] to close. */
void json_open(Text *out, char bracket);
void json_close(Text *out, char bracket);
/* The key must need no escapes. */
void json_key(Text *out, const char *key);
/* NULL is written as null. Each byte that is not valid UTF-8 is written as U+FFFD. */
void json_string(Text *out, const char *string);
void json_number(Text *out, int64_t number);
void json_bool(Text *out, bool value);
/* Writes an array of two numbers. */
void json_pair(Text *out, int first, int second);

/* Adds a string of this length and returns its inside, to fill with text that needs no escapes. */
char *json_plain(Text *out, size_t length);

/* Each of these writes a key and then its value. */
void json_string_field(Text *out, const char *key, const char *string);
void json_number_field(Text *out, const char *key, int64_t number);
void json_pair_field(Text *out, const char *key, int first, int second);

/* Returns the value that a path such as ".1.energy" leads to, or NULL. The JSON must have been
 * written by the functions above. */
const char *json_find(const char *json, const char *path, size_t *length);

#endif
