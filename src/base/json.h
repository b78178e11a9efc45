/* Writes JSON into a Text. Commas put themselves in, by looking at what came before. */
#ifndef PROSPECTOR_BASE_JSON_H
#define PROSPECTOR_BASE_JSON_H

#include "base/text.h"

void json_open(Text *out, char bracket);
void json_close(Text *out, char bracket);
void json_key(Text *out, const char *key);
void json_string(Text *out, const char *string); /* NULL is written as null */
void json_number(Text *out, int64_t number);
void json_bool(Text *out, bool value);
void json_pair(Text *out, int first, int second);

/* Adds a string of this length and returns its inside, to fill with text that needs no escapes. */
char *json_plain(Text *out, size_t length);

void json_string_field(Text *out, const char *key, const char *string);
void json_number_field(Text *out, const char *key, int64_t number);
void json_pair_field(Text *out, const char *key, int first, int second);

/* The part of our own JSON that a path such as ".1.energy" leads to, or NULL. */
const char *json_find(const char *json, const char *path, size_t *length);

#endif
